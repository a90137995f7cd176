//! Makes any text safe to show.

use ninefold_base::words::unstyled;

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
    one_line(text).replace(ninefold_sheet::is_unprintable, " ").chars().map(unstyled).collect()
}
