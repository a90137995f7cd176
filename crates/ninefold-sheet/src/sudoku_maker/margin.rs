//! Crops a puzzle that has fewer digits than rows, since its setter uses the outer cells for clues.

use ninefold_base::Cell;

use crate::board::{Board, Clue, Place, Square};
use crate::error::SheetError;
use crate::sheet::{Content, Sheet};

/// The sheet of the grid within a larger one. There is none unless extra regions stand for each of its rows and
/// columns, and those have a cell for each digit.
pub(super) fn cropped(mut sheet: Sheet, digit_count: usize) -> Option<Result<Sheet, SheetError>> {
    let mut board = Board::default();
    board.rows = sheet.size;
    board.columns = sheet.size;
    board.has_no_lines = true;
    board.regions = sheet.regions.take()?.iter().map(|region| places(region)).collect();
    for content in sheet.contents.drain(..) {
        board.squares.push(match content {
            Content::Given(digit) => {
                Square { value: digit.value().to_string(), is_given: true, ..Square::default() }
            }
            _ => Square::default(),
        });
    }
    for digit in sheet.solution.drain(..) {
        board.solution.push(digit.map(|digit| digit.value().to_string()).unwrap_or_default());
    }
    for rule in sheet.stated.drain(..) {
        let groups = Vec::from_iter(rule.groups.iter().map(|group| places(group)));
        if rule.id == "extra-region" && groups.iter().all(|group| group.len() == digit_count) {
            for mut group in groups {
                group.sort_unstable();
                board.hidden.push(group);
            }
        } else if rule.id.ends_with("indexer") {
            sheet.unread.push("indexers that count the cells outside the grid".to_owned());
        } else {
            let needs_drawing = rule.needs_drawing || rule.id.starts_with("diagonal");
            board.clues.push(Clue { id: rule.id, values: rule.values, groups, needs_drawing });
        }
    }
    if let Some(fog) = sheet.fog.take() {
        board.lit = Some(places(&fog.clear));
        for trigger in &fog.triggers {
            board.triggers.push([places(&trigger.cells), places(&trigger.clears)]);
        }
    }
    sheet.unread.push("the cells outside the grid, which may hold digits too".to_owned());
    board.sheet = sheet;
    match board.into_sheet() {
        Ok(sheet) => (sheet.size == digit_count).then_some(Ok(sheet)),
        Err(SheetError::Unsupported(_) | SheetError::OtherSize { .. }) => None,
        Err(error) => Some(Err(error)),
    }
}

fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().map(|cell| (cell.row_index() as i32, cell.column_index() as i32)).collect()
}
