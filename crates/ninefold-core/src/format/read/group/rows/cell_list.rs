//! The `cells` format: a line for each given, and `-1` or `-2` after each record.

use ninefold_base::classic::ClassicDigit;
use ninefold_base::{Cell, Digit};
use ninefold_syntax::Token;

use crate::format::Format;
use crate::format::read::{ReadError, Record};
use crate::model::Grid;

/// The box's column and row, the cell's column and row in that box, and the digit.
pub(crate) const NUMBERS_PER_CELL: usize = 5;

/// A record whose end has not been read yet.
pub(super) struct CellList {
    first_line: u64,
    /// The first fault takes the place of the grid. The record still runs to its terminator, so that
    /// its other lines do not become a record of their own.
    grid: Result<Grid, ReadError>,
}

/// The words of a line before any comment.
fn words(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let text = text.split('#').next().unwrap_or(text);
    Token::line(text).words(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"'))
}

/// `-1` or `-2`, if that is all the line says.
pub(crate) fn terminator(text: &str) -> Option<&str> {
    let first = words(text).next()?.text;
    (matches!(first, "-1" | "-2") && words(text).all(|word| word.text == first)).then_some(first)
}

/// Whether a line is a cell, or nearly one, and cannot be a row of a grid. Four positions from 0 to 2
/// must have a 0 or a repeat among them, which a row with spaces for blanks cannot.
pub(crate) fn starts_record(text: &str) -> bool {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let numbers = Vec::from_iter(words(text).map(|word| word.text).take(NUMBERS_PER_CELL + 1));
    if numbers.len() != NUMBERS_PER_CELL || numbers.iter().any(|word| word.len() > 2) {
        return false;
    }
    let inner_delimiters = text.trim_end_matches([',', ';', '\t', ' ']).matches(DELIMITERS).count();
    let is_sheet_row =
        inner_delimiters >= NUMBERS_PER_CELL || text.matches(DELIMITERS).count() >= 8;
    let positions = numbers[..4].iter().filter(|word| matches!(**word, "0" | "1" | "2")).count();
    !is_sheet_row && (positions == 4 || (positions == 3 && numbers.contains(&"0")))
}

/// Whether a line among cell lists has enough numbers to be a damaged cell rather than a title.
pub(super) fn is_nearly_a_cell(text: &str) -> bool {
    let numbers = words(text).filter(|word| word.text.parse::<i64>().is_ok()).count();
    numbers >= 2 && 2 * numbers > words(text).count()
}

pub(super) fn is_empty(text: &str) -> bool {
    words(text).next().is_none()
}

impl CellList {
    pub fn new(first_line: u64) -> CellList {
        CellList { first_line, grid: Ok(Grid::classic([0; 81])) }
    }

    pub fn damaged(first_line: u64) -> CellList {
        CellList { first_line, grid: Err(not_a_cell().on_line(first_line)) }
    }

    pub fn add(&mut self, text: &str, line: u64) {
        if let Ok(grid) = &mut self.grid
            && let Err(error) = place(grid, text)
        {
            self.grid = Err(error.on_line(line));
        }
    }

    pub fn finish(self) -> Result<Record, ReadError> {
        Ok(Record::new(self.grid?, Format::Cells, self.first_line))
    }
}

fn not_a_cell() -> ReadError {
    ReadError::malformed(
        "a cell is five numbers: box column, box row, column and row in the box (each 0 to 2), and a digit",
    )
}

/// Puts the given of one line into the grid.
fn place(grid: &mut Grid, text: &str) -> Result<(), ReadError> {
    let numbers = Vec::from_iter(words(text).take(NUMBERS_PER_CELL + 1));
    let [box_column, box_row, column, row, digit] = numbers[..] else { return Err(not_a_cell()) };
    let column = 3 * position(box_column, "box column")? + position(column, "column in the box")?;
    let row = 3 * position(box_row, "box row")? + position(row, "row in the box")?;
    let cell = Cell::at(row, column);
    let Some(value) = digit.text.parse().ok().and_then(Digit::of_nine) else {
        return Err(out_of_range(digit, "digit", "1 to 9"));
    };
    if let Some(earlier) = grid.digit(cell).filter(|&earlier| earlier != value) {
        let reason = format!("{cell} is given twice, as {earlier} and as {value}");
        return Err(ReadError::malformed(reason).at_column(digit.column));
    }
    grid.set(cell, Some(value));
    Ok(())
}

fn position(word: Token, name: &str) -> Result<usize, ReadError> {
    match word.text.parse() {
        Ok(index @ 0..=2) => Ok(index),
        _ => Err(out_of_range(word, name, "0, 1 or 2")),
    }
}

fn out_of_range(word: Token, name: &str, range: &str) -> ReadError {
    let reason = format!("the {name} must be {range}, not {:.20}", word.text);
    ReadError::malformed(reason).at_column(word.column)
}
