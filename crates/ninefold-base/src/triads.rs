//! Questions about all houses at once, answered by shifting a set of cells against itself.

use crate::{CellSet, HouseKind};

/// The bits of `count` cells that lie `step` cells apart, starting at the first.
const fn every(step: u32, count: u32) -> u128 {
    if count == 0 { 0 } else { 1 | every(step, count - 1) << step }
}

const ROW: u128 = every(1, 9);
const COLUMN: u128 = every(9, 9);
const BOX: u128 = every(1, 3) * every(9, 3);
const BOX_CORNERS: u128 = every(3, 3) * every(27, 3);
/// A *triad* is the three cells that a line and a box share.
const ROW_TRIAD_STARTS: u128 = every(3, 27);
const COLUMN_TRIAD_STARTS: u128 = ROW * every(27, 3);

/// The distances in bits between neighbouring cells, and between neighbouring boxes.
const NEXT_COLUMN: u32 = 1;
const NEXT_ROW: u32 = 9;
const NEXT_STACK: u32 = 3;
const NEXT_BAND: u32 = 27;

/// Counts the members of groups of cells, as far as two. Each group's count is kept at its first cell.
#[derive(Clone, Copy)]
struct Tally {
    once: u128,
    twice: u128,
}

impl Tally {
    /// Each cell is a group of its own.
    #[inline]
    fn of(cells: u128) -> Tally {
        Tally { once: cells, twice: 0 }
    }

    /// Joins each three groups that lie `step` cells apart.
    #[inline]
    fn by_three(self, step: u32) -> Tally {
        let first = self.once;
        let second = self.once >> step;
        let third = self.once >> (2 * step);
        let twice_in_one = self.twice | self.twice >> step | self.twice >> (2 * step);
        Tally {
            once: first | second | third,
            twice: twice_in_one | (first & second) | (third & (first | second)),
        }
    }

    /// Those of these first cells whose groups have exactly one member.
    #[inline]
    fn exactly_once(self, firsts: u128) -> u128 {
        self.once & !self.twice & firsts
    }
}

impl CellSet {
    /// The members that are the only one in their box.
    #[inline]
    pub fn alone_in_box(self) -> CellSet {
        let boxes = Tally::of(self.bits()).by_three(NEXT_COLUMN).by_three(NEXT_ROW);
        self & CellSet::from_bits(boxes.exactly_once(BOX_CORNERS) * BOX)
    }

    /// The members that are the only one in their row, or in their column.
    #[inline]
    pub fn alone_in_line(self) -> CellSet {
        let cells = Tally::of(self.bits());
        let rows = cells.by_three(NEXT_COLUMN).by_three(NEXT_STACK).exactly_once(COLUMN);
        let columns = cells.by_three(NEXT_BAND).by_three(NEXT_ROW).exactly_once(ROW);
        self & CellSet::from_bits((rows * ROW) | (columns * COLUMN))
    }

    /// The first cell of each triad that has two or more members and all those of its `base`
    /// house, while its `cover` house has others. One kind is a box, and the other a line.
    #[inline]
    pub fn locked_triads(self, base: HouseKind, cover: HouseKind) -> CellSet {
        let is_row = base == HouseKind::Row || cover == HouseKind::Row;
        let within_triad = if is_row { NEXT_COLUMN } else { NEXT_ROW };
        let along_line = if is_row { NEXT_STACK } else { NEXT_BAND };
        let across_box = if is_row { NEXT_ROW } else { NEXT_COLUMN };
        let triad_starts = if is_row { ROW_TRIAD_STARTS } else { COLUMN_TRIAD_STARTS };
        let line_starts = if is_row { COLUMN } else { ROW };

        let triads = Tally::of(self.bits()).by_three(within_triad);
        // The triads of those houses in which only one triad has members.
        let in_houses_with_one = |step: u32, house_starts: u128| {
            let houses =
                Tally::of(triads.once & triad_starts).by_three(step).exactly_once(house_starts);
            houses * (1 | 1 << step | 1 << (2 * step))
        };
        let alone_in_line = in_houses_with_one(along_line, line_starts);
        let alone_in_box = in_houses_with_one(across_box, BOX_CORNERS);
        let locked = if base == HouseKind::Box {
            alone_in_box & !alone_in_line
        } else {
            alone_in_line & !alone_in_box
        };
        CellSet::from_bits(triads.twice & triad_starts & locked)
    }
}
