//! Confirms that a record's puzzle has exactly one solution, which a deadly pattern needs.

use std::cell::OnceCell;

use crate::Check;
use crate::position::Positions;
use crate::search::{self, Effort};
use crate::terms::Candidate;

/// The puzzle with one solution that the steps are solving: the givens or, if those have several
/// solutions, the starting position with its entries and marks.
#[derive(Clone)]
pub struct Original<'a> {
    positions: &'a Positions<'a>,
    effort: &'a Effort<'a>,
    /// Searched for only if a step asks.
    givens_suffice: OnceCell<Check<bool>>,
}

impl<'a> Original<'a> {
    pub fn new(positions: &'a Positions<'a>, effort: &'a Effort) -> Original<'a> {
        Original { positions, effort, givens_suffice: OnceCell::new() }
    }

    /// Whether this was a candidate of an empty cell. Fails if there is no such puzzle.
    pub fn allows(&self, candidate: Candidate) -> Check<bool> {
        let givens_suffice = self.givens_suffice.get_or_init(|| self.confirm()).clone()?;
        let original = if givens_suffice { &self.positions.givens } else { &self.positions.start };
        Ok(original.is_marked(candidate) && !original.has_settled(candidate))
    }

    /// Whether the givens alone have one solution. Fails unless the start has.
    fn confirm(&self) -> Check<bool> {
        let Positions { givens, start, .. } = self.positions;
        require!(
            search::two_solutions(start, self.effort)?.len() == 1,
            "it needs a unique solution, and the start has none or several"
        );
        // The start's solution is one of the givens' too, so if they have only one, the two agree.
        let are_same = start.filled == givens.filled && !start.has_marks();
        Ok(are_same || search::two_solutions(givens, self.effort)?.len() == 1)
    }
}
