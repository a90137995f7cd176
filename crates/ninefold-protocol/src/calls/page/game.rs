//! Reads the game that the page sends: a puzzle, the player's entries and perhaps their marks.

use ninefold::{Grid, Puzzle};
use ninefold_base::{Alphabet, Digit, DigitSet};
use ninefold_core::Marks;
use ninefold_logic::play::Game;
use serde::Deserialize;

use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::OptionError;

#[derive(Default, Deserialize)]
#[serde(default)]
struct EntryOptions {
    /// The player's own digits, as a line with `.` for none.
    entries: Option<String>,
}

/// Takes the option `entries`. Without it, the game has the entries of the puzzle itself.
pub(super) fn take_game(request: &mut Request) -> Result<Game, Fault> {
    let options: EntryOptions = request.options.take()?;
    let puzzle = request.puzzle_even_if_doubtful()?;
    let entries = match &options.entries {
        Some(line) => entries_of(line, &puzzle)?,
        None => Grid::filled_with(puzzle.rules(), puzzle.entries()),
    };
    Ok(Game::new(&puzzle, &entries))
}

/// The digits in the value of the option `entries`.
pub(super) fn entries_of(line: &str, puzzle: &Puzzle) -> Result<Grid, OptionError> {
    let digits = digits_of("entries", line, puzzle, puzzle.rules().size().pow(2))?;
    let values = Vec::from_iter(digits.iter().map(|digit| digit.map_or(0, Digit::value)));
    Ok(Grid::of(puzzle.rules(), &values))
}

/// The marks in the value of this option, which has a place for each digit of each cell.
pub(super) fn marks_of(
    option: &str,
    line: Option<&str>,
    puzzle: &Puzzle,
) -> Result<Option<Marks>, OptionError> {
    let Some(line) = line else { return Ok(None) };
    let size = puzzle.rules().size();
    let digits = digits_of(option, line, puzzle, size.pow(3))?;
    let cells = digits.chunks(size).map(|cell| DigitSet::from_iter(cell.iter().flatten().copied()));
    Ok(Some(cells.collect()))
}

fn digits_of(
    option: &str,
    line: &str,
    puzzle: &Puzzle,
    count: usize,
) -> Result<Vec<Option<Digit>>, OptionError> {
    let size = puzzle.rules().size();
    let mut digits = Vec::new();
    for symbol in line.chars() {
        let digit = Alphabet::STANDARD.digit(symbol).filter(|digit| digit.index() < size);
        if digit.is_none() && symbol != '.' {
            let reason = format!("{symbol:?} is no digit of a {size}x{size} grid");
            return Err(OptionError::invalid(option, reason));
        }
        digits.push(digit);
    }
    if digits.len() != count {
        let reason = format!("it has {} places, not {count}", digits.len());
        return Err(OptionError::invalid(option, reason));
    }
    Ok(digits)
}
