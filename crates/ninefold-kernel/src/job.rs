//! What a search does with the solutions that it finds.

use std::ops::ControlFlow;

use crate::grid::Grid;
use crate::types::{Candidates, Digits, GUESSES_PER_WATCH, Outcome};

pub(crate) enum Job<'a> {
    /// Counts the solutions of each puzzle up to a limit, and keeps the first.
    Count { limit: u64, outcomes: &'a mut [Outcome] },
    /// Notes whether each puzzle has a solution.
    Exists(&'a mut [bool]),
    /// Hands each solution of one puzzle to a visitor.
    List {
        visit: &'a mut dyn FnMut(&Digits) -> ControlFlow<()>,
        visited: u64,
        untried: &'a mut Vec<Candidates>,
    },
    /// Makes a few guesses at each puzzle. The solution and the branches come with their puzzle's index.
    Probe { solution: &'a mut Option<(usize, Digits)>, untried: &'a mut Vec<(usize, Candidates)> },
}

/// A probe is short, so that no lane waits long for the slowest.
const GUESSES_PER_PROBE: u32 = 16;

impl Job<'_> {
    /// Whether each puzzle's solutions must come in depth-first order. If not, lanes that have
    /// run out of puzzles help with the trees of others.
    pub fn keeps_order(&self) -> bool {
        matches!(self, Job::List { .. } | Job::Probe { .. } | Job::Count { limit: 1, .. })
    }

    pub fn guesses_per_watch(&self) -> u32 {
        if matches!(self, Job::Probe { .. }) { GUESSES_PER_PROBE } else { GUESSES_PER_WATCH }
    }

    /// Takes a solution, which `write` spells out if it is wanted, and says whether to look for more.
    #[inline(always)]
    pub fn solved(&mut self, puzzle: usize, write: impl FnOnce(&mut Digits)) -> ControlFlow<()> {
        match self {
            Job::Count { limit, outcomes } => {
                let outcome = &mut outcomes[puzzle];
                if outcome.count == 0 {
                    write(&mut outcome.solution);
                }
                outcome.count += 1;
                if outcome.count < *limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            }
            Job::Exists(found) => {
                found[puzzle] = true;
                ControlFlow::Break(())
            }
            Job::List { visit, visited, .. } => {
                *visited += 1;
                let mut digits = [0; _];
                write(&mut digits);
                visit(&digits)
            }
            Job::Probe { solution, .. } => {
                if solution.is_none_or(|(earliest, _)| puzzle < earliest) {
                    write(&mut solution.insert((puzzle, [0; _])).1);
                }
                ControlFlow::Break(())
            }
        }
    }

    /// How many solutions a puzzle that is still being searched has shown.
    pub fn solutions(&self, puzzle: usize) -> u64 {
        match self {
            Job::Count { outcomes, .. } => outcomes[puzzle].count,
            Job::Exists(_) | Job::Probe { .. } => 0,
            Job::List { visited, .. } => *visited,
        }
    }

    /// Takes a branch that will not be searched, since the watch has stopped its puzzle.
    pub fn left_untried(&mut self, puzzle: usize, grid: &Grid) {
        let branch = grid.0.first_chunk().copied();
        match self {
            Job::List { untried, .. } => untried.extend(branch),
            Job::Probe { untried, .. } => untried.extend(branch.map(|branch| (puzzle, branch))),
            Job::Count { .. } | Job::Exists(_) => {}
        }
    }
}
