//! Links of Sudoku Exchange: 81 digits, or a short code.

use super::{Notation, nine_by_nine, short_code};
use crate::format::read::syntax::Link;
use crate::format::read::{ReadError, Reading};

pub(super) struct SudokuExchange;

impl Notation for SudokuExchange {
    fn link(&self, link: &Link) -> Option<Reading> {
        let board = link.parameter("s").filter(|_| link.site == "sudokuexchange.com")?;
        if board.len() >= 81 || !board.contains(char::is_alphabetic) {
            return Some(nine_by_nine(&board));
        }
        Some(match short_code::expand(&board) {
            (cells, "") if cells.len() == 81 => nine_by_nine(&cells),
            _ => Err(ReadError::link("this link is damaged or cut short")),
        })
    }
}
