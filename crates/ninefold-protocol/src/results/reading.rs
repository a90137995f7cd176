//! What the packages get from reading a file, and from drawing page by page.

use ninefold::Record;
use ninefold_core::format::json::json_line;
use serde::Serialize;
use serde_json::{Map, Value};

use super::text::record_text;

/// One puzzle of a file.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PuzzleRecord {
    /// The puzzle with any entries and marks, as text that every function takes.
    pub puzzle: String,
    /// The line on which it starts.
    pub line: u64,
    /// The name of the format that it came in.
    pub format: &'static str,
    /// Its title, if it has one.
    pub title: Option<String>,
    /// Its setter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Its rules in the setter's own words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// The solution that is stored with it, unchecked, with `.` for a blank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// For a doubtful link, a phrase for each thing that was not read. Such a puzzle gets no verdict.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// The other columns of its table.
    #[cfg_attr(feature = "schema", schemars(with = "std::collections::BTreeMap<String, String>"))]
    pub columns: Map<String, Value>,
    /// Something about the reading that the user should check.
    pub warning: Option<String>,
}

impl PuzzleRecord {
    /// A reader's record as JSON has it.
    pub fn of(record: &Record) -> PuzzleRecord {
        let puzzle = record.puzzle();
        PuzzleRecord {
            puzzle: record_text(record),
            line: record.line(),
            format: record.format().name(),
            title: record.title().map(String::from),
            author: puzzle.author().map(String::from),
            description: puzzle.description().map(String::from),
            solution: puzzle.stored_solution().map(json_line),
            unread: puzzle.unread().to_vec(),
            columns: record.columns().map(|(name, text)| (name.into(), text.into())).collect(),
            warning: record.warning().map(String::from),
        }
    }
}

/// One page of a picture, with its board apart from its words.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Page {
    /// Its heading.
    pub heading: String,
    /// Its words.
    pub paragraphs: Vec<String>,
    /// The board and its legend, as SVG without the words.
    pub board: String,
}

impl Page {
    /// A document's page as JSON has it.
    pub fn of(page: &ninefold::Page) -> Page {
        Page {
            heading: page.heading().to_owned(),
            paragraphs: page.paragraphs().map(String::from).collect(),
            board: page.board_svg(),
        }
    }
}
