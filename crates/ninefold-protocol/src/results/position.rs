//! The result of the packages' `parse`.

use std::collections::BTreeSet;

use ninefold::{Cell, Puzzle, Rule};
use ninefold_core::format::json::{WrittenCell, WrittenPosition, WrittenPresentation, json_line};
use serde::Serialize;

/// The givens, the entries and the candidates of a puzzle, whether or not it has a solution.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Position {
    /// The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`.
    puzzle: String,
    #[serde(flatten)]
    position: WrittenPosition,
    /// The filled cells whose digit is repeated in a row, column or box, or breaks a rule.
    clashes: Vec<WrittenCell>,
    /// The number of rows. The JSON of a classic 9x9 has neither this nor `rules`.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    /// The further rules, each as a line of the format `rules`.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<String>>,
    #[serde(flatten)]
    presentation: WrittenPresentation,
    /// For a doubtful link, a phrase for each thing that was not read. Such a puzzle gets no verdict.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
}

impl Position {
    /// A puzzle's position.
    pub fn of(puzzle: &Puzzle) -> Position {
        let grid = puzzle.grid();
        let repeated = grid.clashes().flat_map(|clash| clash.cells());
        let against_clues = grid.broken_clues().flat_map(|(_, cells)| cells);
        let further_rules = Some(puzzle.rules()).filter(|rules| !rules.is_classic());
        Position {
            puzzle: json_line(puzzle.givens()),
            position: WrittenPosition::of(puzzle),
            clashes: in_reading_order(repeated.chain(against_clues)),
            size: further_rules.map(|rules| rules.size()),
            rules: further_rules.map(|rules| rules.iter().map(Rule::to_string).collect()),
            presentation: WrittenPresentation::of(puzzle),
            unread: puzzle.unread().to_vec(),
        }
    }
}

/// Sorts cells, and drops their repeats.
fn in_reading_order(cells: impl Iterator<Item = Cell>) -> Vec<WrittenCell> {
    BTreeSet::from_iter(cells).into_iter().map(WrittenCell::from).collect()
}
