//! Questions about all houses at once, answered by shifting a set of cells against itself.

use crate::{CellSet, HouseKind};

/// A cell every `step` cells, `count` times over, from the first.
const fn every(step: u32, count: u32) -> u128 {
    if count == 0 { 0 } else { 1 | every(step, count - 1) << step }
}

const ROW: u128 = every(1, 9);
const COLUMN: u128 = every(9, 9);
const BOX: u128 = every(1, 3) * every(9, 3);
const BOX_CORNERS: u128 = every(3, 3) * every(27, 3);

/// Where groups of cells have at least one member, and at least two, kept at each group's first cell.
#[derive(Clone, Copy)]
struct Tally(u128, u128);

impl Tally {
    /// Joins each three groups that lie `step` cells apart.
    #[inline]
    fn by_three(self, step: u32) -> Tally {
        let Tally(once, twice) = self;
        let (second, third) = (once >> step, once >> (2 * step));
        Tally(
            once | second | third,
            twice
                | twice >> step
                | twice >> (2 * step)
                | (once & second)
                | (third & (once | second)),
        )
    }

    #[inline]
    fn exactly_once(self, firsts: u128) -> u128 {
        self.0 & !self.1 & firsts
    }
}

impl CellSet {
    /// The members that are the only one in their box.
    #[inline]
    pub fn alone_in_box(self) -> CellSet {
        let boxes = Tally(self.bits(), 0).by_three(1).by_three(9).exactly_once(BOX_CORNERS);
        self & CellSet::from_bits(boxes * BOX)
    }

    /// The members that are the only one in their row, or in their column.
    #[inline]
    pub fn alone_in_line(self) -> CellSet {
        let rows = Tally(self.bits(), 0).by_three(1).by_three(3).exactly_once(COLUMN);
        let columns = Tally(self.bits(), 0).by_three(27).by_three(9).exactly_once(ROW);
        self & CellSet::from_bits((rows * ROW) | (columns * COLUMN))
    }

    /// The first cell of each triad that has two or more members and all those of its `base`
    /// house, while its `cover` house has others. One kind is a box, and the other a line.
    #[inline]
    pub fn locked_triads(self, base: HouseKind, cover: HouseKind) -> CellSet {
        let is_row = base == HouseKind::Row || cover == HouseKind::Row;
        let (within, along, across) = if is_row { (1, 3, 9) } else { (9, 27, 1) };
        let (firsts, lines) = if is_row {
            const { (every(3, 27), COLUMN) }
        } else {
            const { (ROW * every(27, 3), ROW) }
        };
        let Tally(used, twice) = Tally(self.bits(), 0).by_three(within);
        let alone = |step: u32, houses: u128| {
            Tally(used & firsts, 0).by_three(step).exactly_once(houses)
                * (1 | 1 << step | 1 << (2 * step))
        };
        let (in_line, in_box) = (alone(along, lines), alone(across, BOX_CORNERS));
        CellSet::from_bits(
            twice
                & firsts
                & if base == HouseKind::Box { in_box & !in_line } else { in_line & !in_box },
        )
    }
}
