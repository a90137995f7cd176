//! What the classic search takes, and what it gives back.

use std::ops::ControlFlow;

/// The number of cells in a grid.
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
    /// A solution, if there is one. With a limit of 1, it is the first that [`Backend::list`](crate::Backend::list) gives.
    pub solution: Digits,
}

impl Outcome {
    /// No solution.
    pub const NONE: Outcome = Outcome { count: 0, solution: [0; CELLS] };
}

/// What [`Backend::probe`](crate::Backend::probe) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Probed {
    /// A solution of the first puzzle that showed one.
    Solved(Digits),
    /// Branches that hold all solutions of all the puzzles.
    Untried(Vec<Candidates>),
}

/// How many guesses one lane makes on a puzzle between two calls of the [`Watch`]. The hardest
/// proper puzzles need a few hundred.
pub const GUESSES_PER_WATCH: u32 = 512;

/// Says whether a long search goes on. It is given the puzzle's index, and how many solutions that
/// has shown so far. A puzzle that it stops keeps an unfinished answer.
///
/// Where solutions come in order, it is called at the same points on every back end.
pub type Watch<'a> = &'a mut dyn FnMut(usize, u64) -> ControlFlow<()>;
