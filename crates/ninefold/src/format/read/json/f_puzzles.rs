//! The notation of f-puzzles, in a file or unpacked from a link.

use serde_json::Value;

use super::values::{Object, cells, digit, field, grid, is_set, pencil_marks, text_of};
use crate::format::read::names;
use crate::format::{ReadError, Record};
use crate::model::{Cell, Puzzle};

/// Every rule and drawing is a field of its own, so any field that is not known to be harmless is refused.
pub(crate) fn read(object: &Object, line: u64) -> Result<Record, ReadError> {
    const HARMLESS: [&str; 9] = [
        "size",
        "grid",
        "title",
        "author",
        "solution",
        "ruleset",
        "disabledlogic",
        "truecandidatesoptions",
        "highlightConflicts",
    ];
    let cells = cells(field(object, "grid").unwrap_or(&Value::Null))?;
    if let Some((rule, _)) =
        object.iter().find(|(name, value)| !HARMLESS.contains(&name.as_str()) && is_set(value))
    {
        return Err(ReadError::variant(format_args!("{rule:.40}")));
    }
    let warning =
        names::check_classic("ruleset", &field(object, "ruleset").map_or(String::new(), text_of))?;
    if Cell::all()
        .zip(&cells)
        .any(|(cell, value)| value.get("region").is_some_and(|region| *region != cell.box_index()))
    {
        return Err(ReadError::variant("jigsaw regions"));
    }
    let givens =
        grid(
            &cells,
            |cell| if is_set(&cell["given"]) { digit(&cell["value"], None) } else { Ok(None) },
        )?;
    let marks = cells.iter().map(|cell| {
        pencil_marks(&cell["centerPencilMarks"]).or_else(|| pencil_marks(&cell["givenPencilMarks"]))
    });
    let puzzle =
        Puzzle::with_some_marks(givens, grid(&cells, |cell| digit(&cell["value"], None))?, marks);
    Ok(Record::on_one_line(puzzle, line)
        .titled(field(object, "title").map(text_of))
        .with_solution(field(object, "solution").map(text_of))
        .warned(warning))
}
