//! The candidates of every cell of a grid.

use std::ops::{Index, IndexMut};

use ninefold_base::classic::{NINE_DIGITS, SEATS};
use ninefold_base::{Candidate, Cell, Digit, DigitSet};

use super::Grid;

/// The digits that each cell may still hold. A filled cell has its one digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    size: usize,
    /// In reading order.
    digits: Box<[DigitSet]>,
}

impl Marks {
    /// The marks that a function gives for each cell of a grid of this size.
    pub fn from_fn(size: usize, digits: impl FnMut(Cell) -> DigitSet) -> Marks {
        Marks { size, digits: Cell::all_in(size).map(digits).collect() }
    }

    /// What the filled cells alone leave possible: the digits that no peer has.
    pub fn plain(grid: &Grid) -> Marks {
        let or_filled = |cell, left| grid.digit(cell).map_or(left, DigitSet::of);
        if let Some(values) = grid.as_classic() {
            let mut taken = [DigitSet::EMPTY; 27];
            for (&value, seats) in values.iter().zip(&SEATS) {
                let digit = Digit::new(value).map_or(DigitSet::EMPTY, DigitSet::of);
                for seat in seats {
                    taken[seat.house.number()] |= digit;
                }
            }
            return Marks::from_fn(9, |cell| {
                let seen = SEATS[cell.index_in(9)].iter().map(|seat| taken[seat.house.number()]);
                or_filled(cell, NINE_DIGITS - seen.collect())
            });
        }
        let mut left = Marks::from_fn(grid.size(), |_| DigitSet::up_to(grid.size()));
        for cells in grid.rules().layout().all_different() {
            let taken: DigitSet = cells.iter().filter_map(|&cell| grid.digit(cell)).collect();
            for &cell in cells {
                left[cell] -= taken;
            }
        }
        Marks::from_fn(grid.size(), |cell| or_filled(cell, left[cell]))
    }

    /// The digits of each cell, in reading order.
    #[inline]
    pub fn as_slice(&self) -> &[DigitSet] {
        &self.digits
    }

    /// The marks of a 9x9, as the bit masks that the kernel takes.
    pub fn to_masks(&self) -> [u16; 81] {
        std::array::from_fn(|index| self.digits[index].bits() as u16)
    }

    /// The marks of a 9x9, from the kernel's bit masks.
    pub fn of_masks(masks: &[u16; 81]) -> Marks {
        masks.iter().map(|&mask| DigitSet::from_bits(mask.into())).collect()
    }

    /// The number of rows.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cells of its grid, in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all_in(self.size)
    }

    /// Every candidate, by cell and then by digit.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.cells().flat_map(|cell| self.candidates_in(cell))
    }

    /// The candidates of one cell.
    #[inline]
    pub fn candidates_in(&self, cell: Cell) -> impl Iterator<Item = Candidate> + Clone + use<> {
        self[cell].iter().map(move |digit| Candidate::new(cell, digit))
    }

    /// The cells that have one digit, each with that digit.
    pub fn singles(&self) -> impl Iterator<Item = Candidate> {
        self.cells().filter_map(|cell| Some(Candidate::new(cell, self[cell].single()?)))
    }

    /// Leaves a cell no other digits, and tells whether it still has one.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> bool {
        self[cell] &= digits;
        !self[cell].is_empty()
    }

    /// Whether a cell is not down to exactly one digit.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self[cell].single().is_none()
    }

    /// Gives these cells the digits that they have in other marks.
    #[inline]
    pub fn copy_cells(&mut self, from: &Marks, cells: &[Cell]) {
        for &cell in cells {
            self[cell] = from[cell];
        }
    }

    /// The candidates of these cells that narrower marks lack.
    pub fn lost_in(&self, narrower: &Marks, cells: &[Cell]) -> Vec<Candidate> {
        let mut lost = Vec::new();
        for &cell in cells {
            let digits = self[cell] - narrower[cell];
            lost.extend(digits.iter().map(|digit| Candidate::new(cell, digit)));
        }
        lost
    }
}

/// The sets must be as many as the cells of a square.
impl FromIterator<DigitSet> for Marks {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(digits: I) -> Marks {
        let digits = Box::<[DigitSet]>::from_iter(digits);
        Marks { size: digits.len().isqrt(), digits }
    }
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.digits[cell.index_in(self.size)]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.digits[cell.index_in(self.size)]
    }
}
