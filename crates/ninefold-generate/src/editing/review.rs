//! What a setter wants to know of a puzzle while drawing it.

use ninefold_base::{Budget, Candidate};
use ninefold_core::rules::Rule;
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{Conflict, SolveError, Solver};

use super::{regions, words};

/// How many solutions a puzzle has.
pub enum Solutions {
    /// It has none, for this reason.
    None(Conflict),
    /// It has just this one.
    One(Grid),
    /// It has more than one.
    Several,
    /// It is a jigsaw that lacks this many regions, so it is not yet the puzzle that is meant.
    Unfinished(usize),
}

/// The verdict on a puzzle, from which the slower parts of a review start.
pub struct Review<'a> {
    /// The verdict.
    pub solutions: Solutions,
    puzzle: &'a Puzzle,
    solver: Solver,
}

impl<'a> Review<'a> {
    /// Finds the verdict on a puzzle that is still being drawn, and so may be half a jigsaw.
    pub fn of_draft(puzzle: &'a Puzzle, budget: &Budget) -> Result<Review<'a>, SolveError> {
        let Some(count) = regions::missing(puzzle.rules()) else {
            return Review::of(puzzle, budget);
        };
        Ok(Review {
            solutions: Solutions::Unfinished(count),
            puzzle,
            solver: Solver::within(budget),
        })
    }

    /// Finds the verdict on a puzzle as it stands. The only error is that the budget has run out.
    pub fn of(puzzle: &'a Puzzle, budget: &Budget) -> Result<Review<'a>, SolveError> {
        let solver = Solver::within(budget);
        let solutions = match solver.solve(puzzle) {
            Ok(solution) => Solutions::One(solution),
            Err(SolveError::MultipleSolutions) => Solutions::Several,
            Err(SolveError::NoSolution | SolveError::Clash(_)) => {
                Solutions::None(Conflict::of_unsolvable(puzzle, budget))
            }
            Err(error) => return Err(error),
        };
        Ok(Review { solutions, puzzle, solver })
    }

    /// A sentence on what is wrong, where the number of solutions does not say it all.
    pub fn message(&self) -> Option<String> {
        match &self.solutions {
            Solutions::None(conflict) => {
                let clause = conflict.clause(words::name);
                let (initial, rest) = clause.split_at(1);
                Some(format!("{}{rest}.", initial.to_uppercase()))
            }
            Solutions::Unfinished(1) => Some("The jigsaw lacks one region.".to_owned()),
            Solutions::Unfinished(count) => Some(format!("The jigsaw lacks {count} regions.")),
            Solutions::One(_) | Solutions::Several => None,
        }
    }

    /// The puzzle, marked with the candidates that occur in some solution, if it has any.
    pub fn true_candidates(&self) -> Result<Option<Puzzle>, SolveError> {
        match self.solutions {
            Solutions::One(_) | Solutions::Several => self.solver.candidates(self.puzzle).map(Some),
            Solutions::None(_) | Solutions::Unfinished(_) => Ok(None),
        }
    }

    /// The rules that the puzzle could each do without. Only a proper puzzle has any.
    pub fn spare_clues(&self) -> Result<Vec<Rule>, SolveError> {
        if self.is_proper() { self.solver.redundant_clues(self.puzzle) } else { Ok(Vec::new()) }
    }

    /// The givens that the puzzle could each do without. Only a proper puzzle has any.
    pub fn spare_givens(&self) -> Result<Vec<Candidate>, SolveError> {
        Ok(if self.is_proper() { self.solver.redundant_givens(self.puzzle)? } else { Vec::new() })
    }

    fn is_proper(&self) -> bool {
        matches!(self.solutions, Solutions::One(_))
    }
}
