//! Why a record could not be read.

use std::fmt;

use crate::rules::{RuleError, Rules};

/// A record, or a whole input, that could not be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<u64>,
    column: Option<usize>,
    reason: String,
    may_be_classic: bool,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Something that is nearly a puzzle, or can be read in two ways.
    Malformed,
    /// A Sudoku of a size that is not supported.
    OtherSize,
    /// A Sudoku with rules that are not supported or not stated, or another kind of puzzle.
    Variant,
    /// A link that holds no puzzle, or holds it in a form that is not supported.
    Link,
    /// A binary file, or a picture that cannot be decoded.
    Binary,
    /// A record past a limit on its size or nesting.
    TooLarge,
    /// Input with no puzzle in it.
    NoPuzzle,
    /// The input itself failed.
    Io,
    /// A picture whose reading is not sure.
    Picture,
}

impl ReadError {
    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line of the fault, from 1, unless it concerns the whole input.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The character in that line, from 1, where one is to blame.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Whether the puzzle was refused only because words beside it name a variant, so that
    /// [`Reader::classic`](crate::format::Reader::classic) would read it.
    pub fn may_be_classic(&self) -> bool {
        self.may_be_classic
    }

    pub(super) fn malformed(reason: impl Into<String>) -> ReadError {
        ReadError::new(ReadErrorKind::Malformed, reason)
    }

    pub(super) fn link(reason: &str) -> ReadError {
        ReadError::new(ReadErrorKind::Link, reason)
    }

    pub(super) fn too_large(reason: &str) -> ReadError {
        ReadError::new(ReadErrorKind::TooLarge, reason)
    }

    pub(super) fn hodoku_solution() -> ReadError {
        ReadError::new(
            ReadErrorKind::Binary,
            "this is HoDoKu's .hsol file, which is not supported; in HoDoKu, choose Edit and Copy \
             Library, and paste that line",
        )
    }

    pub(super) fn no_puzzle() -> ReadError {
        ReadError::new(ReadErrorKind::NoPuzzle, "there is no puzzle in this input")
    }

    pub(super) fn other_size(side: usize) -> ReadError {
        let reason = format!("this is a {side}x{side} puzzle; the sizes are 4x4 to 25x25");
        ReadError::new(ReadErrorKind::OtherSize, reason)
    }

    pub(super) fn variant(rules: impl fmt::Display) -> ReadError {
        let reason = format!("this puzzle has variant rules that are not supported ({rules})");
        ReadError::new(ReadErrorKind::Variant, reason)
    }

    /// For rules that only words vouch for.
    pub(super) fn named_variant(evidence: &str) -> ReadError {
        let reason = format!(
            "this puzzle seems to have variant rules that it does not state ({evidence}). Write them under the grid, or give them with --rules. If it is classic, use the option --classic"
        );
        ReadError { may_be_classic: true, ..ReadError::new(ReadErrorKind::Variant, reason) }
    }

    /// Adds a likely cause.
    pub(super) fn because(self, cause: &str) -> ReadError {
        ReadError { reason: format!("{}; {cause}", self.reason), ..self }
    }

    pub(super) fn stray(symbol: char) -> ReadError {
        ReadError::malformed(format!("stray {symbol:?} where a digit or a blank should be"))
    }

    /// Keeps a line that is already known, since the innermost code knows best.
    pub(super) fn on_line(self, line: u64) -> ReadError {
        ReadError { line: self.line.or(Some(line)), ..self }
    }

    /// For a fault in a field that was read by itself, whose place there means nothing outside.
    pub(super) fn moved_to(self, line: u64) -> ReadError {
        ReadError { line: Some(line), column: None, ..self }
    }

    /// Names the part of the record that holds the fault.
    pub(super) fn within(self, part: &str) -> ReadError {
        let place = self.column.map_or(String::new(), |column| format!(", character {column}"));
        ReadError { reason: format!("{part}{place}: {}", self.reason), column: None, ..self }
    }

    pub(super) fn at_column(self, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self }
    }
}

#[doc(hidden)]
impl ReadError {
    pub fn new(kind: ReadErrorKind, reason: impl Into<String>) -> ReadError {
        ReadError { kind, line: None, column: None, reason: reason.into(), may_be_classic: false }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for ReadError {}

impl From<RuleError> for ReadError {
    fn from(error: RuleError) -> ReadError {
        ReadError::malformed(error.to_string())
    }
}

/// The plain rules of a size, if it is supported.
pub(super) fn plain_rules(side: usize) -> Result<Rules, ReadError> {
    Rules::new(side).map_err(|_| ReadError::other_size(side))
}
