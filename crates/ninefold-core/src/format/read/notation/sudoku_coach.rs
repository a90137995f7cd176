//! Links of sudoku.coach.

use super::{Notation, digits};
use crate::format::read::Reading;
use crate::format::read::syntax::Link;

pub(super) struct SudokuCoach;

impl Notation for SudokuCoach {
    fn link(&self, link: &Link) -> Option<Reading> {
        let path = Some(link.path()).filter(|_| link.site == "sudoku.coach")?;
        Some(match Vec::from_iter(path.rsplit('/'))[..] {
            [_, "s", ..] => Err(Link::only_a_name()),
            [board, ..] if board.starts_with("SCv") => Err(Link::unknown_compression()),
            [board, "play" | "solver", ..] => digits(board),
            _ => return None,
        })
    }
}
