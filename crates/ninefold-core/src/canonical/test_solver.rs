//! Solutions for the tests of this folder.
//!
//! The solver is built on another copy of this crate, whose types differ from those under test. So
//! puzzles reach it as text.

use crate::model::{Grid, Puzzle};

/// The first `limit` solutions of a grid.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let text = Puzzle::new(grid.clone()).to_text(crate::format::Format::Json);
    let solutions = ninefold::Solver::new().solutions(&text.parse().unwrap(), limit).unwrap();
    solutions.iter().map(|solution| grid.with_digits(solution.digits())).collect()
}
