//! A puzzle as the one line of text that the packages hand back, and that every function takes.

use ninefold::{Format, Puzzle, Record};

/// A JSON record wherever a line of cells would lose the setter's words or drawings.
pub fn puzzle_text(puzzle: &Puzzle) -> String {
    let has_more_than_title = puzzle.author().is_some()
        || puzzle.description().is_some()
        || puzzle.presentation().has_picture();
    if has_more_than_title { puzzle.to_text(Format::Json) } else { puzzle.to_string() }
}

/// As [`puzzle_text`], but a table's own columns of words leave its puzzles as they stand.
pub fn record_text(record: &Record) -> String {
    let puzzle = record.puzzle();
    let is_of_words = |(name, _): (&str, &str)| {
        name.eq_ignore_ascii_case("author") || name.eq_ignore_ascii_case("description")
    };
    if record.columns().any(is_of_words) && !puzzle.presentation().has_picture() {
        puzzle.to_string()
    } else {
        puzzle_text(puzzle)
    }
}
