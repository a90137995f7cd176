//! The working copy on which chains run, and its statements, as plain indexes for speed.
//!
//! A house's cells are its *places*, and a set of them is a mask:
//!
//! ```text
//! a line:  0 1 2 | 3 4 5 | 6 7 8        a box:  0 1 2
//!                                               3 4 5
//!                                               6 7 8
//! ```
//!
//! A statement is one number, which indexes arrays: `cell << 5 | digit << 1 | is_on`.

use std::ops::Range;

use ninefold_base::classic::{ClassicCell, MEMBERS};
use ninefold_base::{Candidate, Cell, Digit, bits};
use ninefold_core::Grid;

use crate::position::Position;

/// The bit of a mask that has exactly one.
pub(super) fn only_bit(mask: u16) -> Option<usize> {
    (mask != 0 && mask & (mask - 1) == 0).then(|| mask.trailing_zeros() as usize)
}

pub(super) fn is_pair(mask: u16) -> bool {
    only_bit(mask & mask.wrapping_sub(1)).is_some()
}

pub(super) const ALL_PLACES: u16 = 0b111_111_111;
/// The thirds of a line, which are also the rows of a box.
pub(super) const TRIADS: [u16; 3] = [0b000_000_111, 0b000_111_000, 0b111_000_000];
pub(super) const BOX_COLUMNS: [u16; 3] = [0b001_001_001, 0b010_010_010, 0b100_100_100];

/// Houses are numbered as `House::all` gives them.
pub(super) const BOXES: Range<usize> = 0..9;
pub(super) const COLUMNS: Range<usize> = 9..18;
pub(super) const ROWS: Range<usize> = 18..27;

/// The cell at each place of each house.
pub(super) static CELL_AT: [[u8; 9]; 27] = {
    let mut cells = [[0; 9]; 27];
    let mut slot = 0;
    while slot < 243 {
        cells[slot / 9][slot % 9] = MEMBERS[slot / 9][slot % 9].index_in(9) as u8;
        slot += 1;
    }
    cells
};

/// Each cell's box, row and column, with its place in each.
pub(super) static HOUSES_OF: [[(u8, u8); 3]; 81] = {
    let mut houses = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell as u8 / 9, cell as u8 % 9);
        houses[cell] = [
            (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3),
            (ROWS.start as u8 + row, column),
            (COLUMNS.start as u8 + column, row),
        ];
        cell += 1;
    }
    houses
};

/// For each cell, as off: its nine digits, and then the first digit in each cell of its houses.
static AROUND: [[Statement; 36]; 81] = {
    let mut around = [[Statement(0); 36]; 81];
    let mut slot = 0;
    while slot < 81 * 36 {
        let (cell, member) = (slot / 36, slot % 36);
        around[cell][member] = match member / 9 {
            0 => Statement::off(cell, member),
            unit => Statement::off(
                CELL_AT[HOUSES_OF[cell][unit - 1].0 as usize][member % 9] as usize,
                0,
            ),
        };
        slot += 1;
    }
    around
};

/// A candidate, on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Statement(u16);

impl Statement {
    pub const COUNT: usize = 81 << 5;

    pub const fn off(cell: usize, digit: usize) -> Statement {
        Statement((cell << 5 | digit << 1) as u16)
    }

    pub fn on(cell: usize, digit: usize) -> Statement {
        Statement::off(cell, digit).opposite()
    }

    pub fn opposite(self) -> Statement {
        Statement(self.0 ^ 1)
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn cell(self) -> usize {
        self.index() >> 5
    }

    pub fn digit(self) -> usize {
        self.index() >> 1 & 15
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn candidate(self) -> Candidate {
        Candidate::new(Cell::from_index(self.cell()), Digit::from_index(self.digit()))
    }

    pub fn holds_in(self, solution: &Grid) -> bool {
        (usize::from(solution.digits()[self.cell()]) == self.digit() + 1) == self.is_on()
    }
}

/// A cell, or a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    Cell(u8),
    House { house: u8, digit: u8 },
}

impl Unit {
    pub fn house(house: usize, digit: usize) -> Unit {
        Unit::House { house: house as u8, digit: digit as u8 }
    }

    /// The statements that these of its members are off.
    pub fn offs(self, members: u16) -> impl Iterator<Item = Statement> + Clone {
        bits(members).map(move |member| match self {
            Unit::Cell(cell) => Statement::off(cell.into(), member),
            Unit::House { house, digit } => {
                Statement::off(CELL_AT[usize::from(house)][member].into(), digit.into())
            }
        })
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub cells: [u16; 81],
    /// For each house and digit, its places.
    pub places: [[u16; 9]; 27],
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let mut board = Board { cells: [0; 81], places: [[0; 9]; 27] };
        for cell in position.empty_cells() {
            board.cells[cell.index()] = position.candidates(cell).bits() as u16;
            for digit in position.candidates(cell) {
                for (house, place) in HOUSES_OF[cell.index()] {
                    board.places[usize::from(house)][digit.index()] |= 1 << place;
                }
            }
        }
        board
    }

    pub fn members(&self, unit: Unit) -> u16 {
        match unit {
            Unit::Cell(cell) => self.cells[usize::from(cell)],
            Unit::House { house, digit } => self.places[usize::from(house)][usize::from(digit)],
        }
    }

    #[inline]
    pub fn delete(&mut self, statement: Statement) {
        let (cell, digit) = (statement.cell(), statement.digit());
        self.cells[cell] &= !(1 << digit);
        for (house, place) in HOUSES_OF[cell] {
            self.places[usize::from(house)][digit] &= !(1 << place);
        }
    }

    /// What a candidate that is on turns off: the rest of its cell, then its digit in its box, the
    /// rest of its row, and the rest of its column.
    #[inline]
    pub fn turned_off(&self, on: Statement, in_cell: bool, mut take: impl FnMut(Statement)) {
        let (cell, digit) = (on.cell(), on.digit());
        // One loop over all four, since each loop costs a mispredicted branch.
        let mut members = if in_cell { u64::from(self.cells[cell] & !(1 << digit)) } else { 0 };
        for (index, (house, place)) in HOUSES_OF[cell].into_iter().enumerate() {
            let skipped = if index == 0 { 1 << place } else { TRIADS[0] << (place / 3 * 3) };
            members |=
                u64::from(self.places[usize::from(house)][digit] & !skipped) << (9 * index + 9);
        }
        for member in bits(members) {
            take(Statement(AROUND[cell][member].0 | if member < 9 { 0 } else { 2 * digit as u16 }));
        }
    }

    /// What a candidate that is off turns on, with the unit that has no other left: its cell, box,
    /// row, column.
    #[inline]
    pub fn turned_on(
        &self,
        off: Statement,
        in_cell: bool,
        in_houses: bool,
        mut take: impl FnMut(Statement, Unit),
    ) {
        let (cell, digit) = (off.cell(), off.digit());
        let houses = HOUSES_OF[cell];
        let alone = |others: u16, is_wanted: bool| {
            u64::from(others) * u64::from(is_wanted & (others & others.wrapping_sub(1) == 0))
        };
        let mut members = alone(self.cells[cell] & !(1 << digit), in_cell);
        for (index, (house, place)) in houses.into_iter().enumerate() {
            members |= alone(self.places[usize::from(house)][digit] & !(1 << place), in_houses)
                << (9 * index + 9);
        }
        for member in bits(members) {
            let on = AROUND[cell][member].opposite();
            match (member / 9).checked_sub(1) {
                None => take(on, Unit::Cell(cell as u8)),
                Some(index) => take(
                    Statement(on.0 | (2 * digit as u16)),
                    Unit::house(houses[index].0.into(), digit),
                ),
            }
        }
    }

    /// What a nested chain contributes by proving a statement: for "on", the rest of its cell.
    pub fn removed_by(&self, statement: Statement) -> Vec<Statement> {
        let others = self.cells[statement.cell()] & !(1 << statement.digit());
        if statement.is_on() {
            Unit::Cell(statement.cell() as u8).offs(others).collect()
        } else {
            vec![statement]
        }
    }

    /// The candidates of the cells that have a choice, in order, as on.
    pub fn open(&self) -> impl Iterator<Item = Statement> {
        let cells = (0..81).filter(|&cell| only_bit(self.cells[cell]).is_none());
        cells.flat_map(|cell| bits(self.cells[cell]).map(move |digit| Statement::on(cell, digit)))
    }
}
