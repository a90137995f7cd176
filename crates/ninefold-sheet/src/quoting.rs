//! Puts a setter's text on one line, in a form that reads back exactly and cannot drive a terminal.

/// The text as a JSON string.
pub(crate) fn quoted(text: &str) -> String {
    let mut line = String::new();
    for symbol in serde_json::Value::from(text).to_string().chars() {
        if is_unprintable(symbol) {
            line += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            line.push(symbol);
        }
    }
    line
}

/// The text of a JSON string. `None` if it is not one.
pub(crate) fn unquoted(line: &str) -> Option<String> {
    serde_json::from_str(line).ok()
}

/// Whether a terminal or an editor may act on the character, or lose it.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
