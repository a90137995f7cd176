//! SudokuPad's own JSON, which a link marks with `scl` or `ctc`.

use ninefold_syntax::json::{Object, expand_abbreviated, is_set, items, text_of};
use serde_json::Value;

use super::{cages, drawings};
use crate::board::{Board, Square, corner_label, parse_json, plain_text};
use crate::error::SheetError;
use crate::sheet::Sheet;

/// The short and the long form of each key.
const KEYS: [(&str, &str); 25] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("d2", "d"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("hl", "headLength"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// The names in the list `global`, and the keys that an imported puzzle has, with the id of each rule.
const FLAGS: [(&str, &str); 10] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "all-white-dots"),
    ("antidifference", "all-white-dots"),
    ("antiratio", "all-black-dots"),
    ("antixv", "all-xv"),
    ("disjoint", "disjoint"),
    ("diagonal-", "diagonal-down"),
    ("diagonal+", "diagonal-up"),
    ("windoku", "windoku"),
];

/// The JSON object that an unpacked payload holds, whether or not it is abbreviated.
pub fn parse(text: &str) -> Result<Object, SheetError> {
    match parse_json(text) {
        Err(SheetError::Damaged) => {
            parse_json(&expand_abbreviated(text, &KEYS).ok_or(SheetError::Damaged)?)
        }
        plain => plain,
    }
}

/// The sheet of a puzzle in SudokuPad's own JSON.
#[inline(never)] // A gate in web/parts.json.
pub fn read(puzzle: &Object) -> Result<Sheet, SheetError> {
    let part = |key| puzzle.get(key).unwrap_or(&Value::Null);
    let mut board = Board::shaped_as(part("cells"))?;
    for (key, value) in puzzle.iter().filter(|(_, value)| is_set(value)) {
        match key.as_str() {
            "cells" | "cages" | "underlays" | "arrows" | "lines" | "overlays" => {}
            "cellSize" | "settings" | "foglight" => {}
            "metadata" | "metaData" => board.read_metadata(value)?,
            "regions" => items(value).for_each(|region| board.add_region(cages::places(region))),
            "global" => read_global(value, &mut board),
            _ => match flag(key) {
                Some(id) => board.switch_on(id),
                None => board.read_entry(key, value)?,
            },
        }
    }
    if part("foglight").is_array() {
        board.light(cages::places(part("foglight")));
    }
    // The cages go last, since the stored solution may overrule them.
    drawings::read(puzzle, &mut board)?;
    read_cells(part("cells"), &mut board)?;
    cages::read(part("cages"), &mut board)?;
    board.into_sheet()
}

fn flag(name: &str) -> Option<&'static str> {
    FLAGS.iter().find(|(known, _)| *known == name).map(|&(_, id)| id)
}

fn read_global(names: &Value, board: &mut Board) {
    if !names.is_array() {
        board.leave_field_unread("global");
    }
    for name in items(names).filter(|name| is_set(name)).map(text_of) {
        match flag(&name) {
            Some(id) => board.switch_on(id),
            None => board.leave_unread(format!("the rule `{name:.40}`")),
        }
    }
}

fn read_cells(rows: &Value, board: &mut Board) -> Result<(), SheetError> {
    for (place, cell) in board.places().zip(items(rows).flat_map(items)) {
        if !cell.is_object() && !cell.is_null() {
            return Err(SheetError::Damaged);
        }
        let mut square = Square { is_given: true, ..Square::default() };
        for (key, value) in
            cell.as_object().into_iter().flatten().filter(|(_, value)| is_set(value))
        {
            match key.as_str() {
                "value" => square.value = plain_text(value),
                "centremarks" | "candidates" => square.marks = Square::marks_in(value),
                "pencilMarks" => {
                    let text: String =
                        items(value).filter(|mark| is_set(mark)).map(plain_text).collect();
                    if !text.is_empty() {
                        board.draw(corner_label(place, text))?;
                    }
                }
                "given" => {}
                _ => board.leave_field_unread(key),
            }
        }
        board.squares.push(square);
    }
    Ok(())
}
