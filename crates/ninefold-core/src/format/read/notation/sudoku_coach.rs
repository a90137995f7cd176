//! Links of sudoku.coach.

use super::common::digits;
use super::signature::Notation;
use crate::format::read::Reading;
use crate::format::read::link::Link;

pub(super) struct SudokuCoach;

impl Notation for SudokuCoach {
    fn link(&self, link: &Link) -> Option<Reading> {
        if link.site != "sudoku.coach" {
            return None;
        }
        let path = link.path();
        match Vec::from_iter(path.split('/'))[..] {
            [.., "s", _] => Some(Err(Link::only_a_name())),
            [.., board] if board.starts_with("SCv") => Some(Err(Link::unknown_compression())),
            [.., "play" | "solver", board] => Some(digits(board)),
            _ => None,
        }
    }
}
