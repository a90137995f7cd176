//! Cells, digits, and a digit in a cell.

use std::cmp::Ordering;
use std::fmt;

use crate::Alphabet;

/// The most rows, columns and digits that a grid can have.
pub const LARGEST_SIZE: usize = 25;

/// A square of the grid. It displays as `r1c2`, and sorts in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(
    // The cells of a 9x9 grid are numbered first, so that there a cell is its own index.
    u16,
);

impl Cell {
    /// The cell in this row and column, both counted from 1, if a supported grid has one.
    /// That is up to 25.
    pub fn new(row: usize, column: usize) -> Option<Cell> {
        let valid = (1..=LARGEST_SIZE).contains(&row) && (1..=LARGEST_SIZE).contains(&column);
        valid.then(|| Cell::at(row - 1, column - 1))
    }

    /// The row, counted from 1 at the top.
    pub fn row(self) -> usize {
        self.row_index() + 1
    }

    /// The column, counted from 1 at the left.
    pub fn column(self) -> usize {
        self.column_index() + 1
    }
}

#[doc(hidden)]
impl Cell {
    /// The cells of a grid of this size, in reading order.
    #[inline]
    pub fn all_in(size: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..size * size).map(move |index| Cell::from_index_in(size, index))
    }

    /// The cell in this row and column, both counted from 0.
    #[inline]
    pub const fn at(row_index: usize, column_index: usize) -> Cell {
        let number = if row_index < 9 && column_index < 9 {
            9 * row_index + column_index
        } else {
            81 + LARGEST_SIZE * row_index + column_index
        };
        Cell(number as u16)
    }

    /// The cell at this place in reading order, from 0, in a grid of this size.
    #[inline]
    pub const fn from_index_in(size: usize, index: usize) -> Cell {
        if size == 9 { Cell(index as u16) } else { Cell::at(index / size, index % size) }
    }

    /// Its place in reading order, from 0, in a grid of this size that has it.
    #[inline]
    pub const fn index_in(self, size: usize) -> usize {
        if size == 9 { self.0 as usize } else { size * self.row_index() + self.column_index() }
    }

    /// Whether a grid of this size has it.
    #[inline]
    pub const fn is_in(self, size: usize) -> bool {
        if size == 9 { self.0 < 81 } else { self.row_index() < size && self.column_index() < size }
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row_index(self) -> usize {
        let number = self.0 as usize;
        if number < 81 { number / 9 } else { (number - 81) / LARGEST_SIZE }
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn column_index(self) -> usize {
        let number = self.0 as usize;
        if number < 81 { number % 9 } else { (number - 81) % LARGEST_SIZE }
    }

    /// How many rows down and columns to the right another cell lies.
    #[inline]
    pub fn offset_to(self, other: Cell) -> (isize, isize) {
        (
            other.row() as isize - self.row() as isize,
            other.column() as isize - self.column() as isize,
        )
    }

    /// Whether the two share an edge.
    #[inline]
    pub fn borders(self, other: Cell) -> bool {
        let (down, right) = self.offset_to(other);
        down.abs() + right.abs() == 1
    }

    /// Whether the two are the same, or share an edge or a corner.
    pub fn touches(self, other: Cell) -> bool {
        let (down, right) = self.offset_to(other);
        down.abs() <= 1 && right.abs() <= 1
    }

    /// The cells that share an edge with it, in reading order.
    #[inline]
    pub fn neighbors(self, size: usize) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |step| self.moved(step, size))
    }

    /// Itself and the cells beyond it in one direction, to the edge of the grid.
    pub fn ray(self, step: (isize, isize), size: usize) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self), move |cell| cell.moved(step, size))
    }

    /// The cell so many rows down and columns to the right, if a grid of this size has it.
    #[inline]
    pub fn moved(self, (down, right): (isize, isize), size: usize) -> Option<Cell> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        Cell::new(row, column).filter(|cell| cell.is_in(size))
    }
}

impl Ord for Cell {
    #[inline]
    fn cmp(&self, other: &Cell) -> Ordering {
        let size = if self.is_in(9) && other.is_in(9) { 9 } else { LARGEST_SIZE };
        self.index_in(size).cmp(&other.index_in(size))
    }
}

impl PartialOrd for Cell {
    #[inline]
    fn partial_cmp(&self, other: &Cell) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit from 1 to 25. It displays in the [alphabet in use](Alphabet::in_use).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digits of a grid of this size.
    #[inline]
    pub fn up_to(size: usize) -> impl Iterator<Item = Digit> + Clone {
        (0..size as u8).map(Digit)
    }

    /// The digit with this value, unless that is 0 or too high.
    #[inline]
    pub fn new(value: u8) -> Option<Digit> {
        (1..=LARGEST_SIZE as u8).contains(&value).then(|| Digit(value - 1))
    }

    /// The digit whose value is one more than this.
    #[inline]
    pub const fn from_index(index: usize) -> Digit {
        debug_assert!(index < LARGEST_SIZE);
        Digit(index as u8)
    }

    /// One less than its value.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its value, from 1.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(Alphabet::in_use().name(*self))
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell: one that is possible, placed or removed. It displays as `5 in r1c2`, and the
/// JSON calls it a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    #[doc(hidden)]
    pub cell: Cell,
    #[doc(hidden)]
    pub digit: Digit,
}

impl Candidate {
    /// The cell.
    #[inline]
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The digit, from 1.
    #[inline]
    pub fn digit(self) -> u8 {
        self.digit.value()
    }
}

#[doc(hidden)]
impl Candidate {
    /// This digit in this cell.
    pub const fn new(cell: Cell, digit: Digit) -> Candidate {
        Candidate { cell, digit }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
