//! A whole puzzle of f-puzzles: its grid, its keys and its words.

use ninefold_base::constraints::usual_boxes;
use ninefold_syntax::json::{Object, field, is_set, items, text_of, whole_number};
use serde_json::Value;

use super::clues::Clues;
use super::cosmetics::{self, lamp};
use super::key::Key;
use super::names::place;
use crate::board::{Board, Group, Place, Square, fill, plain_text, shade};
use crate::cosmetics::COSMETIC_KEYS;
use crate::drawing::Drawing;
use crate::error::SheetError;
use crate::seal::OWN_KEY;
use crate::sheet::Sheet;

/// The keys that only set up an editor.
const SETTINGS: [&str; 4] =
    ["size", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];

/// The colours that a cell may name by number.
const PALETTE: [&str; 11] = [
    "#a8a8a8a8",
    "#000",
    "#ffa0a0",
    "#ffdf61",
    "#feffaf",
    "#b0ffb0",
    "#61d060",
    "#d0d0ff",
    "#8180f0",
    "#ff08ff",
    "#ffd0d0",
];

/// The sheet of a puzzle. `key_named` tells what the kinds of rule declare of a key.
#[inline(never)] // A gate in web/parts.json.
pub fn read(puzzle: &Object, key_named: fn(&str) -> Option<Key>) -> Result<Sheet, SheetError> {
    let grid = field(puzzle, "grid").unwrap_or(&Value::Null);
    let mut board = Board::shaped_as(grid)?;
    read_cells(grid, &mut board)?;
    let mut clues = Clues::default();
    for (name, value) in puzzle.iter().filter(|(_, value)| is_set(value)) {
        let lights = items(value).filter_map(|name| place(name).ok());
        match name.as_str() {
            name if SETTINGS.contains(&name) || COSMETIC_KEYS.contains(&name) => {}
            name if name == OWN_KEY || name.eq_ignore_ascii_case("grid") => {}
            "metadata" => board.read_metadata(value)?,
            "foglight" => board.light(lights),
            "fogofwar" => board.light(lights.flat_map(lamp)),
            "negative" => read_negative(value, &mut board),
            name => {
                if !clues.read(name, key_named(name), value, &mut board)? {
                    board.read_entry(name, value)?;
                }
            }
        }
    }
    cosmetics::read(puzzle, clues.named, &mut board)?;
    if board.sheet.prose.is_some() && !puzzle.contains_key(OWN_KEY) {
        take_out_solution(&mut board);
    }
    board.into_sheet()
}

fn read_cells(grid: &Value, board: &mut Board) -> Result<(), SheetError> {
    let mut regions: Vec<(String, Group)> = Vec::new();
    for (place, cell) in board.places().zip(items(grid).flat_map(items)) {
        let marks =
            ["centerPencilMarks", "givenPencilMarks"].map(|key| Square::marks_in(&cell[key]));
        board.squares.push(Square {
            value: plain_text(&cell["value"]),
            is_given: is_set(&cell["given"]),
            marks: if marks[0].is_empty() { marks[1] } else { marks[0] },
        });
        let color = if is_set(&cell["c"]) { &cell["c"] } else { &cell["cArray"][0] };
        let numbered = text_of(color).parse().ok().and_then(|index: usize| PALETTE.get(index));
        if let Some(fill) = numbered.map_or_else(|| fill(color), |&color| fill(&color.into())) {
            board.draw(Drawing::Shape(shade(place, fill)))?;
        }
        // A cell names its region only where that is not its usual box.
        let label = cell.get("region").map_or_else(|| usual_box(place, board.rows), whole_number);
        match regions.iter_mut().find(|(known, _)| *known == label) {
            Some((_, places)) => places.push(place),
            None if label.is_empty() => {}
            None => regions.push((label, vec![place])),
        }
    }
    regions.into_iter().for_each(|(_, places)| board.add_region(places));
    Ok(())
}

/// In a size that can have no boxes, the rows stand in for them.
fn usual_box((row, column): Place, size: usize) -> String {
    let (height, width) = usual_boxes(size).unwrap_or((1, size));
    (row as usize / height * height + column as usize / width).to_string()
}

fn read_negative(names: &Value, board: &mut Board) {
    if !names.is_array() {
        board.leave_field_unread("negative");
    }
    for name in items(names).map(text_of) {
        match name.as_str() {
            "ratio" => board.switch_on("all-black-dots"),
            "xv" => board.switch_on("all-xv"),
            "difference" => board.switch_on("all-white-dots"),
            "foglight" => board.light([]),
            other => board.leave_unread(format!("the negative rule for `{other:.40}`")),
        }
    }
}

/// A setter may leave the solution in the grid. SudokuPad shows none of it, and checks the player against it.
fn take_out_solution(board: &mut Board) {
    if board.squares.iter().any(|square| square.value.is_empty()) {
        return;
    }
    if board.solution.is_empty() {
        board.solution = board.squares.iter().map(|square| square.value.clone()).collect();
    }
    for square in board.squares.iter_mut().filter(|square| !square.is_given) {
        square.value.clear();
    }
}
