//! The library's values as JSON, with the command line's names for their fields.

use ninefold::front_ends::{RATING_FIELDS, position_fields, rule_fields, technique_fields};
use ninefold::{Explanation, Page, Puzzle, ReadError, Record, RuleKind, Scan, Technique};
use serde_json::{Value, json};

use crate::Fault;

/// The fields of `rate --to json`.
pub(crate) fn rating(values: [Value; 5], extras: Vec<(&'static str, Value)>) -> Value {
    RATING_FIELDS.into_iter().zip(values).chain(extras).collect()
}

/// A JSON list of records and faults.
pub fn records(records: impl IntoIterator<Item = Result<Record, ReadError>>) -> String {
    list(records, |record| {
        json!({
            "puzzle": record.puzzle().to_string(),
            "line": record.line(),
            "format": record.format().name(),
            "title": record.title(),
            "columns": Value::from_iter(record.columns()),
            "warning": record.warning(),
        })
    })
}

/// As [`records`], with each record's puzzle alone, which is several times faster.
pub fn puzzles(records: impl IntoIterator<Item = Result<Record, ReadError>>) -> String {
    list(records, |record| record.puzzle().to_string().into())
}

fn list(
    records: impl IntoIterator<Item = Result<Record, ReadError>>,
    value: fn(Record) -> Value,
) -> String {
    let entry = |record: Result<Record, ReadError>| {
        record.map_or_else(|error| Fault::from(error).into(), value)
    };
    let entries = Vec::from_iter(records.into_iter().map(|record| entry(record).to_string()));
    format!("[{}]", entries.join(","))
}

/// A JSON list: the record of a scan, and its position as text.
pub fn scan(scan: &Scan) -> String {
    format!("[{},{}]", scan.to_json(), Value::from(scan.puzzle().to_string()))
}

pub(crate) fn position(puzzle: &Puzzle) -> Value {
    position_fields(puzzle).into_iter().collect()
}

pub(crate) fn technique(technique: Technique) -> Value {
    technique_fields(technique).into_iter().collect()
}

pub(crate) fn rule(kind: RuleKind) -> Value {
    rule_fields(kind).into_iter().collect()
}

pub(crate) fn page(page: &Page) -> Value {
    json!({"heading": page.heading(), "paragraphs": Value::from_iter(page.paragraphs()), "board": page.board_svg()})
}

/// Whether it solves the puzzle, and how often it uses each technique that it does use.
pub(crate) fn uses(explanation: &Explanation) -> Value {
    let uses = explanation.summary().into_iter().map(|(used, count)| (used.id(), count.into()));
    uses.chain([("solved", Value::from(explanation.is_solved()))]).collect()
}
