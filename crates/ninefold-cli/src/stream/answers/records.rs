//! Writes an answer as a CSV row or a JSON object. Both carry the input's other columns along.

use std::borrow::Cow;

use ninefold::{Puzzle, Record};
use ninefold_core::format::json::with_hard_spaces_escaped;
use serde::Serialize;
use serde_json::{Map, Value};

use super::Answers;
use crate::output::sanitize;

impl Answers<'_> {
    /// Writes a CSV row: the puzzle, the job's values, and the input's other columns.
    pub fn row(&mut self, record: &Record, values: &[impl AsRef<str>]) {
        // A puzzle with rules is displayed as a JSON record, so the field keeps them.
        let puzzle = if record.puzzle().is_doubtful() {
            record.table_cell()
        } else {
            Puzzle::new(record.puzzle().givens().clone()).to_string()
        };
        self.row_with(&puzzle, record, values);
    }

    /// Writes a CSV row whose answer is the puzzle itself, with its presentation.
    pub fn puzzle_row(&mut self, record: &Record) {
        let cell = record.table_cell();
        // A single column is not read as a table, so a JSON record in it would be misread.
        if cell.starts_with('{') && self.plan.input_columns.is_empty() {
            let reason = "a table with only the column `puzzle` has no room for this one; use `rules` or `json`";
            return self.unusable(record, reason);
        }
        self.row_with(&cell, record, &[""; 0]);
        let presentation = record.puzzle().presentation();
        let columns = &self.plan.input_columns;
        let is_lost = |name: &&str| {
            presentation.column(name).is_some()
                && !columns.iter().any(|column| column.eq_ignore_ascii_case(name))
        };
        if let Some(name) = presentation.columns().into_iter().find(is_lost) {
            self.warn_once(record, format_args!("the table has no column `{name}`; JSON keeps it"));
        }
    }

    fn row_with(&mut self, puzzle: &str, record: &Record, values: &[impl AsRef<str>]) {
        let mut fields = vec![Cow::from(puzzle)];
        fields.extend(values.iter().map(|value| Cow::from(value.as_ref())));

        // The header has the columns of the first record, and this one may have others.
        let mut unused = Vec::from_iter(record.columns());
        for column in &self.plan.input_columns {
            match unused.iter().position(|(name, _)| name == column) {
                Some(index) => fields.push(unused.remove(index).1.into()),
                None => {
                    let own = record.puzzle().presentation().column(column);
                    fields.push(own.unwrap_or_default().into());
                }
            }
        }
        let row = self.plan.row(fields.iter().map(AsRef::as_ref));
        self.start_record().extend(row);

        if let Some((name, _)) = unused.iter().find(|(_, value)| !value.is_empty()) {
            let warning = format!(
                "the column `{name}` is left out, since the first record has none; JSON keeps it"
            );
            self.warn_once(record, warning);
        }
    }

    /// Writes a JSON object, with the input's other columns as its last field.
    pub fn json(&mut self, record: &Record, result: &impl Serialize) {
        self.json_alone(&WithColumns { result, columns: columns_of(record) });
    }

    /// Writes a JSON object that answers no record.
    pub fn json_alone(&mut self, result: &impl Serialize) {
        let bytes = self.start_record();
        let start = bytes.len();
        serde_json::to_writer(&mut *bytes, result).expect("a result has only string keys");
        if !bytes[start..].is_ascii() {
            let json = bytes.split_off(start);
            let json = with_hard_spaces_escaped(&String::from_utf8_lossy(&json));
            bytes.extend(sanitize::json(&json).into_bytes());
        }
        bytes.push(b'\n');
    }
}

#[derive(Serialize)]
struct WithColumns<'a, T> {
    #[serde(flatten)]
    result: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Map<String, Value>>,
}

/// The record's other columns, if it has any. A name that comes again gets an underscore after it.
fn columns_of(record: &Record) -> Option<Map<String, Value>> {
    let mut columns = None;
    for (name, value) in record.columns() {
        let columns = columns.get_or_insert_with(Map::new);
        let mut name = name.to_owned();
        while columns.contains_key(&name) {
            name.push('_');
        }
        columns.insert(name, value.into());
    }
    columns
}
