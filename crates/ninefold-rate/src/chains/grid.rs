//! The working copy of the candidates on which chains run, and statements about them. Cells, digits
//! and houses are plain indexes from 0 here, for speed.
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
use ninefold_base::{Candidate, CandidateSet, Cell, Digit, bits};
use ninefold_core::Grid;
use ninefold_logic::position::Position;
use ninefold_logic::proof::Conclusions;

/// A mask without its lowest bit.
fn without_lowest(mask: u16) -> u16 {
    mask & mask.wrapping_sub(1)
}

/// Whether a mask has exactly one bit.
fn is_single(mask: u16) -> bool {
    mask != 0 && without_lowest(mask) == 0
}

/// Whether a mask has two bits or more.
pub(super) fn has_several(mask: u16) -> bool {
    without_lowest(mask) != 0
}

/// Whether a mask has exactly two bits.
pub(super) fn is_pair(mask: u16) -> bool {
    is_single(without_lowest(mask))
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
    while slot < 27 * 9 {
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
        let row = cell as u8 / 9;
        let column = cell as u8 % 9;
        houses[cell] = [
            (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3),
            (ROWS.start as u8 + row, column),
            (COLUMNS.start as u8 + column, row),
        ];
        cell += 1;
    }
    houses
};

/// For each cell, the 36 statements that a candidate of it can bear on, as four runs of nine: each
/// digit of the cell, and then each cell of its box, its row and its column. All are off. Those of
/// the houses are for digit 0, and get their digit from `Statement::with_digit`.
static NEIGHBORS: [[Statement; 36]; 81] = {
    let mut neighbors = [[Statement(0); 36]; 81];
    let mut slot = 0;
    while slot < 81 * 36 {
        let cell = slot / 36;
        let index = slot % 36;
        neighbors[cell][index] = if index < 9 {
            Statement::off(cell, index)
        } else {
            let (house, _) = HOUSES_OF[cell][index / 9 - 1];
            Statement::off(CELL_AT[house as usize][index % 9] as usize, 0)
        };
        slot += 1;
    }
    neighbors
};

/// The statement that a candidate is on (true), or that it is off (false).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Statement(u16);

impl Statement {
    /// The length of an array that statements can index.
    pub const COUNT: usize = 81 << 5;

    pub const fn off(cell: usize, digit: usize) -> Statement {
        Statement((cell << 5 | digit << 1) as u16)
    }

    pub fn on(cell: usize, digit: usize) -> Statement {
        Statement::off(cell, digit).opposite()
    }

    /// Changes the digit of a statement whose digit is 0.
    fn with_digit(self, digit: usize) -> Statement {
        Statement(self.0 | (digit as u16) << 1)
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
        (self.index() >> 1) & 0b1111
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn candidate(self) -> Candidate {
        Candidate::new(Cell::from_index(self.cell()), Digit::from_index(self.digit()))
    }

    /// Whether the statement is true of the solution.
    pub fn holds_in(self, solution: &Grid) -> bool {
        let is_in_solution = usize::from(solution.digits()[self.cell()]) == self.digit() + 1;
        is_in_solution == self.is_on()
    }

    /// The move that a proof of this statement makes.
    pub fn to_conclusions(self) -> Conclusions {
        if self.is_on() {
            Conclusions::Place(self.candidate())
        } else {
            Conclusions::Remove(CandidateSet::from_iter([self.candidate()]))
        }
    }
}

/// A cell, or a digit in a house. Its *members* are its candidates, as a mask of digits or of places.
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

/// The candidates of a position, as masks.
#[derive(Clone)]
pub(super) struct WorkingGrid {
    /// The digits of each cell. A filled cell has none.
    pub cells: [u16; 81],
    /// For each house, the places of each digit.
    pub places: [[u16; 9]; 27],
}

impl WorkingGrid {
    pub fn new(position: &Position) -> WorkingGrid {
        let mut grid = WorkingGrid { cells: [0; 81], places: [[0; 9]; 27] };
        for cell in position.empty_cells() {
            grid.cells[cell.index()] = position.candidates(cell).bits() as u16;
            for digit in position.candidates(cell) {
                for (house, place) in HOUSES_OF[cell.index()] {
                    grid.places[usize::from(house)][digit.index()] |= 1 << place;
                }
            }
        }
        grid
    }

    /// The candidates that a unit has left.
    pub fn members(&self, unit: Unit) -> u16 {
        match unit {
            Unit::Cell(cell) => self.cells[usize::from(cell)],
            Unit::House { house, digit } => self.places[usize::from(house)][usize::from(digit)],
        }
    }

    /// Removes the candidate that a statement is about.
    #[inline]
    pub fn delete(&mut self, statement: Statement) {
        let (cell, digit) = (statement.cell(), statement.digit());
        self.cells[cell] &= !(1 << digit);
        for (house, place) in HOUSES_OF[cell] {
            self.places[usize::from(house)][digit] &= !(1 << place);
        }
    }

    /// Visits what a candidate that is on turns off: the rest of its cell if `in_cell`, then its
    /// digit in its box, in the rest of its row, and in the rest of its column.
    #[inline]
    pub fn turned_off(&self, on: Statement, in_cell: bool, mut visit: impl FnMut(Statement)) {
        let cell = on.cell();
        let digit = on.digit();
        // The four units share one mask of `NEIGHBORS`, since each loop costs a mispredicted branch.
        let mut neighbors = if in_cell { u64::from(self.cells[cell] & !(1 << digit)) } else { 0 };
        for (index, (house, place)) in HOUSES_OF[cell].into_iter().enumerate() {
            // The box leaves out the cell itself, and a line leaves out its part of the box.
            let skipped = if index == 0 { 1 << place } else { TRIADS[0] << (place / 3 * 3) };
            let places = self.places[usize::from(house)][digit] & !skipped;
            neighbors |= u64::from(places) << (9 * index + 9);
        }
        for index in bits(neighbors) {
            visit(NEIGHBORS[cell][index].with_digit(if index < 9 { 0 } else { digit }));
        }
    }

    /// Visits what a candidate that is off turns on, each with the unit in which it is the last
    /// candidate. The order is its cell if `in_cell`, then its box, row and column if `in_houses`.
    #[inline]
    pub fn turned_on(
        &self,
        off: Statement,
        in_cell: bool,
        in_houses: bool,
        mut visit: impl FnMut(Statement, Unit),
    ) {
        let cell = off.cell();
        let digit = off.digit();
        let houses = HOUSES_OF[cell];
        // This keeps a mask of one bit and clears any other, without a branch.
        let if_last = |others: u16, is_wanted: bool| {
            u64::from(others) * u64::from(is_wanted & !has_several(others))
        };
        let mut neighbors = if_last(self.cells[cell] & !(1 << digit), in_cell);
        for (index, (house, place)) in houses.into_iter().enumerate() {
            let others = self.places[usize::from(house)][digit] & !(1 << place);
            neighbors |= if_last(others, in_houses) << (9 * index + 9);
        }
        for index in bits(neighbors) {
            let on = NEIGHBORS[cell][index].opposite();
            if index < 9 {
                visit(on, Unit::Cell(cell as u8));
            } else {
                let (house, _) = houses[index / 9 - 1];
                visit(on.with_digit(digit), Unit::house(house.into(), digit));
            }
        }
    }

    /// What a nested chain removes by proving a statement. A candidate that is on removes only the
    /// rest of its cell.
    pub fn removed_by(&self, statement: Statement) -> Vec<Statement> {
        if statement.is_on() {
            let others = self.cells[statement.cell()] & !(1 << statement.digit());
            Unit::Cell(statement.cell() as u8).offs(others).collect()
        } else {
            vec![statement]
        }
    }

    /// The statement that it is on, for each candidate of the cells that have several, in order.
    pub fn open_candidates(&self) -> impl Iterator<Item = Statement> {
        let cells = (0..81).filter(|&cell| !is_single(self.cells[cell]));
        cells.flat_map(|cell| bits(self.cells[cell]).map(move |digit| Statement::on(cell, digit)))
    }
}
