//! HoDoKu's library line, `:technique:digits:grid:deleted:...`, and its short form `grid:deleted`.

use ninefold_base::{Candidate, Cell, Digit};
use ninefold_syntax::Token;

use super::signature::Notation;
use crate::format::Format;
use crate::format::read::{ReadError, Reading, Record, classic_grid};
use crate::model::Puzzle;

/// A shorter field is not even a damaged grid.
const SHORTEST_GRID: usize = 60;

pub(super) struct Hodoku;

impl Notation for Hodoku {
    fn line(&self, line: &str) -> Option<Reading> {
        Some(read(line)?.map(|puzzle| Record::new(puzzle, Format::Hodoku, 1)))
    }
}

/// `None` if the line has neither form.
fn read(text: &str) -> Option<Result<Puzzle, ReadError>> {
    let line = Token::line(text).trim(&[' ', '\t', '"']);
    let fields: Vec<Token> = line.fields(|symbol| symbol == ':').take(5).collect();
    let is_grid =
        |field: &Token| field.width() >= SHORTEST_GRID && !field.text.contains([' ', ',', '\t']);
    // One lone number after a plain grid is more often a count of solutions than a deletion.
    let is_list = |field: &Token| {
        field.text.contains(' ')
            && field.text.split_whitespace().all(|word| candidate(word).is_some())
    };
    let has_entries = |field: &Token| {
        field.text.contains('+') && field.text.chars().filter(char::is_ascii_digit).count() > 8
    };
    match &fields[..] {
        [empty, _, _, grid, rest @ ..] if empty.text.is_empty() && is_grid(grid) => {
            Some(position(*grid, rest.first()))
        }
        [grid, rest @ ..]
            if is_grid(grid) && (has_entries(grid) || rest.first().is_some_and(is_list)) =>
        {
            Some(position(*grid, rest.first()))
        }
        _ => None,
    }
}

/// In the grid, a `+` stands before each digit that the player has entered.
fn position(field: Token, deleted: Option<&Token>) -> Result<Puzzle, ReadError> {
    let grid = classic_grid::of_cells(field.chars().filter(|&(symbol, _)| symbol != '+'))?;
    let mut givens = grid.clone();
    let mut cells = Cell::all_in(9).peekable();
    for (symbol, column) in field.chars() {
        if symbol != '+' {
            cells.next();
        } else if let Some(&cell) = cells.peek().filter(|&&cell| givens.digit(cell).is_some()) {
            givens.set(cell, None);
        } else {
            return Err(
                ReadError::malformed("a `+` must stand before an entered digit").at_column(column)
            );
        }
    }
    let mut marks = Puzzle::new(grid.clone()).plain_marks();
    for word in deleted.copied().unwrap_or(Token::line("")).words(char::is_whitespace) {
        let reason = "a deleted candidate is three figures from 1 to 9: digit, row, column";
        let gone = candidate(word.text)
            .ok_or_else(|| ReadError::malformed(reason).at_column(word.column))?;
        marks[gone.cell].remove(gone.digit);
    }
    Ok(Puzzle::from_parts(givens, grid, Some(marks)))
}

/// Three figures: the digit, the row and the column.
fn candidate(word: &str) -> Option<Candidate> {
    let [digit, row, column] =
        <[u8; 3]>::try_from(word.as_bytes()).ok()?.map(|byte| byte.wrapping_sub(b'0'));
    Some(Candidate::new(Cell::new(row.into(), column.into())?, Digit::new(digit)?))
}
