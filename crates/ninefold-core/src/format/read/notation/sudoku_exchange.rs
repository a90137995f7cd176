//! Links of Sudoku Exchange: 81 digits, or a short code.

use ninefold_sheet::sudoku_pad;

use super::common::nine_by_nine;
use super::signature::Notation;
use crate::format::read::Reading;
use crate::format::read::link::Link;

pub(super) struct SudokuExchange;

impl Notation for SudokuExchange {
    fn link(&self, link: &Link) -> Option<Reading> {
        let board = link.parameter("s").filter(|_| link.site == "sudokuexchange.com")?;
        if board.len() >= 81 || !board.contains(char::is_alphabetic) {
            return Some(nine_by_nine(&board));
        }
        Some(match sudoku_pad::expand(&board) {
            (cells, "") if cells.len() == 81 => nine_by_nine(&cells),
            _ => Err(Link::damaged()),
        })
    }
}
