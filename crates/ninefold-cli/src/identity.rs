//! What makes two puzzles the same.

use ninefold::{Budget, Grid, Puzzle, Solver};

/// Equal for puzzles that are disguises of each other.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    /// The canonical form of a classic puzzle, two cells to a byte, since millions may be held.
    Classic([u8; 41]),
    /// The canonical form of any other.
    Form(Box<Grid>),
    /// A grid with a clash has no form, and givens that need their marks are not the whole puzzle.
    Written(Box<Puzzle>),
}

impl Identity {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Identity {
        let givens = puzzle.givens();
        let count = || Solver::new().budget(budget.clone()).count(&givens.clone().into(), 2);
        // In doubt, a puzzle is kept apart from others, so that none is dropped as a duplicate.
        let needs_marks = puzzle.has_marks() && !count().is_ok_and(|count| count <= 1);
        match givens.canonical() {
            Ok(form) if !needs_marks && !form.rules().is_classic() => {
                Identity::Form(Box::new(form))
            }
            Ok(form) if !needs_marks => {
                let mut pairs = form
                    .digits()
                    .chunks(2)
                    .map(|pair| pair.iter().fold(0, |byte, digit| byte << 4 | digit));
                Identity::Classic(std::array::from_fn(|_| pairs.next().unwrap_or(0)))
            }
            _ => Identity::Written(Box::new(puzzle.clone())),
        }
    }
}
