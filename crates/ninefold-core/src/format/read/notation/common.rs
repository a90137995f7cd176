//! What several notations do alike.

use ninefold_syntax::Token;
use ninefold_syntax::json::{Item, Object, field, text_of};
use serde_json::Value;

use crate::format::Format;
use crate::format::read::fields::FieldKind;
use crate::format::read::{ReadError, Reading, Record, alphabets, classic_grid};
use crate::model::Presentation;
use crate::rules::SIZES;

/// A list with this many items that are too short to be puzzles gets one error for them all.
const MOST_STRAY_ITEMS: usize = 1000;

/// The records that `read` makes of each item of a JSON list.
pub(crate) fn read_list<T: IntoIterator<Item = Reading>>(
    items: &[Item],
    read: impl Fn(Item) -> T,
) -> Vec<Reading> {
    if items.iter().filter(|item| item.text().len() <= 81).count() >= MOST_STRAY_ITEMS {
        return vec![Err(ReadError::malformed("this JSON list is not one of puzzles"))];
    }
    items.iter().copied().flat_map(read).collect()
}

/// Gives the record the object's title, author, description and solution.
pub(super) fn described(mut record: Record, object: &Object) -> Record {
    let text = |name| field(object, name).map(text_of);
    for name in Presentation::WORD_COLUMNS {
        record = record.with_words(name, &text(name).unwrap_or_default());
    }
    if let Some(title) = text("title").filter(|_| !record.accounts_for_words()) {
        record = record.with_doubts(FieldKind::Description.examine("title", &title).doubts);
    }
    record.with_solution(text("solution"))
}

/// Gives the record a field as a column, and what the field says about the rules.
pub(super) fn with_field(record: Record, (name, value): (&String, &Value)) -> Reading {
    let record = with_findings_of(record, (name, value))?;
    Ok(record.with_column(name.as_str().into(), text_of(value)))
}

/// Gives the record what a field says about the rules.
pub(super) fn with_findings_of(record: Record, (name, value): (&String, &Value)) -> Reading {
    match FieldKind::of(name) {
        FieldKind::Other => Ok(record),
        kind => record.with_findings(kind.examine(name, &text_of(value))),
    }
}

/// Reads a character for each cell, as a link or an attribute has them. Their number tells the size.
pub(super) fn digits(text: &str) -> Reading {
    let side = text.len().isqrt();
    if side != 9 && side >= *SIZES.start() && side * side == text.len() {
        return alphabets::line(Token::line(text));
    }
    nine_by_nine(text)
}

/// Reads a character for each cell of a 9x9.
pub(super) fn nine_by_nine(text: &str) -> Reading {
    Ok(Record::new(classic_grid::of_cells(Token::line(text).chars())?, Format::Line, 1))
}
