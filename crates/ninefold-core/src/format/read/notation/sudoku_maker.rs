//! Sudoku Maker's links, on any host, and its JSON or its compressed JSON alone.

use ninefold_sheet::sudoku_maker::{self, SIGNATURE};
use ninefold_syntax::address::percent_decoded;
use ninefold_syntax::json::Object;

use super::signature::Notation;
use crate::format::Format;
use crate::format::read::link::Link;
use crate::format::read::{Reading, sheets};

pub(super) struct SudokuMaker;

impl Notation for SudokuMaker {
    fn word(&self, word: &str) -> Option<Reading> {
        word.starts_with(SIGNATURE).then(|| unpack(&percent_decoded(word)))?
    }

    fn link(&self, link: &Link) -> Option<Reading> {
        let payload = link.parameter("puzzle")?;
        if link.site.ends_with("sudokumaker.app") {
            unpack(&payload).or_else(|| Some(Err(Link::damaged())))
        } else {
            payload.starts_with(SIGNATURE).then(|| unpack(&payload))?
        }
    }

    fn object(&self, object: &Object) -> Option<Reading> {
        sudoku_maker::read(object).map(|sheet| sheets::record(sheet?, Format::Rules))
    }
}

fn unpack(payload: &str) -> Option<Reading> {
    sudoku_maker::unpack(payload).map(|sheet| sheets::record(sheet?, Format::Rules))
}
