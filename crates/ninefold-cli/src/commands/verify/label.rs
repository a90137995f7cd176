//! Finds the puzzle by which a record is reported. The record may be damaged in any way.

use ninefold::{Puzzle, Reader};
use ninefold_protocol::results::{Header, Status};
use serde::Deserialize;
use serde::de::IgnoredAny;

/// The number of cells of a 25x25, which is the largest grid.
const MOST_CELLS: usize = 625;

pub enum Label {
    /// The field `puzzle` of a record with no rules, as it stands.
    Cells(String),
    /// The puzzle of a record with rules, or of a doubtful one.
    Variant(Puzzle),
    /// The record has nothing that is safe to show as a puzzle.
    Unknown,
}

#[derive(Deserialize)]
struct PuzzleFields {
    puzzle: String,
    rules: Option<Vec<IgnoredAny>>,
    unread: Option<IgnoredAny>,
}

impl Label {
    pub fn of(json: &str) -> Label {
        let Ok(PuzzleFields { puzzle, rules, unread }) = serde_json::from_str(json) else {
            return Label::Unknown;
        };
        if unread.is_some() || rules.is_some_and(|rules| !rules.is_empty()) {
            return match Reader::new(json.as_bytes()).classic(true).keep_doubtful(true).only() {
                Ok(record) => Label::Variant(record.into_puzzle()),
                Err(_) => Label::Unknown,
            };
        }
        let is_square = puzzle.len() <= MOST_CELLS && puzzle.len().isqrt().pow(2) == puzzle.len();
        if is_square && !puzzle.contains(char::is_control) {
            Label::Cells(puzzle)
        } else {
            Label::Unknown
        }
    }

    pub fn header(&self, status: Status) -> Header {
        match self {
            Label::Cells(cells) => Header::labelled(Some(cells), status),
            Label::Variant(puzzle) => Header::of(puzzle, status),
            Label::Unknown => Header::labelled(None, status),
        }
    }
}
