//! GNOME Sudoku's saved game: a list of the cells that hold anything.

use ninefold_base::Cell;
use ninefold_sheet::Content;
use ninefold_syntax::json::{Object, field, is_set};
use serde_json::Value;

use super::signature::Notation;
use crate::format::read::json_values::{digit, fitting, pencil_marks};
use crate::format::read::saved;
use crate::format::read::{ReadError, Reading, Record};

pub(super) struct Gnome;

impl Notation for Gnome {
    fn object(&self, object: &Object) -> Option<Reading> {
        let cells = field(object, "cells")?.as_array()?;
        cells.first()?.get("position").map(|_| read(cells))
    }
}

fn read(cells: &[Value]) -> Reading {
    let mut contents = [Content::Empty; 81];
    for saved in cells {
        let Some(cell) = position(&saved["position"]).filter(|cell| cell.is_in(9)) else {
            let position = saved["position"].to_string();
            let reason = format!("the position {position:.30} is not two numbers from 0 to 8");
            return Err(ReadError::malformed(reason));
        };
        let value = digit(&saved["value"], None)
            .and_then(|digit| fitting(9, digit))
            .map_err(|error| error.within(&cell.to_string()))?;
        let marks = pencil_marks(&saved["earmarks"], 9).unwrap_or_default();
        contents[cell.index_in(9)] = Content::new(value, is_set(&saved["fixed"]), marks);
    }
    Ok(Record::on_one_line(saved::puzzle(&contents), 1))
}

/// A row and a column, counted from 0.
fn position(pair: &Value) -> Option<Cell> {
    let number = |index: usize| usize::try_from(pair[index].as_u64()?).ok()?.checked_add(1);
    Cell::new(number(0)?, number(1)?)
}
