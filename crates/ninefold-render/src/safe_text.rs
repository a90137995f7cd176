//! Makes any text safe to show.

/// The text with a space for each line end and other control character, since those can break XML or take over
/// a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// The same for a stranger's text, which may not turn the direction of the text round it either.
pub(crate) fn harmless(text: &str) -> String {
    let is_unruly = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    one_line(text).replace(is_unruly, " ")
}
