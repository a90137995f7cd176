//! KSudoku's saved game. Its cells run column by column, `b` is 1, and the player's digits and
//! marks are only in its history of moves.

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_sheet::Content;
use ninefold_syntax::xml::Element;

use super::signature::{GameReader, Notation};
use crate::format::read::error::plain_rules;
use crate::format::read::saved;
use crate::format::read::{ReadError, Reading, Record};
use crate::model::Grid;
use crate::rules::Rules;

pub(super) struct KSudoku;

impl Notation for KSudoku {
    fn xml(&self, root: &str) -> Option<GameReader> {
        (root == "ksudoku").then_some(game)
    }
}

fn game(elements: &[Element]) -> Reading {
    let find = |name: &str| elements.iter().find(|element| element.name == name);
    let required =
        |name| find(name).ok_or_else(|| ReadError::malformed(format!("this game has no `{name}`")));
    let rules = rules(required("graph")?)?;
    let size = rules.size();
    let givens = grid(required("values")?, &rules)?;
    let given = |cell| givens.digit(cell).map_or(Content::Empty, Content::Given);
    let mut contents = Vec::from_iter(givens.cells().map(given));
    let events = elements.iter().filter(|element| element.name == "simple-event");
    for (event, number) in events.zip(1..) {
        let (cell, content) = change(event, size).ok_or_else(|| {
            ReadError::malformed(format!("move {number} of this game is damaged"))
        })?;
        contents[cell.index_in(size)] = content;
    }
    let solution = find("solution").and_then(|solution| grid(solution, &rules).ok());
    Ok(Record::on_one_line(saved::puzzle_under(&rules, &contents), 1)
        .with_solution(solution.map(|grid| grid.to_string())))
}

/// Only the plain shape can be read. The others are defined in files of their own, which a game only names.
fn rules(graph: &Element) -> Result<Rules, ReadError> {
    let mut kinds = ["specific-type", "type"].into_iter().filter_map(|name| graph.attribute(name));
    let is_classic =
        |kind: &str| ["plain", "sudoku"].iter().any(|usual| kind.eq_ignore_ascii_case(usual));
    if let Some(kind) = kinds.find(|kind| !is_classic(kind)) {
        return Err(ReadError::variant(format_args!("{kind:.40}")));
    }
    plain_rules(graph.attribute("order").and_then(|order| order.trim().parse().ok()).unwrap_or(9))
}

fn grid(element: &Element, rules: &Rules) -> Result<Grid, ReadError> {
    let size = rules.size();
    let letters = element.text.trim().chars();
    let count = letters.clone().count();
    if count != size * size {
        return Err(ReadError::cell_count(count, size * size));
    }
    let mut grid = Grid::empty(rules);
    for (cell, letter) in Cell::all_in(size).zip(letters) {
        if letter != '_' {
            let digit = digit_of(letter).filter(|digit| digit.index() < size);
            grid.set(transposed(cell), Some(digit.ok_or_else(|| ReadError::stray(letter))?));
        }
    }
    Ok(grid)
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
