//! A word that is a link, and the errors for links whose puzzle cannot be read.

use std::borrow::Cow;

use ninefold_sheet::SheetError;
use ninefold_syntax::address::{Address, percent_decoded};
use ninefold_syntax::lz_string::{self, UnpackError};

use super::{ReadError, ReadErrorKind};

/// The most bytes of a link. The longest that setters share have a tenth of this.
const LINK_LIMIT: usize = 512 << 10;

/// These mark the links whose data has commas in it.
const LINKS_WITH_COMMAS: [&str; 2] = ["solo.html#", "killersudoku.aspx?bd="];

/// How a JSON object starts once lz-string has compressed it.
pub(super) const COMPRESSED_JSON: &str = "N4";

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
        if !line.bytes().any(|byte| byte.is_ascii_lowercase()) {
            return line.into();
        }
        if let Some(start) = LINKS_WITH_COMMAS.iter().find_map(|marker| line.find(marker)) {
            let (before, rest) = line.split_at(start);
            let (link, after) = rest.split_at(rest.find([' ', '\t', '"']).unwrap_or(rest.len()));
            return [before, &link.replace(',', "%2C"), after].concat().into();
        }
        let is_start = |&(start, _): &(usize, &str)| {
            line[start..].starts_with("N4Ig")
                || ["scl", "ctc"].iter().any(|prefix| line[..start].ends_with(prefix))
        };
        let Some((start, _)) = line.match_indices(COMPRESSED_JSON).find(is_start) else {
            return line.into();
        };
        let (head, tail) = line.trim_end().split_at(start);
        match tail.split_once(' ') {
            Some((word, _))
                if lz_string::unpack(&percent_decoded(word)) == Err(UnpackError::Damaged) =>
            {
                let tail = tail.replace("%2F", "/").replace("%2f", "/");
                let (payload, after) = tail.split_at(lz_string::payload_length(&tail));
                [head, &payload.replace(' ', "+"), after].concat().into()
            }
            _ => line.into(),
        }
    }

    /// `None` if the word is not a link.
    pub fn parse(word: &'a str, is_alone: bool) -> Option<Result<Link<'a>, ReadError>> {
        let (_, text) = word.split_once("://").unwrap_or(("", word));
        let (host, _) = text.split_once(['/', '?'])?;
        let site = host.to_ascii_lowercase().trim_start_matches("www.").to_owned();
        let is_site = site.contains('.')
            && site.starts_with(char::is_alphabetic)
            && site.ends_with(char::is_alphabetic);
        if !is_site {
            return None;
        }
        if text.len() > LINK_LIMIT {
            return Some(Err(Link::too_large()));
        }
        Some(Ok(Link { site, is_alone, address: Address::new(text) }))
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
        if payload.len() > LINK_LIMIT {
            return Err(Link::too_large());
        }
        Ok(lz_string::unpack(payload).map_err(SheetError::from)?)
    }

    pub fn damaged() -> ReadError {
        ReadError::link("this link is damaged or cut short; copy the whole link again")
    }

    pub fn too_large() -> ReadError {
        ReadError::too_large(
            "this link is over the limit of 512 KiB; take out its pictures or decorations, and share \
             it again",
        )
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
                    "this puzzle has {rows} rows and {columns} columns, and only a single square grid can be played"
                ),
            ),
            SheetError::Unsupported(reason) => ReadError::new(ReadErrorKind::Variant, reason),
        }
    }
}
