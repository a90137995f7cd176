//! One grid as a set of places for each digit.
//!
//! A digit is a word for each band, and a band is three rows, ten bits apart:
//!
//! ```text
//! bit   29 28 ...... 20  19 18 ...... 10   9  8 ....... 0
//!        g c9 ...... c1   g c9 ...... c1   g c9 ...... c1
//!           third row        second row        first row
//! ```
//!
//! The *guard* bit `g` is clear between operations. It catches a row's carry or lends its borrow, so
//! one addition or subtraction tests all three rows.

use crate::cells::{Cells, places_of_digits};
use crate::grid::Grid;
use crate::types::Digits;
use crate::vector::Vector;
use crate::words::Words;

/// Multiplying the bits of a row by this copies them into all three rows.
pub(super) const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
pub(super) const ALL_CELLS: u32 = 0x1ff * EACH_ROW;
pub(super) const GUARDS: u32 = 0x200 * EACH_ROW;

/// The places of the nine digits, in `N` vectors. If those have room for a tenth, it has no places.
#[derive(Clone, Copy)]
pub(super) struct Places<W, const N: usize>(pub [W; N]);

impl<W: Words, const N: usize> Places<W, N> {
    #[inline(always)]
    pub fn of<V: Vector>(grid: &Grid) -> Self {
        let mut vectors = [W::bands(0); N];
        for (words, cells) in
            W::digits_mut(&mut vectors).iter_mut().zip(places_of_digits::<V>(grid))
        {
            *words = [cells as u32, (cells >> 27) as u32, (cells >> 54) as u32, 0];
        }
        for rows in &mut vectors {
            *rows = (*rows & W::bands(0x1ff))
                | (rows.shift_up::<1>() & W::bands(0x1ff << 10))
                | (rows.shift_up::<2>() & W::bands(0x1ff << 20));
        }
        Places(vectors)
    }

    #[inline(always)]
    pub fn digits(&self) -> &[[u32; 4]] {
        &W::digits(&self.0)[..9]
    }

    #[inline(always)]
    pub fn write_grid(&self, grid: &mut Grid) {
        *grid = Grid::EMPTY;
        for (digit, words) in self.digits().iter().enumerate() {
            for (row, cells) in grid.0.as_chunks_mut::<9>().0[..9].iter_mut().enumerate() {
                let places = (words[row / 3] >> (row % 3 * 10)) as u16;
                for (column, cell) in cells.iter_mut().enumerate() {
                    *cell |= u16::from(places & 1 << column != 0) << digit;
                }
            }
        }
    }

    /// Writes the digit of each cell. The grid must be solved.
    #[inline(always)]
    pub fn write_digits(&self, solution: &mut Digits) {
        // The last row starts at 72 and a word has up to 32 zeros, so no index needs a bounds check.
        let mut digits = [0; 72 + 33];
        for (digit, words) in (1..).zip(self.digits()) {
            for row in 0..9 {
                let column = (words[row / 3] >> (row % 3 * 10)).trailing_zeros();
                digits[9 * row + column as usize] = digit;
            }
        }
        solution.copy_from_slice(&digits[..81]);
    }
}

/// Converts a set of cells to this layout.
pub(super) const fn band_words(cells: Cells) -> [u32; 3] {
    let mut words = [0; 3];
    let mut row = 0;
    while row < 9 {
        words[row / 3] |= ((cells >> (9 * row)) as u32 & 0x1ff) << (row % 3 * 10);
        row += 1;
    }
    words
}
