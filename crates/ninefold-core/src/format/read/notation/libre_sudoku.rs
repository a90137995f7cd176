//! LibreSudoku's backup: a list of boards, and a list of the games in progress on some of them.

use std::collections::HashMap;

use ninefold_base::{Cell, Digit, DigitSet};
use serde_json::Value;

use super::{Notation, digits, list};
use crate::format::Format;
use crate::format::read::saved::{self, Content};
use crate::format::read::syntax::json_values::{cell_from_zero, is_set, items, text_of};
use crate::format::read::syntax::{Fields, Item};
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
        Some(list(&boards, |board| [board.value().and_then(|board| read(&board, &games))]))
    }
}

fn read(board: &Value, games: &HashMap<String, Item>) -> Reading {
    let solution = board["solvedBoard"].as_str().map(String::from);
    let record = self::board(&board["initialBoard"])?
        .shaped(Format::Json)
        .with_solution(solution)
        .ruled(cages(board)?)?;
    match games.get(&uid(board)) {
        Some(game) => record.with_progress(&progress(&game.value()?)?),
        None => Ok(record),
    }
}

/// They are JSON within a string. The `value` of a cell there is the solution's, and no given.
fn cages(board: &Value) -> Result<Vec<Rule>, ReadError> {
    if !text_of(&board["type"]).starts_with("Killer") && !is_set(&board["killerCages"]) {
        return Ok(Vec::new());
    }
    let damaged = || ReadError::malformed("the cages of this killer are missing or damaged");
    let cages: Vec<Value> =
        serde_json::from_str(&text_of(&board["killerCages"])).map_err(|_| damaged())?;
    let cage = |cage: &Value| {
        let cells: Result<_, _> =
            items(&cage["cells"]).map(|cell| cell_from_zero(&cell["row"], &cell["col"])).collect();
        Ok(regions::cage(
            Some(text_of(&cage["sum"]).trim_end_matches(".0").parse().map_err(|_| damaged())?),
            cells?,
        ))
    };
    if cages.is_empty() { Err(damaged()) } else { cages.iter().map(cage).collect() }
}

/// Above 9x9, its digits go on as letters, and 0 stays a blank.
fn board(cells: &Value) -> Reading {
    let cells = text_of(cells);
    Ok(digits(&if cells.len() > 81 { cells.replace('0', ".").to_uppercase() } else { cells })?
        .bare())
}

fn uid(object: &Value) -> String {
    text_of(&object["uid"]).trim_end_matches(".0").to_owned()
}

fn progress(game: &Value) -> Result<Puzzle, ReadError> {
    let filled = board(&game["currentBoard"])?.puzzle;
    let size = filled.rules().size();
    let mut marks = vec![DigitSet::EMPTY; size * size];
    for note in text_of(&game["notes"]).split(';').map(str::trim).filter(|note| !note.is_empty()) {
        let (cell, digit) = parse_note(note)
            .filter(|(cell, digit)| cell.is_in(size) && digit.index() < size)
            .ok_or_else(|| {
                ReadError::malformed(format!(
                    "the note `{note:.20}` is not a row, a column and a digit"
                ))
            })?;
        marks[cell.index_in(size)].insert(digit);
    }
    let content =
        |cell: Cell| Content::new(filled.grid().digit(cell), false, marks[cell.index_in(size)]);
    Ok(saved::puzzle_under(filled.rules(), &Vec::from_iter(Cell::all_in(size).map(content))))
}

/// `row,column,digit`, with the row and column from 0. Ten and above are letters.
fn parse_note(note: &str) -> Option<(Cell, Digit)> {
    let number = |text: &str| text.parse().or_else(|_| u8::from_str_radix(text, 13)).ok();
    let numbers: Option<Vec<u8>> = note.split(',').map(str::trim).map(number).collect();
    let [row, column, digit] = numbers?[..] else { return None };
    Some((Cell::new(usize::from(row) + 1, usize::from(column) + 1)?, Digit::new(digit)?))
}
