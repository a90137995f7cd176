//! The formats that announce themselves by a signature: a site's name, a field, a root element.
//!
//! Each is a file with a [`Notation`], and a line in [`NOTATIONS`].

mod data_set;
mod f_puzzles;
mod forum_killer;
mod gnome;
mod hodoku;
mod ipuz;
pub(super) mod iss;
mod ksudoku;
mod libre_sudoku;
mod open_sudoku;
mod other_sites;
mod own_json;
mod short_code;
mod solo;
mod solo_save;
mod sudoku_coach;
mod sudoku_exchange;
mod sudoku_pad;
mod sudoku_wiki;
mod sumo_cue;

pub(super) use forum_killer::ends_in_killer;
pub(super) use solo_save::SoloSave;

use serde_json::Value;

use super::fields::{FieldKind, Verdict};
use super::symbols::{self, Token};
use super::syntax::json_values::{Object, cells, digit, field, grid, text_of};
use super::syntax::{Element, Fields, Item, Link, has_long_string};
use super::{ReadError, Reading, Record, accidents, alphabets, one_line, pipeline, rule_names};
use crate::format::Format;
use crate::rules::Rules;

/// One program's way to write puzzles. A method returns `None` unless it sees the signature; after
/// that, a fault is an error. The caller sets the record's line.
pub(super) trait Notation: Sync {
    /// A whole line.
    fn line(&self, _line: &str) -> Option<Reading> {
        None
    }

    /// One word of a line.
    fn word(&self, _word: &str) -> Option<Reading> {
        None
    }

    fn link(&self, _link: &Link) -> Option<Reading> {
        None
    }

    /// A JSON object that holds many puzzles.
    fn collection(&self, _fields: &Fields) -> Option<Vec<Reading>> {
        None
    }

    /// Whether the front of its collection can be read before the rest has arrived.
    fn streams(&self) -> bool {
        false
    }

    /// A JSON object that is one puzzle.
    fn object(&self, _object: &Object) -> Option<Reading> {
        None
    }

    /// How to read each game of an XML file that has this root element.
    fn xml(&self, _root: &str) -> Option<GameReader> {
        None
    }
}

/// Takes an element `game`, followed by those inside it.
pub(super) type GameReader = fn(&[Element]) -> Reading;

/// The first that knows a text reads it, so the last two, which know the most, stay last.
static NOTATIONS: &[&dyn Notation] = &[
    &hodoku::Hodoku,
    &ipuz::Ipuz,
    &f_puzzles::FPuzzles,
    &forum_killer::ForumKiller,
    &gnome::Gnome,
    &iss::Iss,
    &ksudoku::KSudoku,
    &libre_sudoku::LibreSudoku,
    &open_sudoku::OpenSudoku,
    &own_json::OwnJson,
    &solo::Solo,
    &sudoku_coach::SudokuCoach,
    &sudoku_exchange::SudokuExchange,
    &sudoku_pad::SudokuPad,
    &sudoku_wiki::SudokuWiki,
    &sumo_cue::SumoCue,
    &data_set::DataSet,
    &other_sites::OtherSites,
];

/// A list with more small items than this is no list of puzzles, and gets one error for them all.
const MOST_STRAY_ITEMS: usize = 1000;

/// No word of a note is longer, such as `positive-diagonal`.
const LONGEST_WORD: usize = 24;

fn first<T>(read: impl Fn(&dyn Notation) -> Option<T>) -> Option<T> {
    NOTATIONS.iter().find_map(|&notation| read(notation))
}

/// The puzzle on a line or in a field, with a signature or without. `None` if there is nothing like one.
pub(super) fn line(text: &str, line: u64) -> Option<Reading> {
    let reading = any_puzzle(text).or_else(|| accidents::rounded_number(text).map(Err))?;
    Some(reading.map(|record| record.on_line(line)).map_err(|error| error.on_line(line)))
}

fn any_puzzle(text: &str) -> Option<Reading> {
    // The shortest is a link such as `t.co/a1B2c3D4e`, or a 4x4 with hardly a given.
    if text.len() < 14 && !iss::starts(text) && !text.starts_with("2x2") {
        return None;
    }
    in_a_string(text)
        .or_else(|| in_a_word(&if text.contains('/') { Link::mended(text) } else { text.into() }))
        .or_else(|| in_a_line(text))
        .or_else(|| one_line::read(text))
}

/// The puzzle in a table's cell or a JSON string, which may hold a whole record or several lines.
pub(super) fn in_field(text: &str) -> Option<Reading> {
    let (trimmed, flat) = (text.trim(), line(&symbols::plain_text(text), 1));
    if let Some(Ok(item)) = trimmed.starts_with('{').then(|| Item::parse(trimmed, 1)) {
        // Other JSON is a note, unless there is a grid in it.
        let record = json_puzzle(item).map(Record::bare);
        return (record.is_ok() || flat.is_some()).then_some(record);
    }
    // With no quotes, the lines can hold no further such field.
    let has_lines = trimmed.contains('\n') && !trimmed.contains('"');
    let whole = has_lines.then(|| pipeline::first_record(text));
    let is_all_grid = |record: &Record| record.columns().next().is_none();
    let reading = match (whole, flat) {
        (Some(Ok(record)), _) if !record.puzzle.rules().is_classic() => Ok(record),
        (Some(Ok(record)), _) if record.has_doubts() => Ok(record),
        (Some(Err(error)), Some(Ok(record))) if !is_all_grid(&record) => Err(error),
        (_, flat) => flat?,
    };
    Some(reading.map(Record::bare))
}

/// Whether a line has some program's signature, whatever else it may look like.
pub(super) fn is_signed(text: &str) -> bool {
    text.contains([':', '/'])
        && in_a_word(text).or_else(|| first(|notation| notation.line(text))).is_some()
}

/// A JSON list that is written with an item on each line is read as those lines.
fn in_a_string(line: &str) -> Option<Reading> {
    let item = line.trim().trim_end_matches(',');
    let item = Some(item).filter(|item| item.starts_with('"') && has_long_string(item))?;
    in_field(&serde_json::from_str::<String>(item).ok()?)
}

/// A notation that takes the whole line. Any words that it has no use for are a note.
fn in_a_line(text: &str) -> Option<Reading> {
    let reading = first(|notation| notation.line(text))?;
    let is_notation =
        |word: &str| word.starts_with('.') || word.contains('~') || word.len() > LONGEST_WORD;
    let note = Vec::from_iter(text.split_whitespace().filter(|word| !is_notation(word)));
    Some(reading.and_then(|record| record.judged(Verdict::of_note(&note.join(" ")))))
}

fn in_a_word(text: &str) -> Option<Reading> {
    let is_separator = |sign: char| {
        sign.is_whitespace()
            || matches!(sign, ',' | ';' | '"' | '\'' | '<' | '>' | '(' | ')' | '[' | ']')
    };
    Token::line(text).words(is_separator).find_map(|word| {
        let reading = first(|notation| notation.word(word.text)).or_else(|| {
            let is_alone =
                !text.trim().contains(char::is_whitespace) && text.trim().starts_with(word.text);
            match Link::parse(word.text, is_alone)? {
                Ok(link) => first(|notation| notation.link(&link)),
                Err(error) => Some(Err(error)),
            }
        })?;
        let beside = text.replacen(word.text, " ", 1);
        let reading = reading.and_then(|record| record.judged(Verdict::of_note(&beside)));
        Some(reading.map_err(|error| error.at_column(word.column)))
    })
}

/// The puzzles of a JSON value.
pub(super) fn json(value: Item) -> Vec<Reading> {
    match value.items() {
        Some(items) => list(&items, json_item),
        None => json_item(value),
    }
}

/// The puzzles in the front of a JSON value that is too large to hold. `None` if they cannot be
/// read without the rest.
pub(super) fn json_front(front: Item) -> Option<Vec<Reading>> {
    let Some(fields) = front.fields() else { return Some(json(front)) };
    let fields = fields.ok()?;
    match first(|notation| Some((notation.collection(&fields)?, notation.streams()))) {
        Some((readings, streams)) => streams.then_some(readings),
        // If its fields are small, what was cut is the steps of our own record.
        None => fields.object().is_ok().then(Vec::new),
    }
}

pub(super) fn xml(root: &str) -> Option<GameReader> {
    first(|notation| notation.xml(root))
}

fn list<T: IntoIterator<Item = Reading>>(items: &[Item], read: impl Fn(Item) -> T) -> Vec<Reading> {
    if items.iter().filter(|item| item.text().len() <= 81).count() >= MOST_STRAY_ITEMS {
        return vec![Err(ReadError::malformed("this JSON list is not one of puzzles"))];
    }
    items.iter().copied().flat_map(read).collect()
}

fn json_item(item: Item) -> Vec<Reading> {
    let fields = item.fields().and_then(Result::ok);
    let many = fields.as_ref().and_then(|fields| first(|notation| notation.collection(fields)));
    many.unwrap_or_else(|| vec![fields.map_or_else(|| json_puzzle(item), |fields| object(&fields))])
}

fn json_puzzle(item: Item) -> Reading {
    match item.fields() {
        Some(fields) => object(&fields?),
        None => json_field(&item.value()?),
    }
}

fn object(fields: &Fields) -> Reading {
    let object = fields.object()?;
    let unknown =
        || Err(ReadError::malformed("this JSON object has no field named `puzzle` that holds one"));
    Ok(first(|notation| notation.object(&object)).unwrap_or_else(unknown)?.shaped(Format::Json))
}

/// A one-line puzzle, or rows of cells.
fn json_field(value: &Value) -> Reading {
    if value[0].is_array() {
        let cells = cells(value)?;
        if cells.len() > 81 {
            let texts = Vec::from_iter(cells.iter().map(|cell| text_of(cell)));
            let written = texts
                .iter()
                .map(|text| alphabets::Written { token: Token::line(text.trim()), line: None });
            return alphabets::record(&Vec::from_iter(written), Format::Json);
        }
        return Ok(Record::new(grid(&cells, |cell| digit(cell, None))?, Format::Json, 1));
    }
    let text = text_of(value);
    // In a flat list, `null` is a blank.
    let text = if value.is_array() { text.replace("null", "0") } else { text };
    match in_field(&text) {
        Some(reading) => Ok(reading?.shaped(Format::Json)),
        None => Err(ReadError::malformed(format!("{:.30} is not a puzzle", value.to_string()))),
    }
}

/// With the object's title and solution.
fn described(record: Record, object: &Object) -> Record {
    let text = |name| field(object, name).map(text_of);
    record.titled(text("title")).with_solution(text("solution"))
}

/// How to name a statement of the rules, if it may ask more than the puzzle's own.
fn unstated_prose(prose: &str, rules: &Rules) -> Option<String> {
    let others =
        rules.sentences().iter().fold(prose.to_owned(), |prose, own| prose.replace(own, ""));
    rule_names::says_more(&others, rules)
        .then(|| format!("rules in words (\"{:.200}\")", others.trim()))
}

/// With a field as a column.
fn with_field(record: Record, (name, value): (&String, &Value)) -> Reading {
    Ok(judged_by(record, (name, value))?.with_column(name.as_str().into(), text_of(value)))
}

/// With what a field says about the rules.
fn judged_by(record: Record, (name, value): (&String, &Value)) -> Reading {
    match FieldKind::of(name) {
        FieldKind::Other => Ok(record),
        kind => record.judged(kind.judge(name, &text_of(value))),
    }
}

/// A character for each cell, as a link or an attribute has them. Their number tells the size.
fn digits(text: &str) -> Reading {
    let side = text.len().isqrt();
    if side != 9 && side >= 4 && side * side == text.len() {
        return alphabets::line(Token::line(text));
    }
    nine_by_nine(text)
}

/// The same where the size is known.
fn nine_by_nine(text: &str) -> Reading {
    Ok(Record::new(symbols::grid(Token::line(text).chars())?, Format::Line, 1))
}
