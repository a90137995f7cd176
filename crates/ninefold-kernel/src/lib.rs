//! The SIMD search inside ninefold. It has no stable API: depend on `ninefold` instead.
//!
//! One search runs in each 16-bit lane of a vector. A `sweep` prunes all lanes at once without a
//! branch; between sweeps, `search` refills the lanes that are done and splits those that stall.

mod backend;
mod board;
mod branch;
mod cells;
mod grid;
mod job;
mod search;
mod singles;
mod stacks;
mod sweep;
mod vector;

use std::ops::ControlFlow;

pub use backend::Backend;
use job::Job;

/// The cells of a grid.
pub const CELLS: usize = 81;

/// A grid in reading order: 1 to 9, and 0 for a blank.
pub type Digits = [u8; CELLS];

/// Each cell's candidates in reading order, the lowest bit being digit 1.
pub type Candidates = [u16; CELLS];

/// Where a search starts. Clashing digits are allowed, and have no solution.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// Digits alone; a blank may be anything.
    Digits(&'a Digits),
    /// Candidates for every cell.
    Candidates(&'a Candidates),
}

/// What a search found for one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The number of solutions, at most the limit.
    pub count: u64,
    /// A solution, if there is one. With a limit of 1, it is the first that [`Backend::list`] gives.
    pub solution: Digits,
}

impl Backend {
    /// Counts the solutions of each puzzle, up to `limit`.
    pub fn count(self, starts: &[Start], limit: u64) -> Vec<Outcome> {
        let mut outcomes = vec![Outcome { count: 0, solution: [0; CELLS] }; starts.len()];
        if limit > 0 {
            self.run(starts, &mut Job::Count { limit, outcomes: &mut outcomes });
        }
        outcomes
    }

    /// Whether each puzzle has a solution.
    pub fn solvable(self, starts: &[Start]) -> Vec<bool> {
        let mut found = vec![false; starts.len()];
        self.run(starts, &mut Job::Exists(&mut found));
        found
    }

    /// Visits the solutions of one puzzle, in an order that is the same on every back end.
    pub fn list(self, start: Start, visit: &mut dyn FnMut(&Digits) -> ControlFlow<()>) {
        self.run(&[start], &mut Job::List(visit));
    }
}

#[cfg(test)]
mod tests;
