//! Lists as a sentence has them, and plain letters.

use std::fmt::Display;

/// "a, b and c"
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "and")
}

/// "a, b or c"
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "or")
}

fn joined<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The plain letter or figure for a mathematical one, which setters use for bold type. Any other is unchanged.
///
/// Unicode repeats these alphabets in one style after another.
pub fn unstyled(symbol: char) -> char {
    const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    const FIGURES: &[u8] = b"0123456789";
    let nth = |alphabet: &[u8], first: usize| {
        char::from(alphabet[(symbol as usize - first) % alphabet.len()])
    };
    match symbol {
        '\u{1d400}'..='\u{1d6a3}' => nth(LETTERS, 0x1d400),
        '\u{1d7ce}'..='\u{1d7ff}' => nth(FIGURES, 0x1d7ce),
        _ => symbol,
    }
}
