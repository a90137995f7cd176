//! The parts of a web address.

use std::borrow::Cow;

use http::Uri;
use percent_encoding::percent_decode_str;

/// A valid web address, without its scheme.
pub struct Address<'a> {
    text: &'a str,
    uri: Uri,
}

impl<'a> Address<'a> {
    /// Takes what follows `https://`. `None` if it is not valid.
    pub fn parse(text: &'a str) -> Option<Address<'a>> {
        let uri = format!("https://{text}").parse().ok()?;
        Some(Address { text, uri })
    }

    /// The address as it was written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The decoded path, without the slashes at its ends.
    pub fn path(&self) -> Cow<'_, str> {
        percent_decoded(self.uri.path().trim_matches('/'))
    }

    /// The decoded value of a parameter. Unlike in a form, a `+` stays, since Base64 uses it.
    pub fn parameter(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut pairs = self.uri.query()?.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(percent_decoded)
    }

    /// The decoded text after the `#`.
    pub fn fragment(&self) -> Option<Cow<'_, str>> {
        let (_, fragment) = self.text.split_once('#')?;
        Some(percent_decoded(fragment))
    }
}

/// The text with its percent escapes decoded.
pub fn percent_decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}
