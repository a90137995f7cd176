//! One constraint of the text, and the ways to read its arguments.

use ninefold_base::Cell;

use super::types::COORDINATE_BASE;
use crate::error::GameError;

/// A cell takes this many characters, with the `~` before it.
const CELL_LENGTH: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct IssConstraint<'a> {
    pub name: &'a str,
    /// They have `~` between them.
    pub arguments: &'a str,
    pub size: usize,
}

impl<'a> IssConstraint<'a> {
    /// The first argument, and a constraint with the others.
    pub fn split_first(self) -> (&'a str, IssConstraint<'a>) {
        let (first, arguments) = self.arguments.split_once('~').unwrap_or((self.arguments, ""));
        (first, IssConstraint { arguments, ..self })
    }

    /// The arguments that are not empty.
    pub fn words(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.arguments.split('~').filter(|word| !word.is_empty())
    }

    /// Reads every argument as a cell.
    pub fn cells(self) -> Result<Vec<Cell>, GameError> {
        if self.arguments.len() > CELL_LENGTH * 2 * self.size.pow(2) {
            return Err(GameError::TooLarge(
                "a constraint names more than twice the cells of the grid",
            ));
        }
        self.words().map(|name| self.cell(name)).collect()
    }

    /// Reads a name such as `R1C2`.
    pub fn cell(self, name: &str) -> Result<Cell, GameError> {
        let figure = |byte: u8| char::from(byte).to_digit(COORDINATE_BASE);
        let size = self.size;
        if let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes()
            && let (Some(row), Some(column)) = (figure(row), figure(column))
            && let Some(cell) = Cell::new(row as usize, column as usize)
            && cell.is_in(size)
        {
            return Ok(cell);
        }
        Err(GameError::malformed(format!("`{name:.20}` is no cell of a {size}x{size}")))
    }

    /// The cells of a row or column such as `R3` or `C12`, from the left or the top. Its number is decimal.
    pub fn line(self, name: &str) -> Result<Vec<Cell>, GameError> {
        let size = self.size;
        let number = name.get(1..).and_then(|number| number.parse().ok());
        let index = number.filter(|number| (1..=size).contains(number)).map(|number| number - 1);
        match (name.bytes().next(), index) {
            (Some(b'R' | b'r'), Some(row)) => Ok(Cell::at(row, 0).ray((0, 1), size).collect()),
            (Some(b'C' | b'c'), Some(column)) => {
                Ok(Cell::at(0, column).ray((1, 0), size).collect())
            }
            _ => Err(GameError::malformed(format!(
                "`{name:.20}` is no row or column of a {size}x{size}"
            ))),
        }
    }

    pub fn number(self, word: &str) -> Result<i32, GameError> {
        word.parse().map_err(|_| self.damaged())
    }

    pub fn numbers<'w>(self, words: impl Iterator<Item = &'w str>) -> Result<Vec<i32>, GameError> {
        words.map(|word| self.number(word)).collect()
    }

    pub fn damaged(self) -> GameError {
        GameError::malformed(format!(
            "`.{}` has the wrong arguments: `{:.40}`",
            self.name, self.arguments
        ))
    }
}
