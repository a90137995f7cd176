//! KSudoku's saved game. Its cells run column by column, `b` is 1, and the player's digits and
//! marks are only in its history of moves.

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_sheet::Content;
use ninefold_syntax::xml::Element;

use crate::error::GameError;
use crate::game::{self, Game};

/// Takes the element `game`, followed by those inside it.
pub fn game(elements: &[Element]) -> Result<Game, GameError> {
    let find = |name: &str| elements.iter().find(|element| element.name == name);
    let required =
        |name| find(name).ok_or_else(|| GameError::malformed(format!("this game has no `{name}`")));
    let size = side(required("graph")?)?;
    let mut contents = game::givens(&digits(required("values")?, size)?);
    let events = elements.iter().filter(|element| element.name == "simple-event");
    for (event, number) in events.zip(1..) {
        let (cell, content) = change(event, size).ok_or_else(|| {
            GameError::malformed(format!("move {number} of this game is damaged"))
        })?;
        contents[cell.index_in(size)] = content;
    }
    let solution = find("solution").and_then(|solution| digits(solution, size).ok());
    Ok(Game { solution, ..Game::new(contents, Vec::new()) })
}

/// Only the plain shape can be read. The others are defined in files of their own, which a game only names.
fn side(graph: &Element) -> Result<usize, GameError> {
    let mut kinds = ["specific-type", "type"].into_iter().filter_map(|name| graph.attribute(name));
    let is_classic =
        |kind: &str| ["plain", "sudoku"].iter().any(|usual| kind.eq_ignore_ascii_case(usual));
    if let Some(kind) = kinds.find(|kind| !is_classic(kind)) {
        return Err(GameError::variant(format_args!("{kind:.40}")));
    }
    game::supported(
        graph.attribute("order").and_then(|order| order.trim().parse().ok()).unwrap_or(9),
    )
}

/// The digits in reading order, with 0 for a blank.
fn digits(element: &Element, size: usize) -> Result<Vec<u8>, GameError> {
    let letters = element.text.trim().chars();
    let count = letters.clone().count();
    if count != size * size {
        return Err(GameError::CellCount { count, expected: size * size });
    }
    let mut digits = vec![0; count];
    for (cell, letter) in Cell::all_in(size).zip(letters) {
        if letter != '_' {
            let digit = digit_of(letter).filter(|digit| digit.index() < size);
            digits[transposed(cell).index_in(size)] =
                digit.ok_or(GameError::Stray(letter))?.value();
        }
    }
    Ok(digits)
}

fn digit_of(letter: char) -> Option<Digit> {
    let place_in_alphabet = letter.to_digit(36)?.checked_sub(10)?;
    Digit::new(place_in_alphabet as u8)
}

fn transposed(cell: Cell) -> Cell {
    Cell::at(cell.column_index(), cell.row_index())
}

/// A move replaces all that its cell holds.
fn change(event: &Element, size: usize) -> Option<(Cell, Content)> {
    let cell = Cell::all_in(size).nth(event.attribute("index")?.parse().ok()?)?;
    let digit = match event.attribute("value").unwrap_or("0") {
        "0" => None,
        value => Some(Digit::new(value.parse().ok()?).filter(|digit| digit.index() < size)?),
    };
    let signs = event.attribute("markers").unwrap_or_default().chars();
    let marks: DigitSet = Digit::up_to(size)
        .zip(signs)
        .filter(|&(_, sign)| sign == '1')
        .map(|(digit, _)| digit)
        .collect();
    Some((transposed(cell), Content::new(digit, event.attribute("given") == Some("true"), marks)))
}
