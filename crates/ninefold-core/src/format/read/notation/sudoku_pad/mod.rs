//! Links of SudokuPad, whose first letters tell what follows.

mod native;

use super::common::nine_by_nine;
use super::signature::Notation;
use super::{f_puzzles, short_code};
use crate::format::read::Reading;
use crate::format::read::link::Link;
use crate::rules::{Rule, RuleKind};

const SITES: [&str; 2] = ["sudokupad.app", "crackingthecryptic.com"];

/// A short link has only the name of its puzzle. An id that is longer than this holds the puzzle.
const LONGEST_NAME: usize = 60;

/// No short code of 81 cells has fewer characters.
const SHORTEST_CODE: usize = 14;

pub(super) struct SudokuPad;

impl Notation for SudokuPad {
    fn link(&self, link: &Link) -> Option<Reading> {
        if !SITES.iter().any(|site| link.site.ends_with(site)) {
            return None;
        }
        let id = link.parameter("puzzleid").unwrap_or_else(|| link.path());
        let id = id.strip_prefix("sudoku/").unwrap_or(&id);
        if let Some(payload) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
            return Some(f_puzzles::unpack(payload));
        }
        if let Some(payload) = id.strip_prefix("scl").or(id.strip_prefix("ctc"))
            && id.len() > LONGEST_NAME
        {
            return Some(native::unpack(payload));
        }
        if let Some(code) = id.strip_prefix("scf")
            && code.len() >= SHORTEST_CODE
        {
            return Some(short_classic(code));
        }
        match id.len() {
            0 => None,
            1..=LONGEST_NAME => Some(Err(Link::only_a_name())),
            _ => Some(Err(Link::unknown_compression())),
        }
    }
}

/// The short code of the cells, followed by a letter for each further rule.
fn short_classic(code: &str) -> Reading {
    let (cells, letters) = short_code::expand(code);
    if cells.len() != 81 || !matches!(letters, "" | "x" | "w" | "xw" | "wx") {
        return Err(Link::damaged());
    }
    let kind = |letter| if letter == 'x' { RuleKind::DIAGONAL } else { RuleKind::WINDOKU };
    nine_by_nine(&cells)?.with_rules(letters.chars().map(kind).map(Rule::new))
}
