//! A JSON record that is written field by field.

use serde::Serialize;

use super::json::{Header, Status, WrittenPosition, json_line, to_json};
use crate::model::{Grid, Puzzle};

/// A record being written, with its fields in the order that they are added.
#[must_use]
pub struct Envelope(String);

impl Envelope {
    /// A record about the puzzle with these givens.
    pub fn new(givens: &Grid, status: Status) -> Envelope {
        Envelope::reopened(to_json(&Header::new(givens, status)))
    }

    /// A record whose puzzle is known only as text, or not at all.
    pub fn labelled(puzzle: Option<&str>, status: Status) -> Envelope {
        Envelope::reopened(to_json(&Header::labelled(puzzle, status)))
    }

    /// A finished record, to which more fields are to be added.
    pub fn reopened(mut record: String) -> Envelope {
        record.pop();
        Envelope(record)
    }

    /// Adds a field. Its name must need no escape.
    pub fn field(mut self, name: &str, value: impl Serialize) -> Envelope {
        let value = serde_json::to_string(&value).expect("our values have only string keys");
        self.0.extend([",\"", name, "\":", &value]);
        self
    }

    /// Adds a grid, as a character for each cell.
    pub fn grid(self, name: &str, grid: &Grid) -> Envelope {
        self.field(name, json_line(grid))
    }

    /// Adds each of these fields.
    pub fn fields<'a>(
        self,
        fields: impl IntoIterator<Item = (&'a str, impl Serialize)>,
    ) -> Envelope {
        fields.into_iter().fold(self, |record, (name, value)| record.field(name, value))
    }

    /// Adds `grid` and `candidates`.
    pub fn position(self, puzzle: &Puzzle) -> Envelope {
        let WrittenPosition { grid, candidates } = WrittenPosition::of(puzzle);
        self.field("grid", grid).field("candidates", candidates)
    }

    /// Adds an object with `grid` and `candidates`.
    pub fn nested_position(self, name: &str, puzzle: &Puzzle) -> Envelope {
        self.field(name, WrittenPosition::of(puzzle))
    }

    /// The record, on one line.
    pub fn finish(self) -> String {
        self.0 + "}"
    }
}
