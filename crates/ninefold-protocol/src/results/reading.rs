//! What the packages get from reading a file, and from drawing page by page.

use ninefold::Record;
use serde::Serialize;
use serde_json::{Map, Value};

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
    /// The other columns of its table.
    #[cfg_attr(feature = "schema", schemars(with = "std::collections::BTreeMap<String, String>"))]
    pub columns: Map<String, Value>,
    /// Something about the reading that the user should check.
    pub warning: Option<String>,
}

impl PuzzleRecord {
    /// A reader's record as JSON has it.
    pub fn of(record: &Record) -> PuzzleRecord {
        PuzzleRecord {
            puzzle: record.puzzle().to_string(),
            line: record.line(),
            format: record.format().name(),
            title: record.title().map(String::from),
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
