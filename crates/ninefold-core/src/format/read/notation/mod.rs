//! The formats that announce themselves by a signature: a site's name, a field, a root element.
//!
//! Each has a [`Notation`], and a line in [`NOTATIONS`]. The fields of `own_json` and
//! `data_set` hold puzzles in any other format, so `parser` calls those two itself.

pub(super) mod common;
pub(super) mod data_set;
mod f_puzzles;
pub(super) mod games;
mod gnome;
mod hodoku;
mod ipuz;
pub(super) mod iss;
mod libre_sudoku;
mod other_sites;
pub(super) mod own_json;
mod penpa;
mod puzz_link;
mod signature;
mod sudoku_coach;
mod sudoku_exchange;
mod sudoku_maker;
mod sudoku_pad;
mod sumo_cue;

pub(super) use ninefold_foreign::forum_killer::ends_in_killer;
use ninefold_syntax::json::{Fields, Object};
pub(super) use signature::GameReader;
use signature::Notation;

use super::Reading;
use super::link::Link;

/// The first that knows a text reads it. `OtherSites` refuses links of any site, so it stays last.
static NOTATIONS: &[&dyn Notation] = &[
    &hodoku::Hodoku,
    &ipuz::Ipuz,
    &f_puzzles::FPuzzles,
    &games::ForumKiller,
    &gnome::Gnome,
    &iss::Iss,
    &games::KSudoku,
    &libre_sudoku::LibreSudoku,
    &games::OpenSudoku,
    &games::Solo,
    &penpa::Penpa,
    &puzz_link::PuzzLink,
    &sudoku_coach::SudokuCoach,
    &sudoku_exchange::SudokuExchange,
    &sudoku_maker::SudokuMaker,
    &sudoku_pad::SudokuPad,
    &games::SudokuWiki,
    &sumo_cue::SumoCue,
    &other_sites::OtherSites,
];

pub(super) fn line(line: &str) -> Option<Reading> {
    NOTATIONS.iter().find_map(|notation| notation.line(line))
}

pub(super) fn word(word: &str) -> Option<Reading> {
    NOTATIONS.iter().find_map(|notation| notation.word(word))
}

pub(super) fn link(link: &Link) -> Option<Reading> {
    NOTATIONS.iter().find_map(|notation| notation.link(link))
}

pub(super) fn collection(fields: &Fields) -> Option<Vec<Reading>> {
    NOTATIONS.iter().find_map(|notation| notation.collection(fields))
}

pub(super) fn object(object: &Object) -> Option<Reading> {
    NOTATIONS.iter().find_map(|notation| notation.object(object))
}

pub(super) fn xml(root: &str) -> Option<GameReader> {
    NOTATIONS.iter().find_map(|notation| notation.xml(root))
}
