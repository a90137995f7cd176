//! Makes a 9x9 of 81 characters.

use ninefold_base::Digit;
use ninefold_base::classic::ClassicDigit;
use ninefold_syntax::symbols::{is_blank, is_cell, odd_blank};

use super::ReadError;
use crate::model::Grid;

/// Reads exactly 81 cells, each given with its column.
pub(super) fn of_cells(
    cells: impl Iterator<Item = (char, usize)> + Clone,
) -> Result<Grid, ReadError> {
    let stray = cells.clone().find(|&(symbol, _)| !is_cell(symbol));
    let blanks = cells.clone().take(81).filter(|&(symbol, _)| is_blank(symbol));
    if let Some((symbol, column)) = stray.or_else(|| odd_blank(blanks)) {
        return Err(ReadError::stray(symbol).at_column(column));
    }
    let count = cells.clone().count();
    if count != 81 {
        // The error points at the first cell too many, or else at the last cell.
        let column = cells.take(81 + 1).last().map_or(1, |(_, column)| column);
        return Err(ReadError::cell_count(count, 81).at_column(column));
    }
    let mut digits = [0; 81];
    for (digit, (symbol, _)) in digits.iter_mut().zip(cells) {
        *digit = Digit::from_char(symbol).map_or(0, Digit::value);
    }
    Ok(Grid::classic(digits))
}

/// The grid of a text that is exactly 81 digits and dots.
#[inline]
pub(super) fn of_plain_text(text: &str) -> Option<Grid> {
    plain_grid(text.as_bytes().try_into().ok()?)
}

/// The grid of 81 bytes that are all digits or dots. Neither loop exits early, so that both vectorise.
#[inline]
pub(super) fn plain_grid(bytes: &[u8; 81]) -> Option<Grid> {
    let mut digits = [0; 81];
    for (digit, &byte) in digits.iter_mut().zip(bytes) {
        *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    (digits.iter().fold(0, |highest, &digit| digit.max(highest)) <= 9)
        .then_some(Grid::classic(digits))
}
