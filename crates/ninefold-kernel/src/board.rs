//! The grids in the lanes, and the copying of one grid into or out of a lane.

use crate::vector::Vector;
use crate::{CELLS, Digits, Start};

pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// One grid's candidates side by side, padded with zeros to whole vectors.
pub(crate) type Flat = [u16; 96];

/// A vector for each cell, with that cell's candidates for one grid in each lane.
pub(crate) struct Board<V>(pub [V; CELLS]);

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Board([V::splat(0); CELLS])
    }

    #[inline(always)]
    pub fn lane(&self, index: usize) -> Lane<'_, V> {
        Lane { board: self, index: index % V::LANES }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, cell: usize, candidates: u16) {
        self.0[cell].lanes_mut()[lane % V::LANES] = candidates;
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, start: Start) {
        match start {
            Start::Digits(digits) => {
                for (cell, &digit) in digits.iter().enumerate() {
                    self.set(lane, cell, CANDIDATES_OF_DIGIT[usize::from(digit)]);
                }
            }
            Start::Candidates(candidates) => {
                for (cell, &candidates) in candidates.iter().enumerate() {
                    self.set(lane, cell, candidates & ALL_DIGITS);
                }
            }
        }
    }

    #[inline(always)]
    pub fn restore(&mut self, lane: usize, saved: &Flat) {
        for (cell, &candidates) in saved[..CELLS].iter().enumerate() {
            self.set(lane, cell, candidates);
        }
    }
}

/// Covers every byte, which spares a bounds check.
static CANDIDATES_OF_DIGIT: [u16; 256] = {
    let mut table = [ALL_DIGITS; 256];
    let mut digit = 1;
    while digit <= 9 {
        table[digit] = 1 << (digit - 1);
        digit += 1;
    }
    table
};

/// The grid in one lane.
pub(crate) struct Lane<'a, V> {
    board: &'a Board<V>,
    index: usize,
}

impl<V: Vector> Lane<'_, V> {
    #[inline(always)]
    pub fn save(&self, saved: &mut Flat) {
        for (candidates, cell) in saved.iter_mut().zip(&self.board.0) {
            *candidates = cell.lanes()[self.index];
        }
    }

    /// The lane must be solved.
    #[inline(always)]
    pub fn write_digits(&self, digits: &mut Digits) {
        for (digit, cell) in digits.iter_mut().zip(&self.board.0) {
            *digit = (u32::from(cell.lanes()[self.index]) << 1).trailing_zeros() as u8;
        }
    }
}
