//! Cells that must hold one of a few sets of digits, as a cage holds one of its combinations.

use ninefold_base::{Cell, DigitSet};
use ninefold_core::Marks;

/// The cells all see each other, and their digits together are one of the sets.
#[derive(Clone, Copy)]
pub(crate) struct DigitSets<'a> {
    pub cells: &'a [Cell],
    pub sets: &'a [DigitSet],
}

impl<'a> DigitSets<'a> {
    /// The sets that have a digit for each cell, and a cell for each digit.
    #[inline]
    pub fn fitting(self, marks: &'a Marks) -> impl Iterator<Item = DigitSet> + Clone + 'a {
        let DigitSets { cells, sets } = self;
        let present: DigitSet = cells.iter().map(|&cell| marks[cell]).collect();
        sets.iter().copied().filter(move |&set| {
            set.is_subset(present) && cells.iter().all(|&cell| !(marks[cell] & set).is_empty())
        })
    }

    /// Those of these digits that every fitting set has.
    #[inline]
    pub fn required_among(self, mut digits: DigitSet, marks: &Marks) -> DigitSet {
        for set in self.fitting(marks) {
            digits &= set;
        }
        digits
    }

    /// Removes the digits that no fitting set has. A digit that every fitting set has, and that only one
    /// cell can hold, goes in that cell. Returns `false` if a cell is left with no digit.
    pub(super) fn prune(self, marks: &mut Marks) -> bool {
        let mut supported = DigitSet::EMPTY;
        let mut required = DigitSet::up_to(marks.size());
        for set in self.fitting(marks) {
            supported |= set;
            required &= set;
        }

        let mut seen = DigitSet::EMPTY;
        let mut hidden_singles = required;
        for &cell in self.cells {
            hidden_singles -= seen & marks[cell];
            seen |= marks[cell];
        }

        for &cell in self.cells {
            let forced = marks[cell] & hidden_singles;
            let kept = if forced.is_empty() {
                supported
            } else {
                // A cell that is the only place of two required digits can keep neither.
                forced.single().map_or(DigitSet::EMPTY, DigitSet::of)
            };
            if !marks.keep(cell, kept) {
                return false;
            }
        }
        true
    }
}
