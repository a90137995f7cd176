//! The `cells` format: a line for each given, and `-1` or `-2` after each record.

use ninefold_base::classic::ClassicDigit;
use ninefold_base::{Cell, Digit};

use crate::format::Format;
use crate::format::read::symbols::Token;
use crate::format::read::{ReadError, Record};
use crate::model::Grid;

/// A record whose end has not been read yet.
pub(super) struct CellList {
    first_line: u64,
    /// The first fault ends the reading, but not the record, so that it shifts no later one.
    grid: Result<Grid, ReadError>,
}

fn words(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let text = text.split('#').next().unwrap_or(text);
    Token::line(text).words(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"'))
}

/// `-1` or `-2`, if that is all the line says.
pub(crate) fn terminator(text: &str) -> Option<&str> {
    let first = words(text).next()?.text;
    (matches!(first, "-1" | "-2") && words(text).all(|word| word.text == first)).then_some(first)
}

/// Whether a line is a cell's, or nearly, and can be no row of a grid. Four positions from
/// 0 to 2 hold a 0 or a repeat, which a row with spaces for blanks cannot.
pub(crate) fn starts_record(text: &str) -> bool {
    let numbers: Vec<&str> = words(text).map(|word| word.text).take(7).collect();
    let short = numbers.iter().all(|word| word.len() <= 2);
    let positions = numbers.iter().take(4).filter(|word| matches!(**word, "0" | "1" | "2")).count();
    let is_sheet_row =
        text.trim_end_matches([',', ';', '\t', ' ']).matches([',', ';', '\t']).count()
            >= numbers.len()
            || text.matches([',', ';', '\t']).count() >= 8;
    short
        && !is_sheet_row
        && numbers.len() == 5
        && (positions == 4 || (positions == 3 && numbers.contains(&"0")))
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

fn place(grid: &mut Grid, text: &str) -> Result<(), ReadError> {
    let [box_column, box_row, column, row, digit] = words(text).take(6).collect::<Vec<_>>()[..]
    else {
        return Err(not_a_cell());
    };
    let out_of_range = |word: Token, name: &str, range: &str| {
        ReadError::malformed(format!("the {name} must be {range}, not {:.20}", word.text))
            .at_column(word.column)
    };
    let position = |word: Token, name: &str| {
        word.text
            .parse()
            .ok()
            .filter(|&index: &usize| index < 3)
            .ok_or_else(|| out_of_range(word, name, "0, 1 or 2"))
    };
    let column = 3 * position(box_column, "box column")? + position(column, "column in the box")?;
    let row = 3 * position(box_row, "box row")? + position(row, "row in the box")?;
    let cell = Cell::at(row, column);
    let value = digit
        .text
        .parse()
        .ok()
        .and_then(Digit::of_nine)
        .ok_or_else(|| out_of_range(digit, "digit", "1 to 9"))?;
    if let Some(earlier) = grid.digit(cell).filter(|&earlier| earlier != value) {
        let reason = format!("{cell} is given twice, as {earlier} and as {value}");
        return Err(ReadError::malformed(reason).at_column(digit.column));
    }
    grid.set(cell, Some(value));
    Ok(())
}
