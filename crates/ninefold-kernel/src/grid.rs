//! One grid by itself, with its cells side by side.

use crate::types::{Digits, Start};

pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// The 81 cells, rounded up to whole vectors of any width.
pub(crate) const PADDED: usize = 96;

/// Each cell's candidates, and then zeros.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Grid(pub [u16; PADDED]);

// The compiler vectorises these loops.
impl Grid {
    pub const EMPTY: Grid = Grid([0; PADDED]);

    #[inline(always)]
    pub fn load(&mut self, start: Start) {
        match start {
            Start::Digits(digits) => {
                for (cell, digit) in self.0.iter_mut().zip(digits) {
                    let bit = (1u32 << (digit & 15) >> 1) as u16 & ALL_DIGITS;
                    *cell = if bit == 0 { ALL_DIGITS } else { bit };
                }
            }
            Start::Candidates(candidates) => {
                for (cell, candidates) in self.0.iter_mut().zip(candidates) {
                    *cell = candidates & ALL_DIGITS;
                }
            }
        }
    }

    /// Writes the digit of each cell. The grid must be solved.
    #[inline(always)]
    pub fn write_digits(&self, digits: &mut Digits) {
        for (digit, &bit) in digits.iter_mut().zip(&self.0) {
            // This finds the index of the bit with no branch. Each mask holds the bits whose
            // index includes 1, 2, 4 or 8, and `min` turns a hit into that value.
            *digit = (1
                + (bit & 0xaa).min(1)
                + (bit & 0xcc).min(2)
                + (bit & 0xf0).min(4)
                + (bit & 0x100).min(8)) as u8;
        }
    }
}
