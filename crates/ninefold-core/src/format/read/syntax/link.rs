//! The parts of a web address.

use std::borrow::Cow;

use http::Uri;
use percent_encoding::percent_decode_str;

use crate::format::read::ReadError;

const UNPACKED_LIMIT: usize = 1 << 20;

pub(crate) struct Link<'a> {
    /// In lower case, without `www.`.
    pub site: String,
    /// Everything after the scheme.
    pub address: &'a str,
    /// Whether its line holds nothing else.
    pub is_alone: bool,
    uri: Uri,
}

impl<'a> Link<'a> {
    /// The most bytes of compressed data in a link.
    pub const PAYLOAD_LIMIT: usize = 8 << 10;

    /// The line with a link in it as one word. Those of two sites have commas in them, and in one that is
    /// the whole line, each `+` of its Base64 may have become a space.
    pub fn mended(line: &str) -> Cow<'_, str> {
        let with_commas =
            ["solo.html#", "killersudoku.aspx?bd="].iter().find_map(|sign| line.find(sign));
        if let Some(start) = with_commas {
            let end =
                line[start..].find([' ', '\t', '"']).map_or(line.len(), |length| start + length);
            return [&line[..start], &line[start..end].replace(',', "%2C"), &line[end..]]
                .concat()
                .into();
        }
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"/= ".contains(&byte);
        match line.trim().split_once("N4Ig") {
            Some((head, tail))
                if tail.bytes().all(is_base64)
                    && Link::unpacked(&format!("N4Ig{}", tail.split(' ').next().unwrap_or("")))
                        .is_err() =>
            {
                format!("{head}N4Ig{}", tail.replace(' ', "+")).into()
            }
            _ => line.into(),
        }
    }

    /// `None` if the word is no link.
    pub fn parse(word: &'a str, is_alone: bool) -> Option<Result<Link<'a>, ReadError>> {
        let (scheme, address) = word.split_once("://").unwrap_or(("", word));
        let site = address.split_once(['/', '?'])?.0.to_ascii_lowercase();
        let site = site.trim_start_matches("www.").to_owned();
        let is_site = site.contains('.')
            && site.starts_with(char::is_alphabetic)
            && site.ends_with(char::is_alphabetic);
        if !is_site {
            return None;
        }
        // An escape takes three bytes for one.
        if address.len() > 3 * Link::PAYLOAD_LIMIT {
            return Some(Err(Link::too_large()));
        }
        match format!("https://{address}").parse() {
            Ok(uri) => Some(Ok(Link { site, address, is_alone, uri })),
            // One that is too short to hold a puzzle is part of a title.
            Err(_) => (!scheme.is_empty() && address.len() > 81)
                .then(|| Err(ReadError::link("this link is damaged"))),
        }
    }

    /// Without the slashes at its ends.
    pub fn path(&self) -> Cow<'_, str> {
        decoded(self.uri.path().trim_matches('/'))
    }

    /// Not as a form would be decoded: a + is a letter of Base64 here, not a space.
    pub fn parameter(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut pairs = self.uri.query()?.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(decoded)
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> Option<Cow<'_, str>> {
        Some(decoded(self.address.split_once('#')?.1))
    }

    /// The text of a payload in lz-string's Base64.
    pub fn unpacked(payload: &str) -> Result<String, ReadError> {
        // The text grows at worst with the square of the payload, so this also bounds the work.
        if payload.len() > Link::PAYLOAD_LIMIT {
            return Err(Link::too_large());
        }
        match lz_str::decompress_from_base64(payload).unwrap_or_default() {
            units if units.is_empty() => Err(Link::damaged()),
            units if units.len() > UNPACKED_LIMIT => Err(Link::too_large()),
            units => Ok(String::from_utf16_lossy(&units)),
        }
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

fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}
