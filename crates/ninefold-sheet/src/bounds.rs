//! What every notation checks of the size of its grid, and of the numbers that stand for its digits.

use ninefold_base::{Digit, LARGEST_SIZE};

use crate::error::SheetError;

pub(crate) const SMALLEST_SIZE: usize = 4;

/// The size of a grid with so many rows and columns, if a Sudoku can have that.
pub(crate) fn supported_size(rows: usize, columns: usize) -> Result<usize, SheetError> {
    if rows == columns && (SMALLEST_SIZE..=LARGEST_SIZE).contains(&rows) {
        Ok(rows)
    } else {
        Err(SheetError::OtherSize { rows, columns })
    }
}

/// The digit with this value, if a grid of this size has it.
pub(crate) fn digit_in(size: usize, value: u64) -> Option<Digit> {
    Digit::new(u8::try_from(value).ok()?).filter(|digit| digit.index() < size)
}
