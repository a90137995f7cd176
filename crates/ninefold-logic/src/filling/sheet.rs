//! The digits that each cell may hold, and which cells see each other.

use ninefold_base::{Cell, CellSet, DigitSet, Wide};
use ninefold_core::Marks;
use ninefold_core::rules::Layout;

/// Marks that are being narrowed, as on a sheet of scrap paper.
pub(crate) type Sheet = Marks;

/// The value of the lowest digit.
#[inline]
pub(crate) fn lowest(digits: DigitSet) -> i32 {
    1 + digits.bits().trailing_zeros() as i32
}

#[inline]
pub(crate) fn highest(digits: DigitSet) -> i32 {
    (u32::BITS - digits.bits().leading_zeros()) as i32
}

/// The digits from one value to another. Either may be out of range.
#[inline]
pub(super) fn between(least: i32, most: i32) -> DigitSet {
    let up_to = |value: i32| DigitSet::up_to(value.clamp(0, 31) as usize);
    up_to(most) - up_to(least - 1)
}

pub(crate) struct Peers {
    size: usize,
    sets: Vec<CellSet<Wide>>,
    /// The houses, and the cages and the like of three cells or more.
    groups: Vec<CellSet<Wide>>,
}

impl Peers {
    pub fn new(layout: &Layout) -> Peers {
        let size = layout.size();
        let (mut sets, mut groups) = (vec![CellSet::EMPTY; size * size], Vec::new());
        for cells in layout.all_different() {
            let all: CellSet<Wide> = cells.iter().copied().collect();
            cells.iter().for_each(|&cell| sets[cell.index_in(size)] |= all.without(cell));
            groups.extend((cells.len() > 2).then_some(all));
        }
        Peers { size, sets, groups }
    }

    /// The most of these cells that lie in one house or cage.
    pub fn largest_group(&self, cells: CellSet<Wide>) -> CellSet<Wide> {
        self.groups.iter().map(|&group| group & cells).max_by_key(|it| it.len()).unwrap_or_default()
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> CellSet<Wide> {
        self.sets[cell.index_in(self.size)]
    }

    #[inline]
    pub fn see(&self, cell: Cell, other: Cell) -> bool {
        self.sets[cell.index_in(self.size)].contains(other)
    }
}
