//! The position from which the techniques start.

use ninefold_base::{Budget, Geometry};
use ninefold_core::Puzzle;
use ninefold_search::{SolveError, Solver};

use crate::position::Position;

/// The position from which logic starts, and whether it has several solutions. A doubtful puzzle is refused,
/// since either answer would be a verdict on it.
pub fn starting_position<G: Geometry>(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<(Position<G>, bool), SolveError> {
    if puzzle.is_doubtful() {
        return Err(SolveError::Doubtful);
    }
    let solver = Solver::within(budget);
    let is_ambiguous = match solver.solve(puzzle) {
        Ok(_) => false,
        Err(SolveError::MultipleSolutions) => true,
        Err(error) => return Err(error),
    };
    let mut position = Position::of_valid(puzzle);
    if !is_ambiguous {
        // Entries and marks that the solution needs to be unique count as part of the puzzle.
        let givens = Puzzle::new(puzzle.givens().clone());
        let givens_suffice = givens == *puzzle || solver.count(&givens, 2)? == 1;
        let original = if givens_suffice { &givens } else { puzzle };
        position.confirm_unique(&Position::of_valid(original));
    }
    Ok((position, is_ambiguous))
}
