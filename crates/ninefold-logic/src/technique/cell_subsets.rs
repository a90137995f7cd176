//! Some cells and the digits that they have between them: what naked subsets, almost locked sets
//! and Sue de Coq are all made of.

use ninefold_base::{CellSet, DigitSet, Geometry};

use crate::position::Position;

/// Above 9x9, no listed subset has more. A house of 25 cells has 33 million subsets.
const MOST_DIGITS: usize = 6;

#[derive(Clone, Copy, Default)]
pub(crate) struct Subset<G: Geometry> {
    pub cells: CellSet<G>,
    pub digits: DigitSet,
    /// A bit for each of its cells, among those from which it was chosen.
    pub places: u32,
}

impl<G: Geometry> Subset<G> {
    /// With one digit more than cells, just one of the digits is missing from the cells.
    pub fn is_almost_locked(self) -> bool {
        self.digits.len() == self.cells.len() + 1
    }
}

/// Replaces `subsets` with those of these empty cells. The empty one is first, and each comes after
/// all its parts.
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
