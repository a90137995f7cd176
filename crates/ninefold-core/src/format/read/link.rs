//! A word that is a link, and the errors for links whose puzzle cannot be read.

use std::borrow::Cow;

use ninefold_sheet::SheetError;
use ninefold_syntax::address::Address;
use ninefold_syntax::lz_string;

use super::{ReadError, ReadErrorKind};

/// The most bytes of compressed data in a link.
const PAYLOAD_LIMIT: usize = 20 << 10;

/// These mark the links whose data has commas in it.
const LINKS_WITH_COMMAS: [&str; 2] = ["solo.html#", "killersudoku.aspx?bd="];

/// How a JSON object starts once lz-string has compressed it.
const COMPRESSED_JSON: &str = "N4Ig";

pub(crate) struct Link<'a> {
    /// The host in lower case, without `www.`.
    pub site: String,
    /// Whether its line holds nothing else.
    pub is_alone: bool,
    address: Address<'a>,
}

impl<'a> Link<'a> {
    /// Rewrites a line so that a link in it is one word. Some links have commas in them. And on its
    /// way through a form, each `+` of a link's Base64 may have become a space.
    pub fn rejoin(line: &str) -> Cow<'_, str> {
        if let Some(start) = LINKS_WITH_COMMAS.iter().find_map(|marker| line.find(marker)) {
            let (before, rest) = line.split_at(start);
            let (link, after) = rest.split_at(rest.find([' ', '\t', '"']).unwrap_or(rest.len()));
            return [before, &link.replace(',', "%2C"), after].concat().into();
        }
        let Some((head, tail)) = line.trim().split_once(COMPRESSED_JSON) else {
            return line.into();
        };
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"/= ".contains(&byte);
        let first_word = tail.split(' ').next().unwrap_or("");
        let is_cut_short = || Link::unpacked(&format!("{COMPRESSED_JSON}{first_word}")).is_err();
        if tail.bytes().all(is_base64) && is_cut_short() {
            format!("{head}{COMPRESSED_JSON}{}", tail.replace(' ', "+")).into()
        } else {
            line.into()
        }
    }

    /// `None` if the word is not a link.
    pub fn parse(word: &'a str, is_alone: bool) -> Option<Result<Link<'a>, ReadError>> {
        let (scheme, text) = word.split_once("://").unwrap_or(("", word));
        let (host, _) = text.split_once(['/', '?'])?;
        let site = host.to_ascii_lowercase().trim_start_matches("www.").to_owned();
        let is_site = site.contains('.')
            && site.starts_with(char::is_alphabetic)
            && site.ends_with(char::is_alphabetic);
        if !is_site {
            return None;
        }
        // A percent escape takes three bytes for one.
        if text.len() > 3 * PAYLOAD_LIMIT {
            return Some(Err(Link::too_large()));
        }
        match Address::parse(text) {
            Some(address) => Some(Ok(Link { site, is_alone, address })),
            // A bad link that is too short to hold a puzzle is part of a title.
            None if scheme.is_empty() || text.len() <= 81 => None,
            None => Some(Err(ReadError::link("this link is damaged"))),
        }
    }

    /// Everything after the scheme.
    pub fn text(&self) -> &str {
        self.address.text()
    }

    pub fn path(&self) -> Cow<'_, str> {
        self.address.path()
    }

    pub fn parameter(&self, name: &str) -> Option<Cow<'_, str>> {
        self.address.parameter(name)
    }

    pub fn fragment(&self) -> Option<Cow<'_, str>> {
        self.address.fragment()
    }

    /// The text of a payload in lz-string's Base64.
    pub fn unpacked(payload: &str) -> Result<String, ReadError> {
        Ok(lz_string::unpack(payload).map_err(SheetError::from)?)
    }

    pub fn damaged() -> ReadError {
        ReadError::link("this link is damaged or cut short")
    }

    pub fn too_large() -> ReadError {
        ReadError::too_large("this link is over the limit of 8 KiB, or 1 MiB decompressed")
    }

    pub fn only_a_name() -> ReadError {
        ReadError::link(
            "this short link holds no puzzle, only a name that its site knows; open it, and copy \
             the puzzle or its long link",
        )
    }

    pub fn unknown_compression() -> ReadError {
        ReadError::link(
            "this link is in its site's own compressed form, which is not supported; export the \
             81 digits instead",
        )
    }
}

impl From<SheetError> for ReadError {
    fn from(error: SheetError) -> ReadError {
        match error {
            SheetError::Damaged => Link::damaged(),
            SheetError::TooLarge(reason) => ReadError::too_large(reason),
            SheetError::Malformed(reason) => ReadError::malformed(reason),
            SheetError::OtherSize { rows, columns } if rows == columns => {
                ReadError::other_size(rows)
            }
            SheetError::OtherSize { rows, columns } => ReadError::new(
                ReadErrorKind::OtherSize,
                format!(
                    "this grid has {rows} rows and {columns} columns; only a square one is supported"
                ),
            ),
            SheetError::Unsupported(reason) => ReadError::new(ReadErrorKind::Variant, reason),
        }
    }
}
