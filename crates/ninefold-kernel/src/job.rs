//! What a search does with the solutions that it finds.

use std::ops::ControlFlow;

use crate::grid::Grid;
use crate::{Digits, Outcome};

pub(crate) enum Job<'a> {
    Count { limit: u64, outcomes: &'a mut [Outcome] },
    Exists(&'a mut [bool]),
    List(&'a mut dyn FnMut(&Digits) -> ControlFlow<()>),
}

impl Job<'_> {
    /// Whether each puzzle's solutions must come in depth-first order. If not, lanes that have
    /// run out of puzzles help with the trees of others.
    pub fn keeps_order(&self) -> bool {
        matches!(self, Job::List(_) | Job::Count { limit: 1, .. })
    }

    /// Takes a solution, and says whether to look for more.
    #[inline(always)]
    pub fn solved(&mut self, puzzle: usize, grid: &Grid) -> ControlFlow<()> {
        match self {
            Job::Count { limit, outcomes } => {
                let outcome = &mut outcomes[puzzle];
                if outcome.count == 0 {
                    grid.write_digits(&mut outcome.solution);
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
            Job::List(visit) => {
                let mut digits = [0; _];
                grid.write_digits(&mut digits);
                visit(&digits)
            }
        }
    }
}
