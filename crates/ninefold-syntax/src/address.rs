//! The parts of a web address.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// A web address, without its scheme. It is only cut at its delimiters, since a puzzle's address may be
/// longer than a library takes, and a pasted one need not be valid.
pub struct Address<'a> {
    text: &'a str,
    path: &'a str,
    query: &'a str,
    fragment: Option<&'a str>,
}

impl<'a> Address<'a> {
    /// Takes what follows `https://`.
    pub fn new(text: &'a str) -> Address<'a> {
        let fragment = text.split_once('#').map(|(_, fragment)| fragment);
        let (request, _) = text.split_once('#').unwrap_or((text, ""));
        let (page, query) = request.split_once('?').unwrap_or((request, ""));
        let (_, path) = page.split_once('/').unwrap_or_default();
        Address { text, path, query, fragment }
    }

    /// The address as it was written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The decoded path, without the slashes at its ends.
    pub fn path(&self) -> Cow<'_, str> {
        percent_decoded(self.path.trim_matches('/'))
    }

    /// The decoded value of a parameter. Unlike in a form, a `+` stays, since Base64 uses it.
    pub fn parameter(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut pairs = self.query.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(percent_decoded)
    }

    /// The decoded text after the `#`.
    pub fn fragment(&self) -> Option<Cow<'_, str>> {
        self.fragment.map(percent_decoded)
    }
}

/// The text with its percent escapes decoded.
pub fn percent_decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}
