//! The choice of an engine. For a classic grid, dancing links are given the kernel's interface.

use std::cell::Cell;
use std::ops::ControlFlow;

use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Marks};
use ninefold_kernel::{Backend, Candidates, Digits, Outcome, Start, Watch};

use crate::control::stop_if;
use crate::dlx;

/// Gets the digits of each solution of a classic grid, and may stop the search.
pub(crate) type VisitClassic<'a> = &'a mut dyn FnMut(&Digits) -> ControlFlow<()>;

/// The algorithm that a [`Solver`](crate::Solver) uses. All give the same counts and unique solutions.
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
    /// Counts the solutions of each grid, as [`Backend::count`] does.
    pub(crate) fn count(self, starts: &[Start], limit: u64, watch: Watch) -> Vec<Outcome> {
        if self == Engine::Fast {
            return Backend::best().count(starts, limit, watch);
        }
        let mut outcomes = Vec::with_capacity(starts.len());
        for (index, &start) in starts.iter().enumerate() {
            outcomes.push(self.count_one(start, limit, &mut |_, found| watch(index, found)));
        }
        outcomes
    }

    /// Counts the solutions of one grid, as [`Backend::count_one`] does.
    pub(crate) fn count_one(self, start: Start, limit: u64, watch: Watch) -> Outcome {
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

    /// Visits the solutions of one grid, and returns the untried branches, as [`Backend::list`] does.
    pub(crate) fn list(self, start: Start, visit: VisitClassic, watch: Watch) -> Vec<Candidates> {
        match self {
            Engine::Fast => Backend::best().list(start, visit, watch),
            Engine::Dlx => list_by_dancing_links(start, visit, watch),
        }
    }
}

fn list_by_dancing_links(start: Start, visit: VisitClassic, watch: Watch) -> Vec<Candidates> {
    let marks = Marks::of_masks(&candidates_of(start));
    let solutions = Cell::new(0);
    let mut visit = |digits: &[u8]| {
        solutions.update(|count| count + 1);
        visit(digits.try_into().expect("the grid is a 9x9"))
    };
    let untried =
        dlx::list(Rules::classic(), &marks, &mut visit, &mut || watch(0, solutions.get()));
    untried.iter().map(Marks::to_masks).collect()
}

/// The candidate mask of each cell, in whichever form the grid was given.
pub(crate) fn candidates_of(start: Start) -> Candidates {
    match start {
        Start::Digits(digits) => Marks::plain(&Grid::classic(*digits)).to_masks(),
        Start::Candidates(candidates) => *candidates,
    }
}
