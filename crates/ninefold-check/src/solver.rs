//! The checker's own solver, which tells no solution, one and several apart.

use crate::budget::Budget;
use crate::position::Position;
use crate::rejection::Check;
use crate::terms::Candidates;
use crate::{backtracking, filling};

/// The position's solutions, or two of them if it has more.
pub fn two_solutions(position: &Position, budget: &Budget) -> Check<Vec<Candidates>> {
    let has_clues = position.rules.clues.parts().next().is_some();
    if has_clues {
        filling::two_solutions(position, budget)
    } else {
        backtracking::two_solutions(position, budget)
    }
}
