//! Any JSON object with a field that is named like a puzzle, or with lists of them.

use serde_json::Value;

use super::{Notation, described, json_field, json_puzzle, list, with_field};
use crate::format::read::fields::{FieldKind, Verdict};
use crate::format::read::syntax::json_values::{Object, text_of};
use crate::format::read::syntax::{Fields, Item};
use crate::format::read::{Reading, Record, names};

/// How far into a list to look for a puzzle.
const ITEMS_TRIED: usize = 100;

pub(super) struct DataSet;

impl Notation for DataSet {
    fn collection(&self, fields: &Fields) -> Option<Vec<Reading>> {
        let (mut lists, mut others) = (Vec::new(), Vec::new());
        for (name, value) in fields.iter() {
            let lists_puzzles = |items: &Vec<Item>| {
                !names::is_solution(name)
                    && items.iter().take(ITEMS_TRIED).any(|&item| is_puzzle(name, item))
            };
            match value.items().filter(lists_puzzles) {
                Some(items) => lists.push(items),
                None => others.push((name, value)),
            }
        }
        let is_own_puzzle = |&(name, value): &(&str, Item)| {
            names::is_puzzle(name) && value.value().is_ok_and(|value| holds_cells(&value))
        };
        if lists.is_empty() || others.iter().any(is_own_puzzle) {
            return None;
        }
        let verdicts = Vec::from_iter(others.into_iter().filter_map(judge));
        let judged = |record| verdicts.iter().cloned().try_fold(record, Record::judged);
        let read = |item: Item| [json_puzzle(item).and_then(judged)];
        Some(list(&lists.concat(), read))
    }

    fn streams(&self) -> bool {
        true
    }

    fn object(&self, object: &Object) -> Option<Reading> {
        let named =
            object.iter().filter(|(name, value)| names::is_puzzle(name) && holds_cells(value));
        let (chosen, value) = named.min_by_key(|(name, _)| !names::is_surely_puzzle(name))?;
        let mut others = object.iter().filter(|&(name, _)| name != chosen);
        Some(
            json_field(value)
                .and_then(|record| others.try_fold(described(record, object), with_field)),
        )
    }
}

fn judge((name, value): (&str, Item)) -> Option<Verdict> {
    let kind = Some(FieldKind::of(name)).filter(|&kind| kind != FieldKind::Other)?;
    let text = value.value().map_or_else(|_| value.text().to_owned(), |value| text_of(&value));
    Some(kind.judge(name, &text))
}

/// Whether an item of the list with this name is a whole puzzle, rather than a row or a clue.
fn is_puzzle(list_name: &str, item: Item) -> bool {
    if let Some(fields) = item.fields() {
        return fields.is_ok_and(|fields| fields.iter().any(|(name, _)| names::is_puzzle(name)));
    }
    match item.value() {
        Ok(Value::String(text)) => text.len() >= 81,
        Ok(Value::Array(rows)) if names::is_puzzle(list_name.trim_end_matches('s')) => {
            rows.len() == 81
                || rows.len() >= 4
                    && rows
                        .iter()
                        .all(|row| row.as_array().is_some_and(|row| row.len() == rows.len()))
        }
        _ => false,
    }
}

fn holds_cells(value: &Value) -> bool {
    // A number is a puzzle that a spreadsheet has spoilt, and gets an error that says so.
    let is_spoilt = value.as_f64().is_some_and(|number| number > 1e60);
    value.is_array() || is_spoilt || value.as_str().is_some_and(|text| text.len() >= 16)
}
