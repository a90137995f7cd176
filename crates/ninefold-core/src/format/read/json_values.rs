//! Cells, digits and grids, as every JSON notation writes them.

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_syntax::json::{items, text_of, whole_number};
use serde_json::Value;

use super::ReadError;
use super::error::plain_rules;
use crate::model::Grid;
use crate::rules::SIZES;

/// The cells of a list of rows, in reading order. The rows must make a square of a supported size.
pub(crate) fn cells(rows: &Value) -> Result<Vec<&Value>, ReadError> {
    let rows: Vec<&[Value]> =
        items(rows).map(|row| row.as_array().map_or(&[][..], Vec::as_slice)).collect();
    let height = rows.len();
    let width = rows.first().map_or(0, |row| row.len());
    let reason = match rows.iter().position(|row| row.len() != height) {
        None if height >= *SIZES.start() => {
            plain_rules(height)?;
            return Ok(rows.into_iter().flatten().collect());
        }
        Some(index) if height == 9 || height == width => {
            format!("row {} has {} cells, not {height}", index + 1, rows[index].len())
        }
        _ => {
            let expected = if SIZES.contains(&width) { width } else { 9 };
            format!("this grid has {height} rows, not {expected}")
        }
    };
    Err(ReadError::malformed(reason))
}

/// The grid whose cells hold what `digit` finds in these values. There must be a square number of them.
pub(crate) fn grid(
    cells: &[&Value],
    digit: impl Fn(&Value) -> Result<Option<Digit>, ReadError>,
) -> Result<Grid, ReadError> {
    let size = cells.len().isqrt();
    let mut grid = Grid::empty(&plain_rules(size)?);
    for (cell, value) in Cell::all_in(size).zip(cells) {
        let digit = digit(value).and_then(|digit| fitting(size, digit));
        grid.set(cell, digit.map_err(|error| error.within(&cell.to_string()))?);
    }
    Ok(grid)
}

/// Refuses a digit that is too large for the size.
pub(crate) fn fitting(size: usize, digit: Option<Digit>) -> Result<Option<Digit>, ReadError> {
    match digit {
        Some(digit) if digit.index() >= size => Err(no_digit(&digit.value().into())),
        _ => Ok(digit),
    }
}

fn no_digit(value: &Value) -> ReadError {
    ReadError::malformed(format!("{:.30} is not a digit or a blank", value.to_string()))
}

/// The digit in a cell, or `None` for a blank. `empty` is the file's own value for a blank, if it has one.
pub(crate) fn digit(value: &Value, empty: Option<&Value>) -> Result<Option<Digit>, ReadError> {
    let text = text_of(value);
    let text = text.trim().trim_end_matches(".0");
    if Some(value) == empty || matches!(text, "" | "0" | ".") {
        return Ok(None);
    }
    let digit = text.parse().ok().and_then(Digit::new);
    digit.map(Some).ok_or_else(|| no_digit(value))
}

/// `None` unless it is a list with a digit of this size in it.
pub(crate) fn pencil_marks(list: &Value, size: usize) -> Option<DigitSet> {
    let digits: DigitSet =
        list.as_array()?.iter().filter_map(|mark| digit(mark, None).ok()?).collect();
    Some(digits & DigitSet::up_to(size)).filter(|digits| !digits.is_empty())
}

/// The cell whose row and column are counted from 0.
pub(crate) fn cell_from_zero(row: &Value, column: &Value) -> Result<Cell, ReadError> {
    let from_one = |index: &Value| Some(usize::from(whole_number(index).parse::<u8>().ok()?) + 1);
    let cell = from_one(row).zip(from_one(column)).and_then(|(row, column)| Cell::new(row, column));
    cell.ok_or_else(|| {
        let row = row.to_string();
        let column = column.to_string();
        ReadError::malformed(format!("row {row:.9} and column {column:.9} are no cell"))
    })
}
