//! The result of the packages' `parse`.

use std::collections::BTreeSet;

use ninefold::{Cell, Puzzle, Rule};
use ninefold_base::{CellSet, Wide};
use ninefold_core::format::json::{WrittenCell, WrittenPosition, WrittenPresentation, json_line};
use ninefold_logic::explain::clear_cells;
use ninefold_logic::filling::cage_sets;
use ninefold_render::overlay;
use serde::Serialize;

use super::playing::listed;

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
    /// How to show those rules, or what the setter drew.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
}

impl Position {
    /// A puzzle's position.
    pub fn of(puzzle: &Puzzle) -> Position {
        let grid = puzzle.grid();
        let repeated = grid.clashes().flat_map(|clash| clash.cells());
        let against_clues = grid.broken_clues().flat_map(|(_, cells)| cells);
        let further_rules = Some(puzzle.rules()).filter(|rules| !rules.is_classic());
        let is_drawn_on = puzzle.presentation().has_picture();
        Position {
            puzzle: json_line(puzzle.givens()),
            position: WrittenPosition::of(puzzle),
            clashes: in_reading_order(repeated.chain(against_clues)),
            size: further_rules.map(|rules| rules.size()),
            rules: further_rules.map(|rules| rules.iter().map(Rule::to_string).collect()),
            presentation: WrittenPresentation::of(puzzle),
            unread: puzzle.unread().to_vec(),
            layout: (further_rules.is_some() || is_drawn_on).then(|| Layout::of(puzzle)),
        }
    }
}

/// What ninefold's own page needs to show a puzzle's rules. It may change with any release.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Layout {
    /// The symbols in which it was written, such as `1-6` or `0-9A-F`.
    alphabet: String,
    /// A few words for its kind, such as `6x6 jigsaw`.
    label: String,
    /// The rules, for players.
    sentences: Vec<String>,
    /// SVG to lie over a grid of thin lines: the thick ones, the shades and the marks, in
    /// `currentColor`. Its group `under` belongs behind the digits.
    overlay: String,
    /// The cells of each of the position's rules.
    cells: Vec<Vec<WrittenCell>>,
    /// For each rule that is a cage with a sum, the sets of digits that fit the position. Any other
    /// rule, and a cage with over 40 sets, has `null`.
    combinations: Vec<Option<Vec<Vec<i32>>>>,
    /// How many cells' widths the overlay reaches beyond each side of the grid, for the clues that
    /// stand there.
    ring: f64,
    /// The cells that are still under fog.
    fogged: Vec<WrittenCell>,
}

impl Layout {
    fn of(puzzle: &Puzzle) -> Layout {
        let rules = puzzle.rules();
        let cells = rules.iter().map(|rule| in_reading_order(rule.groups().flatten().copied()));
        let combinations = cage_sets(puzzle).into_iter().map(|sets| listed(&sets?));
        let fogged = fogged_cells(puzzle);
        let overlay = overlay(puzzle, fogged);
        Layout {
            alphabet: rules.alphabet().span(rules.size()),
            label: rules.label(),
            sentences: rules.sentences(),
            overlay: overlay.svg,
            cells: cells.collect(),
            combinations: combinations.collect(),
            fogged: in_reading_order(fogged.iter()),
            ring: overlay.ring.into(),
        }
    }
}

fn fogged_cells(puzzle: &Puzzle) -> CellSet<Wide> {
    let Some(clear) = clear_cells(puzzle) else { return CellSet::EMPTY };
    puzzle.grid().cells().filter(|&cell| !clear.contains(cell)).collect()
}

/// Sorts cells, and drops their repeats.
fn in_reading_order(cells: impl Iterator<Item = Cell>) -> Vec<WrittenCell> {
    BTreeSet::from_iter(cells).into_iter().map(WrittenCell::from).collect()
}
