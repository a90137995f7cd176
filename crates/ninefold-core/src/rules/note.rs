//! The rules as a PNG file of ours notes them, a rule a line in a text chunk. Some rules have no drawing, so
//! without the note such a picture would read back as a classic puzzle.

use super::rule_set::Rules;

/// The chunk's keyword. The page and the Python package look for it too.
pub const KEYWORD: &str = "Sudoku rules";

/// This is no rule, so a picture whose note has it reads back as doubtful.
const INCOMPLETE: &str = "and more that is not noted";

/// The note for a picture of several grids, unless none has further rules. If they differ, the
/// line `or` parts them. That is no rule, so no grid is then read with the rules of another.
///
/// A grid has `None` if its picture and its rules do not make up the whole puzzle.
pub fn of(grids: impl Iterator<Item = Option<Rules>>) -> Option<String> {
    let lines = |rules: Rules| Vec::from_iter(rules.iter().map(ToString::to_string)).join("\n");
    let mut notes = Vec::from_iter(grids.map(|rules| rules.map_or(INCOMPLETE.to_owned(), lines)));
    notes.dedup();
    Some(notes.join("\nor\n")).filter(|note| !note.is_empty())
}

/// These rules with those of a note added. It is `None` if a line of the note is no rule of their grid.
pub fn added_to(rules: &Rules, note: &str) -> Option<Rules> {
    let noted: Option<Vec<_>> = note.lines().map(|line| line.parse().ok()).collect();
    rules.with(noted?).ok()
}
