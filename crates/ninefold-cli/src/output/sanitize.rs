//! Makes text from an input safe to write: it cannot drive a terminal.

use std::borrow::Cow;

const REPLACEMENT: &str = "\u{fffd}";

/// Replaces the control characters in one line of a message or a report.
pub fn line(text: &str) -> Cow<'_, str> {
    if !is_printable_ascii(text) && text.contains(char::is_control) {
        text.replace(char::is_control, REPLACEMENT).into()
    } else {
        text.into()
    }
}

/// A quick test for the usual case, since a run can have millions of messages. It has no early
/// exit, so that the compiler can vectorise it.
fn is_printable_ascii(text: &str) -> bool {
    let mut is_printable = true;
    for byte in text.bytes() {
        is_printable &= matches!(byte, b' '..=b'~');
    }
    is_printable
}

/// Escapes the control characters that are left in a line of JSON. JSON escapes those of ASCII, but
/// terminals also obey those from U+0080 to U+009F.
pub fn json(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in text.chars() {
        if symbol.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}
