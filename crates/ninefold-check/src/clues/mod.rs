//! The rules that ask more than that cells differ, worked out afresh. `docs/clues.md` defines each.
//!
//! A clue is read as *parts*, each a test on a few cells, and holds if they all do. Parts are as
//! small as the rule allows, so that a proof can cite two cells of a long line.

mod addition;
pub mod digits;
mod equation;
mod form;
mod meaning;
mod narrowing;

use std::collections::BTreeSet;

pub use equation::Equation;
pub use form::Stated;
pub use narrowing::Test;

use crate::Check;
use crate::geometry::Geometry;
use crate::terms::{Candidates, Cell};

pub struct Clue {
    pub kind: String,
    /// Those that it names, and those of its parts. A rule of the whole grid has none of its own.
    pub own_cells: Option<BTreeSet<Cell>>,
    pub parts: Vec<Part>,
    /// What it adds to a `sum` reason, if it may be cited there.
    pub equation: Option<Equation>,
}

pub struct Part {
    /// In the order in which the test takes them. A cell may come twice.
    pub cells: Vec<Cell>,
    pub test: Test,
}

/// `rules` has `None` for each rule that is no clue, and so has the result. `blocks` are the boxes
/// or regions, each in reading order.
pub fn read(
    rules: &[Option<Stated>],
    blocks: &[Vec<Cell>],
    geometry: &Geometry,
) -> Check<Vec<Option<Clue>>> {
    let mut reader = meaning::Reader::new(rules, blocks, geometry);
    rules.iter().map(|rule| rule.as_ref().map(|rule| reader.clue(rule)).transpose()).collect()
}

/// Whether a full grid, in which peers differ, meets every clue.
pub fn are_met(grid: &Candidates, geometry: &Geometry) -> bool {
    let grid = Vec::from_iter(grid.iter().map(|filled| digits::of_number(filled.digit)));
    geometry.parts().all(|part| {
        let indexes = part.cells.iter().filter_map(|&cell| geometry.cell_index(cell));
        part.test.narrow(&mut Vec::from_iter(indexes.map(|index| grid[index])))
    })
}
