//! The ipuz notation, with its saved entries and marks.

use serde_json::Value;

use super::values::{Object, cells, digit, field, grid, is_set, pencil_marks, text_of};
use crate::format::{ReadError, ReadErrorKind};
use crate::model::Puzzle;

pub(super) fn read(object: &Object) -> Result<Puzzle, ReadError> {
    let kind = field(object, "kind").unwrap_or(&Value::Null);
    let kinds: Vec<String> = kind
        .as_array()
        .map_or_else(|| vec![text_of(kind)], |kinds| kinds.iter().map(text_of).collect());
    let name = |kind: &String| {
        kind.split('#')
            .next()
            .and_then(|address| address.split_once("ipuz.org/"))
            .map_or(kind.clone(), |(_, name)| name.to_lowercase())
    };
    match kinds.iter().map(name).find(|name| name != "sudoku") {
        Some(other) if other.starts_with("sudoku") => {
            return Err(ReadError::variant(format_args!("{other:.40}")));
        }
        Some(other) => {
            return Err(ReadError::new(
                ReadErrorKind::Variant,
                format!("this ipuz file is a {other:.40}, not a Sudoku"),
            ));
        }
        None => {}
    }
    let puzzle = cells(field(object, "puzzle").unwrap_or(&Value::Null))?;
    let extra = ["cages", "zones", "diagonals", "diagonal"]
        .into_iter()
        .find(|name| field(object, name).is_some_and(is_set));
    let extra =
        extra.or((field(object, "boxes") == Some(&Value::Bool(false))).then_some("no boxes"));
    let extra = extra.or(field(object, "charset")
        .filter(|symbols| *symbols != "123456789")
        .map(|_| "other symbols"));
    let marks_rule = |cell: &&Value| {
        cell["style"].is_string()
            || ["lessthan", "greaterthan", "equal", "barred", "dotted"]
                .iter()
                .any(|sign| is_set(&cell["style"][sign]))
    };
    if let Some(rules) = extra.or(puzzle.iter().any(marks_rule).then_some("marked cells")) {
        return Err(ReadError::variant(rules));
    }
    let empty = field(object, "empty");
    let inner =
        |cell: &Value, key: &str| if cell.is_object() { cell[key].clone() } else { cell.clone() };
    let givens = grid(&puzzle, |cell| digit(&inner(cell, "given"), empty))?;
    let Some(saved) = field(object, "saved").map(cells).transpose()? else {
        return Ok(givens.into());
    };
    let entries = grid(&saved, |cell| {
        Some(inner(cell, "guess"))
            .filter(|guess| !guess.is_array())
            .map_or(Ok(None), |guess| digit(&guess, empty))
    })?;
    if let Some(entry) = entries
        .filled()
        .find(|entry| givens.digit(entry.cell).is_some_and(|given| given != entry.digit))
    {
        return Err(ReadError::malformed(format!(
            "{} has one digit in `puzzle` and another in `saved`",
            entry.cell
        )));
    }
    let grid = entries.filled().chain(givens.filled()).collect();
    Ok(Puzzle::with_some_marks(
        givens,
        grid,
        saved.iter().map(|cell| pencil_marks(&inner(cell, "guess"))),
    ))
}
