//! Links of SudokuPad, whose first letters tell what follows.

mod native;
mod zipped;

use super::{Notation, f_puzzles, nine_by_nine, short_code};
use crate::format::read::Reading;
use crate::format::read::syntax::Link;
use crate::rules::{Rule, RuleKind};

/// Anything longer holds a puzzle.
const LONGEST_NAME: usize = 60;

pub(super) struct SudokuPad;

impl Notation for SudokuPad {
    fn link(&self, link: &Link) -> Option<Reading> {
        if !["sudokupad.app", "crackingthecryptic.com"].iter().any(|site| link.site.ends_with(site))
        {
            return None;
        }
        let id = link.parameter("puzzleid").unwrap_or_else(|| link.path());
        let id = id.strip_prefix("sudoku/").unwrap_or(&id);
        if let Some(payload) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
            return Some(f_puzzles::unpack(payload));
        }
        if let Some(payload) =
            id.strip_prefix("scl").or(id.strip_prefix("ctc")).filter(|_| id.len() > LONGEST_NAME)
        {
            return Some(native::unpack(payload));
        }
        let classic = id.strip_prefix("scf").and_then(short_classic);
        classic.or(match id.len() {
            0 => None,
            1..=LONGEST_NAME => Some(Err(Link::only_a_name())),
            _ => Some(Err(Link::unknown_compression())),
        })
    }
}

/// Letters after the last cell are rules. `None` if it is as short as a name.
fn short_classic(code: &str) -> Option<Reading> {
    let (cells, rules) = short_code::expand(code);
    Some(match rules {
        _ if code.len() < 14 => return None,
        "" | "x" | "w" | "xw" | "wx" if cells.len() == 81 => {
            let rule = |letter| {
                Rule::new(if letter == 'x' { RuleKind::DIAGONAL } else { RuleKind::WINDOKU })
            };
            nine_by_nine(&cells).and_then(|record| record.ruled(rules.chars().map(rule)))
        }
        _ => Err(Link::damaged()),
    })
}
