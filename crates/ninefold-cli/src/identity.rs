//! What makes two puzzles the same.

use ninefold::{Budget, Grid, Puzzle, Solver};

/// The 81 cells of a classic grid, with two in each byte.
type PackedGrid = [u8; 41];

/// A value that is equal for puzzles that are disguises of each other.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identity {
    /// The canonical form of a classic puzzle. It is packed, since millions may be held.
    Classic(PackedGrid),
    /// The canonical form of any other puzzle.
    Variant(Box<Grid>),
    /// The puzzle as it is written, where no canonical form stands for it. A grid with a clash has
    /// none, and givens that need their pencil marks are not the whole puzzle.
    AsWritten(Box<Puzzle>),
}

impl Identity {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Identity {
        match puzzle.givens().canonical() {
            Ok(form) if !may_need_marks(puzzle, budget) => {
                if form.rules().is_classic() {
                    Identity::Classic(pack(&form))
                } else {
                    Identity::Variant(Box::new(form))
                }
            }
            _ => Identity::AsWritten(Box::new(puzzle.clone())),
        }
    }
}

/// Whether the puzzle has marks, without which it would have several solutions. If the time runs out
/// the answer is yes, so that no puzzle is wrongly dropped as a duplicate.
fn may_need_marks(puzzle: &Puzzle, budget: &Budget) -> bool {
    if !puzzle.has_marks() {
        return false;
    }
    let givens = Puzzle::new(puzzle.givens().clone());
    let count = Solver::new().budget(budget.clone()).count(&givens, 2);
    !matches!(count, Ok(0 | 1))
}

fn pack(grid: &Grid) -> PackedGrid {
    let mut packed = [0; _];
    for (byte, pair) in packed.iter_mut().zip(grid.digits().chunks(2)) {
        for digit in pair {
            *byte = (*byte << 4) | digit;
        }
    }
    packed
}
