//! A game in progress, as programs save it: a cell at a time.

use ninefold_base::Cell;
use ninefold_sheet::Content;

use crate::model::{Grid, Puzzle};
use crate::rules::Rules;

/// Takes the cells of a classic puzzle in reading order.
pub(super) fn puzzle(contents: &[Content]) -> Puzzle {
    puzzle_under(Rules::classic(), contents)
}

/// Takes the cells in reading order. Their digits must be right for the size.
pub(super) fn puzzle_under(rules: &Rules, contents: &[Content]) -> Puzzle {
    let mut givens = Grid::empty(rules);
    let mut grid = Grid::empty(rules);
    for (cell, &content) in Cell::all_in(rules.size()).zip(contents) {
        if let Content::Given(digit) | Content::Entry(digit) = content {
            grid.set(cell, Some(digit));
        }
        if let Content::Given(digit) = content {
            givens.set(cell, Some(digit));
        }
    }
    let marks = contents.iter().map(|content| match *content {
        Content::Marks(digits) if !digits.is_empty() => Some(digits),
        _ => None,
    });
    Puzzle::with_some_marks(givens, grid, marks)
}
