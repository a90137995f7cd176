//! LibreSudoku's backup: a list of boards, and a list of the games in progress on some of them.

use std::collections::HashMap;

use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_sheet::Content;
use ninefold_syntax::json::{Fields, Item, is_set, items, text_of, whole_number};
use serde_json::Value;

use super::common::{digits, read_list};
use super::signature::Notation;
use crate::format::Format;
use crate::format::read::json_values::cell_from_zero;
use crate::format::read::saved;
use crate::format::read::{ReadError, Reading, regions};
use crate::model::Puzzle;
use crate::rules::Rule;

pub(super) struct LibreSudoku;

impl Notation for LibreSudoku {
    fn collection(&self, fields: &Fields) -> Option<Vec<Reading>> {
        fields.get("backupSchemeVersion")?;
        let boards = fields.get("boards")?.items()?;
        let games = fields.get("savedGames").and_then(Item::items).unwrap_or_default();
        let by_board = games.into_iter().filter_map(|game| Some((uid(&game.value().ok()?), game)));
        let games: HashMap<String, Item> = by_board.collect();
        Some(read_list(&boards, |board| [read(board, &games)]))
    }
}

fn read(board: Item, games: &HashMap<String, Item>) -> Reading {
    let board = &board.value()?;
    let solution = board["solvedBoard"].as_str().map(String::from);
    let record = grid(&board["initialBoard"])?
        .with_format(Format::Json)
        .with_solution(solution)
        .with_rules(cages(board)?)?;
    match games.get(&uid(board)) {
        Some(game) => record.with_progress(&progress(&game.value()?)?),
        None => Ok(record),
    }
}

/// The cages are JSON within a string. The `value` of a cell there is from the solution, and is not a given.
fn cages(board: &Value) -> Result<Vec<Rule>, ReadError> {
    if !text_of(&board["type"]).starts_with("Killer") && !is_set(&board["killerCages"]) {
        return Ok(Vec::new());
    }
    let damaged = || ReadError::malformed("the cages of this killer are missing or damaged");
    let cages: Vec<Value> =
        serde_json::from_str(&text_of(&board["killerCages"])).map_err(|_| damaged())?;
    let cage = |cage: &Value| {
        let total = whole_number(&cage["sum"]).parse().map_err(|_| damaged())?;
        let cells = items(&cage["cells"]).map(|cell| cell_from_zero(&cell["row"], &cell["col"]));
        Ok(regions::cage(Some(total), cells.collect::<Result<_, _>>()?))
    };
    if cages.is_empty() { Err(damaged()) } else { cages.iter().map(cage).collect() }
}

/// Above 9x9, the digits go on as letters, and 0 stays a blank.
fn grid(cells: &Value) -> Reading {
    let mut cells = text_of(cells);
    if cells.len() > 81 {
        cells = cells.replace('0', ".").to_uppercase();
    }
    Ok(digits(&cells)?.without_description())
}

/// A game has the id of its board.
fn uid(object: &Value) -> String {
    whole_number(&object["uid"])
}

fn progress(game: &Value) -> Result<Puzzle, ReadError> {
    let filled = grid(&game["currentBoard"])?.puzzle;
    let size = filled.rules().size();
    let mut marks = vec![DigitSet::EMPTY; size * size];
    for note in text_of(&game["notes"]).split(';').map(str::trim).filter(|note| !note.is_empty()) {
        let Some((cell, digit)) = parse_note(note, size) else {
            let reason = format!("the note `{note:.20}` is not a row, a column and a digit");
            return Err(ReadError::malformed(reason));
        };
        marks[cell.index_in(size)].insert(digit);
    }
    let content =
        |cell: Cell| Content::new(filled.grid().digit(cell), false, marks[cell.index_in(size)]);
    Ok(saved::puzzle_under(filled.rules(), &Vec::from_iter(Cell::all_in(size).map(content))))
}

/// `row,column,digit`, with the row and column from 0. Ten and above are letters.
fn parse_note(note: &str, size: usize) -> Option<(Cell, Digit)> {
    let number = |text: &str| text.parse().or_else(|_| u8::from_str_radix(text, 13)).ok();
    let numbers: Option<Vec<u8>> = note.split(',').map(str::trim).map(number).collect();
    let [row, column, digit] = numbers?[..] else { return None };
    let cell = Cell::new(usize::from(row) + 1, usize::from(column) + 1)?;
    let digit = Digit::new(digit)?;
    (cell.is_in(size) && digit.index() < size).then_some((cell, digit))
}
