//! The SIMD search inside ninefold. It has no stable API: depend on `ninefold` instead.
//!
//! One search runs in each 16-bit lane of a vector. A `sweep` prunes all lanes at once without a
//! branch; between sweeps, `search` refills the lanes that are done and splits those that stall.
//! A puzzle that comes alone would leave the lanes idle, so it starts in `lone`, which vectorises
//! within one grid. A puzzle with sums and other clues has a search of its own, in `clued`.

#[macro_use]
mod intrinsics;

mod backend;
mod board;
mod branch;
mod cells;
pub mod clued;
mod grid;
mod job;
mod lone;
mod search;
mod stacks;
mod sweep;
mod vector;
mod words;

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

impl Outcome {
    /// No solution.
    pub const NONE: Outcome = Outcome { count: 0, solution: [0; CELLS] };
}

/// What [`Backend::probe`] found.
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

impl Backend {
    /// Counts the solutions of each puzzle, up to `limit`.
    pub fn count(self, starts: &[Start], limit: u64, watch: Watch) -> Vec<Outcome> {
        let mut outcomes = vec![Outcome::NONE; starts.len()];
        if limit > 0 {
            self.run(starts, &mut Job::Count { limit, outcomes: &mut outcomes }, watch);
        }
        outcomes
    }

    /// [`count`](Self::count) for one puzzle.
    pub fn count_one(self, start: Start, limit: u64, watch: Watch) -> Outcome {
        let count = |limit, watch: Watch| {
            let mut outcomes = [Outcome::NONE];
            self.run(&[start], &mut Job::Count { limit, outcomes: &mut outcomes }, watch);
            outcomes[0]
        };
        if limit == 0 {
            return Outcome::NONE;
        }
        if limit == 1 {
            // A search in order has only one lane. It is quicker to prove that order does not matter.
            let mut is_finished = true;
            let outcome = count(2, &mut |_, _| {
                is_finished = false;
                ControlFlow::Break(())
            });
            if is_finished && outcome.count < 2 {
                return outcome;
            }
        }
        count(limit, watch)
    }

    /// Whether each puzzle has a solution.
    pub fn solvable(self, starts: &[Start], watch: Watch) -> Vec<bool> {
        let mut found = vec![false; starts.len()];
        self.run(starts, &mut Job::Exists(&mut found), watch);
        found
    }

    /// Makes a few guesses at each puzzle. The result is the same on every back end, so a search
    /// that is made of probes fills the lanes and still depends on its puzzle alone.
    pub fn probe(self, starts: &[Start]) -> Probed {
        let (mut solution, mut untried) = (None, Vec::new());
        let mut job = Job::Probe { solution: &mut solution, untried: &mut untried };
        self.run(starts, &mut job, &mut |_, _| ControlFlow::Break(()));
        untried.sort_by_key(|&(puzzle, _)| puzzle);
        match solution {
            Some((_, solution)) => Probed::Solved(solution),
            None => Probed::Untried(untried.into_iter().map(|(_, branch)| branch).collect()),
        }
    }

    /// Visits the solutions of one puzzle, in an order that is the same on every back end.
    ///
    /// If `watch` stops it, returns the branches that hold the other solutions, in that order.
    pub fn list(
        self,
        start: Start,
        visit: &mut dyn FnMut(&Digits) -> ControlFlow<()>,
        watch: Watch,
    ) -> Vec<Candidates> {
        let mut untried = Vec::new();
        self.run(&[start], &mut Job::List { visit, visited: 0, untried: &mut untried }, watch);
        untried
    }
}

#[cfg(test)]
mod tests;
