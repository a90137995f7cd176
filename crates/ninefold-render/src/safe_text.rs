//! Makes any text safe to show.

/// The text with a space for each line end and other control character, since those can break XML or take over
/// a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// The same for a stranger's text, which may not turn the direction of the text round it either. Its
/// mathematical letters, which setters use for bold type and few fonts have, become plain ones.
pub(crate) fn harmless(text: &str) -> String {
    let is_unruly = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    one_line(text).replace(is_unruly, " ").chars().map(plain).collect()
}

/// Unicode repeats these alphabets in one style after another.
fn plain(symbol: char) -> char {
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
