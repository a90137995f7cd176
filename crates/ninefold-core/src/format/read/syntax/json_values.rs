//! Fields, cells and digits, as every JSON notation writes them.

use ninefold_base::{Cell, Digit, DigitSet};
use serde_json::{Map, Value};

use crate::format::ReadError;
use crate::format::read::error::plain_rules;
use crate::model::Grid;
use crate::rules::SIZES;

pub(crate) type Object = Map<String, Value>;

pub(crate) fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    object
        .iter()
        .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_null())
        .map(|(_, value)| value)
}

pub(crate) fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The cells of as many lists as each is long.
pub(crate) fn cells(rows: &Value) -> Result<Vec<&Value>, ReadError> {
    let rows: Vec<&[Value]> = rows
        .as_array()
        .into_iter()
        .flatten()
        .map(|row| row.as_array().map_or(&[][..], Vec::as_slice))
        .collect();
    match rows.iter().zip(1..).find(|(row, _)| row.len() != rows.len()) {
        None if rows.len() >= 4 => {
            plain_rules(rows.len()).map(|_| rows.into_iter().flatten().collect())
        }
        Some((row, number)) if rows.len() == 9 || rows.len() == rows[0].len() => {
            Err(ReadError::malformed(format!(
                "row {number} has {} cells, not {}",
                row.len(),
                rows.len()
            )))
        }
        _ => {
            let width = rows.first().map(|row| row.len()).filter(|width| SIZES.contains(width));
            Err(ReadError::malformed(format!(
                "this grid has {} rows, not {}",
                rows.len(),
                width.unwrap_or(9)
            )))
        }
    }
}

/// The cells must be those of a square.
pub(crate) fn grid(
    cells: &[&Value],
    digit: impl Fn(&Value) -> Result<Option<Digit>, ReadError>,
) -> Result<Grid, ReadError> {
    let size = cells.len().isqrt();
    let mut grid = Grid::empty(&plain_rules(size)?);
    for (cell, value) in Cell::all_in(size).zip(cells) {
        let digit = digit_of(size, digit(value));
        grid.set(cell, digit.map_err(|error| error.within(&cell.to_string()))?);
    }
    Ok(grid)
}

/// Refuses a digit that is too large for the size.
pub(crate) fn digit_of(
    size: usize,
    digit: Result<Option<Digit>, ReadError>,
) -> Result<Option<Digit>, ReadError> {
    match digit? {
        Some(digit) if digit.index() >= size => Err(no_digit(&digit.value().into())),
        digit => Ok(digit),
    }
}

fn no_digit(value: &Value) -> ReadError {
    ReadError::malformed(format!("{:.30} is not a digit or a blank", value.to_string()))
}

pub(crate) fn digit(value: &Value, empty: Option<&Value>) -> Result<Option<Digit>, ReadError> {
    let text = text_of(value);
    let text = text.trim().trim_end_matches(".0");
    if Some(value) == empty || matches!(text, "" | "0" | ".") {
        return Ok(None);
    }
    let digit = text.parse().ok().and_then(Digit::new);
    digit.map(Some).ok_or_else(|| no_digit(value))
}

pub(crate) fn pencil_marks(list: &Value, size: usize) -> Option<DigitSet> {
    let digits: DigitSet =
        list.as_array()?.iter().filter_map(|mark| digit(mark, None).ok()?).collect();
    Some(digits & DigitSet::up_to(size)).filter(|digits| !digits.is_empty())
}

pub(crate) fn is_set(value: &Value) -> bool {
    !matches!(&*text_of(value), "" | "false" | "[]" | "{}")
}

/// Nothing, unless it is a list.
pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The cell whose row and column are counted from 0.
pub(crate) fn cell_from_zero(row: &Value, column: &Value) -> Result<Cell, ReadError> {
    let line = |index: &Value| {
        Some(text_of(index).trim_end_matches(".0").parse::<u8>().ok()? as usize + 1)
    };
    let cell = line(row).zip(line(column)).and_then(|(row, column)| Cell::new(row, column));
    cell.ok_or_else(|| {
        ReadError::malformed(format!(
            "row {:.9} and column {:.9} are no cell",
            row.to_string(),
            column.to_string()
        ))
    })
}
