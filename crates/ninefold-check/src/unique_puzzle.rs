//! Confirms that a record's puzzle has exactly one solution, which a deadly pattern needs.

use std::cell::OnceCell;

use crate::budget::Budget;
use crate::position::Positions;
use crate::rejection::Check;
use crate::solver;
use crate::terms::Candidate;

/// The puzzle with one solution that the steps are solving: the givens or, if those have several
/// solutions, the starting position with its entries and marks.
pub struct UniquePuzzle<'a> {
    positions: &'a Positions<'a>,
    budget: &'a Budget<'a>,
    /// Whether the givens alone have one solution. That takes a search, so it waits until a step asks.
    givens_suffice: OnceCell<Check<bool>>,
}

impl<'a> UniquePuzzle<'a> {
    pub fn new(positions: &'a Positions<'a>, budget: &'a Budget) -> UniquePuzzle<'a> {
        UniquePuzzle { positions, budget, givens_suffice: OnceCell::new() }
    }

    /// Whether the puzzle has this candidate in an empty cell. Fails if there is no unique puzzle.
    pub fn allows(&self, candidate: Candidate) -> Check<bool> {
        let givens_suffice = self.givens_suffice.get_or_init(|| self.confirm()).clone()?;
        let puzzle = if givens_suffice { &self.positions.givens } else { &self.positions.start };
        Ok(puzzle.is_marked(candidate) && !puzzle.has_settled(candidate))
    }

    /// Whether the givens alone have one solution. Fails unless the start has exactly one.
    fn confirm(&self) -> Check<bool> {
        let Positions { givens, start, .. } = self.positions;
        require!(
            solver::two_solutions(start, self.budget)?.len() == 1,
            "it needs a unique solution, and the start has none or several"
        );
        // The start's solution is one of the givens' too, so if they have only one, the two agree.
        let are_same = start.filled == givens.filled && !start.has_marks();
        Ok(are_same || solver::two_solutions(givens, self.budget)?.len() == 1)
    }
}
