//! Finds the puzzle in one line, one field or one JSON value, by asking each notation in turn.
//!
//! These nest: a line may hold a JSON string, whose text is a whole record or several lines.

use ninefold_syntax::json::{Fields, Item, has_long_string, text_of};
use ninefold_syntax::{Token, symbols};
use serde_json::Value;

use super::fields::Findings;
use super::json_values;
use super::link::Link;
use super::notation::{self, common, data_set, iss, own_json};
use super::{ReadError, Reading, Record, accidents, alphabets, one_line, record};
use crate::format::Format;

/// The length of a short link such as `t.co/a1B2c3D4e`. Only ISS's text and Solo's 4x4 can be shorter.
const SHORTEST_PUZZLE: usize = 14;

/// No word of a note is longer, not even one such as `positive-diagonal`.
const LONGEST_WORD: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Parser {
    read_lines: fn(&str) -> Reading,
}

impl Parser {
    /// `read_lines` gives the first record in a field of several lines. That takes a whole pipeline,
    /// which is built on this module.
    pub fn new(read_lines: fn(&str) -> Reading) -> Parser {
        Parser { read_lines }
    }

    /// The puzzle on a line. `None` if there is nothing like one. The caller sets the record's line.
    pub fn line(self, text: &str) -> Option<Reading> {
        if text.len() < SHORTEST_PUZZLE && !iss::starts(text) && !text.starts_with("2x2") {
            return accidents::rounded_number(text).map(Err);
        }
        self.json_string(text)
            .or_else(|| in_a_word(&Link::rejoin(text)))
            .or_else(|| in_whole_line(text))
            .or_else(|| one_line::read(text))
            .or_else(|| accidents::rounded_number(text).map(Err))
    }

    /// The puzzle in a table's cell or a JSON string, which may hold a whole record or several lines.
    pub fn field(self, text: &str) -> Option<Reading> {
        let as_one_line =
            self.line(&symbols::plain_text(text)).map(|reading| record::on_line(reading, 1));
        let trimmed = text.trim();
        if trimmed.starts_with('{')
            && let Ok(item) = Item::parse(trimmed, 1)
        {
            // Other JSON is a note, unless there is a grid in it.
            let reading = self.json_puzzle(item).map(Record::without_description);
            return (reading.is_ok() || as_one_line.is_some()).then_some(reading);
        }
        // Lines without quotes can hold no further field of several lines, which ends the nesting.
        let has_lines = trimmed.contains('\n') && !trimmed.contains('"');
        let as_lines = has_lines.then(|| (self.read_lines)(text));
        // Reading it as one line is more tolerant, but must not drop a rule or hide a bad one.
        let has_note = |record: &Record| record.columns().next().is_some();
        let reading = match (as_lines, as_one_line) {
            (Some(Ok(record)), _) if !record.puzzle.rules().is_classic() => Ok(record),
            (Some(Ok(record)), _) if record.has_doubts() => Ok(record),
            (Some(Err(error)), Some(Ok(record))) if has_note(&record) => Err(error),
            (_, as_one_line) => as_one_line?,
        };
        Some(reading.map(Record::without_description))
    }

    /// The puzzles of a JSON value.
    pub fn json(self, value: Item) -> Vec<Reading> {
        match value.items() {
            Some(items) => common::read_list(&items, |item| self.json_item(item)),
            None => self.json_item(value),
        }
    }

    /// The puzzles in the front of a JSON value that is too large to hold. `None` if they cannot be
    /// read without the rest.
    pub fn json_front(self, front: Item) -> Option<Vec<Reading>> {
        let Some(fields) = front.fields() else { return Some(self.json(front)) };
        let fields = fields.ok()?;
        // A program's backup keeps the moves apart from their boards, so it has to be read whole.
        if notation::collection(&fields).is_some() {
            return None;
        }
        // If it lists no puzzles and its fields are small, what was cut is the steps of our own record.
        self.data_set(&fields).or_else(|| fields.object().is_ok().then(Vec::new))
    }

    /// A line that is one item of a JSON list of strings.
    fn json_string(self, line: &str) -> Option<Reading> {
        let item = line.trim().trim_end_matches(',');
        if !item.starts_with('"') || !has_long_string(item) {
            return None;
        }
        self.field(&serde_json::from_str::<String>(item).ok()?)
    }

    /// The puzzles of an item that may be a collection.
    fn json_item(self, item: Item) -> Vec<Reading> {
        let Some(Ok(fields)) = item.fields() else { return vec![self.json_puzzle(item)] };
        let collection = notation::collection(&fields).or_else(|| self.data_set(&fields));
        collection.unwrap_or_else(|| vec![self.json_object(&fields)])
    }

    fn data_set(self, fields: &Fields) -> Option<Vec<Reading>> {
        data_set::read_collection(fields, |item| self.json_puzzle(item))
    }

    fn json_puzzle(self, item: Item) -> Reading {
        match item.fields() {
            Some(fields) => self.json_object(&fields?),
            None => self.json_field(&item.value()?),
        }
    }

    /// A data set is tried last, since the objects of other programs may have a field `puzzle` too.
    fn json_object(self, fields: &Fields) -> Reading {
        let object = fields.object()?;
        let read_field = |value: &Value| self.json_field(value);
        let reading = notation::object(&object)
            .or_else(|| own_json::read(&object, read_field))
            .or_else(|| data_set::read_object(&object, read_field));
        match reading {
            Some(reading) => Ok(reading?.with_format(Format::Json)),
            None => Err(ReadError::malformed(
                "this JSON object has no field named `puzzle` that holds one",
            )),
        }
    }

    /// A JSON value that is rows of cells, a flat list of cells, or a string.
    fn json_field(self, value: &Value) -> Reading {
        if value[0].is_array() {
            return json_rows(value);
        }
        let text = text_of(value);
        // In a flat list, `null` is a blank.
        let text = if value.is_array() { text.replace("null", "0") } else { text };
        match self.field(&text) {
            Some(reading) => Ok(reading?.with_format(Format::Json)),
            None => Err(ReadError::malformed(format!("{:.30} is not a puzzle", value.to_string()))),
        }
    }
}

fn json_rows(rows: &Value) -> Reading {
    let cells = json_values::cells(rows)?;
    if cells.len() <= 81 {
        let grid = json_values::grid(&cells, |cell| json_values::digit(cell, None))?;
        return Ok(Record::new(grid, Format::Json, 1));
    }
    // A larger grid may be written in any alphabet.
    let texts = Vec::from_iter(cells.into_iter().map(text_of));
    let tokens = texts.iter().map(|text| Token::line(text.trim()));
    alphabets::record(&alphabets::on_one_line(tokens), Format::Json)
}

/// Whether a line has some program's signature, whatever else it may look like.
pub(super) fn has_signature(text: &str) -> bool {
    text.contains([':', '/']) && (in_a_word(text).is_some() || notation::line(text).is_some())
}

/// A notation that takes the whole line. Any words that it has no use for are a note.
fn in_whole_line(text: &str) -> Option<Reading> {
    let reading = notation::line(text)?;
    let is_notation =
        |word: &str| word.starts_with('.') || word.contains('~') || word.len() > LONGEST_WORD;
    let note = Vec::from_iter(text.split_whitespace().filter(|word| !is_notation(word)));
    Some(reading.and_then(|record| record.with_findings(Findings::of_note(&note.join(" ")))))
}

/// A notation or a link that takes one word of the line. The other words are a note.
fn in_a_word(text: &str) -> Option<Reading> {
    let is_separator = |sign: char| {
        sign.is_whitespace()
            || matches!(sign, ',' | ';' | '"' | '\'' | '<' | '>' | '(' | ')' | '[' | ']')
    };
    for word in Token::line(text).words(is_separator) {
        if let Some(reading) = notation::word(word.text).or_else(|| in_a_link(word.text, text)) {
            let note = text.replacen(word.text, " ", 1);
            let reading = reading.and_then(|record| record.with_findings(Findings::of_note(&note)));
            return Some(reading.map_err(|error| error.at_column(word.column)));
        }
    }
    None
}

fn in_a_link(word: &str, line: &str) -> Option<Reading> {
    let line = line.trim();
    let is_alone = !line.contains(char::is_whitespace) && line.starts_with(word);
    match Link::parse(word, is_alone)? {
        Ok(link) => notation::link(&link),
        Err(error) => Some(Err(error)),
    }
}
