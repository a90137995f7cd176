//! The two engines for a classic grid, behind one interface, which is the kernel's.

use std::cell::Cell as Counter;
use std::ops::ControlFlow;

use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Marks};
use ninefold_kernel::{Backend, Candidates, Digits, Outcome, Start, Watch};

use super::{dlx, stop_if};

/// The algorithm that a [`Solver`](super::Solver) uses. All give the same counts and unique solutions.
///
/// Where an engine stalls, a slower search that cannot stall runs beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// For a classic puzzle, the SIMD search, on the widest vectors that the CPU has. For any other,
    /// a search that knows its rules.
    #[default]
    Fast,
    /// Knuth's Algorithm X with dancing links. An exact cover has no place for sums and other
    /// [clues](ninefold_core::rules::Rules::has_clues), so a puzzle with those is searched as by `Fast`.
    Dlx,
}

impl Engine {
    /// As [`Backend::count`].
    pub(super) fn count(self, starts: &[Start], limit: u64, watch: Watch) -> Vec<Outcome> {
        if self == Engine::Fast {
            return Backend::best().count(starts, limit, watch);
        }
        let count =
            |(index, &start)| self.count_one(start, limit, &mut |_, found| watch(index, found));
        starts.iter().enumerate().map(count).collect()
    }

    /// As [`Backend::count_one`].
    pub(super) fn count_one(self, start: Start, limit: u64, watch: Watch) -> Outcome {
        if self == Engine::Fast {
            return Backend::best().count_one(start, limit, watch);
        }
        let mut outcome = Outcome::NONE;
        let mut visit = |solution: &Digits| {
            outcome = Outcome { count: outcome.count + 1, solution: *solution };
            stop_if(outcome.count == limit)
        };
        if limit > 0 {
            self.list(start, &mut visit, watch);
        }
        outcome
    }

    /// As [`Backend::list`].
    pub(super) fn list(
        self,
        start: Start,
        visit: &mut dyn FnMut(&Digits) -> ControlFlow<()>,
        watch: Watch,
    ) -> Vec<Candidates> {
        match self {
            Engine::Fast => Backend::best().list(start, visit, watch),
            Engine::Dlx => list_by_links(start, visit, watch),
        }
    }
}

fn list_by_links(
    start: Start,
    visit: &mut dyn FnMut(&Digits) -> ControlFlow<()>,
    watch: Watch,
) -> Vec<Candidates> {
    let (marks, solutions) = (Marks::of_masks(&candidates(start)), Counter::new(0));
    let mut visit = |digits: &[u8]| {
        solutions.update(|count| count + 1);
        visit(digits.try_into().expect("the grid is a 9x9"))
    };
    let untried =
        dlx::list(Rules::classic(), &marks, &mut visit, &mut || watch(0, solutions.get()));
    untried.iter().map(Marks::to_masks).collect()
}

pub(super) fn candidates(start: Start) -> Candidates {
    match start {
        Start::Digits(digits) => Marks::plain(&Grid::classic(*digits)).to_masks(),
        Start::Candidates(candidates) => *candidates,
    }
}
