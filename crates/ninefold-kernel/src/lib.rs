//! The SIMD search inside ninefold. It has no stable API: depend on `ninefold` instead.
//!
//! One search runs in each 16-bit lane of a vector. A `sweep` prunes all lanes at once without a
//! branch; between sweeps, `search` refills the lanes that are done and splits those that stall.
//! A puzzle that comes alone would leave the lanes idle, so it starts in `lone`, which vectorises
//! within one grid. A puzzle with sums and other clues has a search of its own, in `clued`.

#[macro_use]
mod intrinsics;

mod backend;
mod branch;
mod cell_vectors;
mod cells;
pub mod clued;
mod grid;
mod job;
mod lone;
mod search;
mod stacks;
mod sweep;
mod types;
mod vector;
mod words;

use std::ops::ControlFlow;

pub use backend::Backend;
use job::Job;
pub use types::{CELLS, Candidates, Digits, GUESSES_PER_WATCH, Outcome, Probed, Start, Watch};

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
            // A search that keeps the order of solutions can use only one lane. It is quicker to
            // search in any order first, and to find that there is at most one solution.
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
        let mut solution = None;
        let mut untried = Vec::new();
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
