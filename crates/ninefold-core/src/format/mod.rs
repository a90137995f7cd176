//! Reading and writing puzzles as text.

mod f_puzzles_keys;
pub mod json;
mod read;
mod sukaku;
mod write;

use std::fmt;
use std::str::FromStr;

pub use json::{Status, VARIANT_FORMAT, json_line};
pub use ninefold_syntax::spreadsheet;
pub use read::lines;
pub use read::{
    BinaryReader, Interpretation, Interpreter, Judge, Place, ReadError, ReadErrorKind, Record,
    TextReader,
};
pub use sukaku::sukaku;
pub use write::{WriteError, rules_field, solution_text, text_to_correct};

/// A way to write a puzzle down. Each is both read and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Every cell on one line, `.` for a blank.
    Line,
    /// A line for each row, `.` for a blank.
    Grid,
    /// A line for each row, with spaces between the numbers and `0` for a blank.
    Spaced,
    /// A spaced grid with rules between the boxes, `.` for a blank.
    Boxed,
    /// A line for each given: box column, box row, column in box, row in box, digit.
    Cells,
    /// A framed grid of pencil marks.
    Marks,
    /// One line with a place for every candidate, `.` where it is absent.
    Sukaku,
    /// A HoDoKu library line, which keeps givens, entries and marks apart.
    Hodoku,
    /// A header, and a puzzle in each row.
    Csv,
    /// One JSON object, which keeps givens, entries and marks apart.
    Json,
    /// A grid, and under it a line for each further rule.
    Rules,
    /// One line of the Interactive Sudoku Solver's text, up to 16x16.
    Iss,
    /// A link that f-puzzles and SudokuPad open, which keeps givens, entries and marks apart.
    FPuzzles,
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Format> {
        use Format::*;
        [Line, Grid, Spaced, Boxed, Cells, Marks, Sukaku, Hodoku, Csv, Json, Rules, Iss, FPuzzles]
            .into_iter()
    }

    /// The name that the command line and [`FromStr`] know it by.
    pub fn name(self) -> &'static str {
        match self {
            Format::Line => "line",
            Format::Grid => "grid",
            Format::Spaced => "spaced",
            Format::Boxed => "boxed",
            Format::Cells => "cells",
            Format::Marks => "marks",
            Format::Sukaku => "sukaku",
            Format::Hodoku => "hodoku",
            Format::Csv => "csv",
            Format::Json => "json",
            Format::Rules => "rules",
            Format::Iss => "iss",
            Format::FPuzzles => "fpuzzles",
        }
    }

    /// Whether it has a place for pencil marks.
    pub fn keeps_marks(self) -> bool {
        matches!(self, Format::Marks | Format::Sukaku | Format::Iss) || self.keeps_entries()
    }

    /// Whether it tells a player's entries from the givens.
    pub fn keeps_entries(self) -> bool {
        matches!(self, Format::Hodoku | Format::Json | Format::FPuzzles)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Format, UnknownFormat> {
        let known = Format::all().find(|format| format.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| UnknownFormat(name.to_owned()))
    }
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format `{0}`; the formats are {names}", names = Format::all().map(Format::name).collect::<Vec<_>>().join(", "))]
pub struct UnknownFormat(String);
