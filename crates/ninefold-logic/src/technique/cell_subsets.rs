//! Sets of cells, with the digits that they have between them. Naked subsets, almost locked sets and
//! Sue de Coq are all made of these.

use ninefold_base::{CellSet, DigitSet, Geometry};

use crate::position::Position;

/// Above 9x9, subsets with more digits than this are not listed. A house of 25 cells has 33 million
/// subsets in all.
const MOST_DIGITS: usize = 6;

/// Some cells of a house, and the digits that go with them.
#[derive(Clone, Copy, Default)]
pub struct Subset<G: Geometry> {
    pub cells: CellSet<G>,
    pub digits: DigitSet,
    /// The same cells as a mask, with a bit for each of the cells from which they were chosen.
    pub places: u32,
}

impl<G: Geometry> Subset<G> {
    /// Whether it has one digit more than cells, so that its cells will lack just one of its digits.
    pub fn is_almost_locked(self) -> bool {
        self.digits.len() == self.cells.len() + 1
    }
}

/// Replaces the contents of `subsets` with the subsets of these empty cells. The empty set comes
/// first, and each set comes after all its own subsets.
pub(super) fn list_subsets<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
    subsets: &mut Vec<Subset<G>>,
) {
    subsets.clear();
    subsets.push(Subset::default());
    for (place, cell) in cells.iter().enumerate() {
        let added = position.candidates(cell);
        for index in 0..subsets.len() {
            let Subset { cells, digits, places } = subsets[index];
            let digits = digits | added;
            if G::SIDE == 9 || digits.len() <= MOST_DIGITS {
                subsets.push(Subset {
                    cells: cells | CellSet::of(cell),
                    digits,
                    places: places | 1 << place,
                });
            }
        }
    }
}
