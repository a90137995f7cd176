//! Any JSON object with a field that is named like a puzzle, or with lists of puzzles.

use ninefold_syntax::json::{Fields, Item, Object, text_of};
use serde_json::Value;

use super::common::{described, read_list, with_field};
use crate::format::read::fields::{FieldKind, Findings};
use crate::format::read::{Reading, Record, field_names};
use crate::rules::SIZES;

/// How far into a list to look for a puzzle.
const ITEMS_TRIED: usize = 100;

/// A larger number is a puzzle that a spreadsheet has spoilt.
const LARGEST_ORDINARY_NUMBER: f64 = 1e60;

/// The puzzles in the object's lists. What its other fields say about the rules holds for them all.
/// `None` if it has no such list, or is one puzzle itself.
pub(crate) fn read_collection(
    fields: &Fields,
    read_item: impl Fn(Item) -> Reading,
) -> Option<Vec<Reading>> {
    let mut puzzles = Vec::new();
    let mut others = Vec::new();
    for (name, value) in fields.iter() {
        match value.items() {
            Some(items) if lists_puzzles(name, &items) => puzzles.extend(items),
            _ => others.push((name, value)),
        }
    }
    let is_own_puzzle = |&(name, value): &(&str, Item)| {
        field_names::is_puzzle(name) && value.value().is_ok_and(|value| holds_cells(&value))
    };
    if puzzles.is_empty() || others.iter().any(is_own_puzzle) {
        return None;
    }
    let findings =
        Vec::from_iter(others.into_iter().filter_map(|(name, value)| examine(name, value)));
    let with_findings = |record| findings.iter().cloned().try_fold(record, Record::with_findings);
    Some(read_list(&puzzles, |item| [read_item(item).and_then(with_findings)]))
}

/// The puzzle in the field that is most surely named like one. The other fields become its columns.
pub(crate) fn read_object(
    object: &Object,
    read_field: impl Fn(&Value) -> Reading,
) -> Option<Reading> {
    let named =
        object.iter().filter(|(name, value)| field_names::is_puzzle(name) && holds_cells(value));
    let (chosen, value) = named.min_by_key(|(name, _)| !field_names::is_surely_puzzle(name))?;
    let mut others = object.iter().filter(|&(name, _)| name != chosen);
    Some(
        read_field(value).and_then(|record| others.try_fold(described(record, object), with_field)),
    )
}

fn examine(name: &str, item: Item) -> Option<Findings> {
    let kind = FieldKind::of(name);
    if kind == FieldKind::Other {
        return None;
    }
    let text = match item.value() {
        Ok(value) => text_of(&value),
        Err(_) => item.text().to_owned(),
    };
    Some(kind.examine(name, &text))
}

fn lists_puzzles(name: &str, items: &[Item]) -> bool {
    !field_names::is_solution(name)
        && items.iter().take(ITEMS_TRIED).any(|&item| is_puzzle(name, item))
}

/// Whether an item of the list with this name is a whole puzzle, rather than a row or a clue.
fn is_puzzle(list_name: &str, item: Item) -> bool {
    if let Some(fields) = item.fields() {
        return fields
            .is_ok_and(|fields| fields.iter().any(|(name, _)| field_names::is_puzzle(name)));
    }
    match item.value() {
        Ok(Value::String(text)) => text.len() >= 81,
        Ok(Value::Array(items)) if field_names::is_puzzle(list_name.trim_end_matches('s')) => {
            items.len() == 81 || is_square(&items)
        }
        _ => false,
    }
}

fn is_square(rows: &[Value]) -> bool {
    let is_row = |row: &Value| row.as_array().is_some_and(|cells| cells.len() == rows.len());
    rows.len() >= *SIZES.start() && rows.iter().all(is_row)
}

/// A spoilt puzzle counts too, so that it gets an error that says what happened.
fn holds_cells(value: &Value) -> bool {
    let is_spoilt = value.as_f64().is_some_and(|number| number > LARGEST_ORDINARY_NUMBER);
    let is_long_text = value.as_str().is_some_and(|text| text.len() >= SIZES.start().pow(2));
    value.is_array() || is_spoilt || is_long_text
}
