//! Why another program's text could not be taken apart.

use std::fmt;

/// A fault in a saved game or a code. Each reason is worded for the user, and starts in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameError {
    /// A part of it is wrong, and the reason names that part.
    Malformed(String),
    /// This character stands where a digit or a blank should.
    Stray(char),
    /// Its grid has too many cells, or too few.
    CellCount {
        /// How many it has.
        count: usize,
        /// How many its size needs.
        expected: usize,
    },
    /// It is over a limit on its size.
    TooLarge(&'static str),
    /// Its grid has this many rows, and no Sudoku of that size is supported.
    OtherSize(usize),
    /// It has a rule of this name, which is not supported.
    Variant(String),
    /// It is no Sudoku, and the reason says what it is.
    OtherPuzzle(String),
}

impl GameError {
    pub(crate) fn malformed(reason: impl Into<String>) -> GameError {
        GameError::Malformed(reason.into())
    }

    pub(crate) fn variant(rule: impl fmt::Display) -> GameError {
        GameError::Variant(rule.to_string())
    }
}
