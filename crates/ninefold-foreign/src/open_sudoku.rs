//! The XML of OpenSudoku and its forks. A game is 81 digits, or a saved game with these fields for
//! each cell, separated by bars:
//!
//! | Version | Fields |
//! |---|---|
//! | 1 | value, notes as `1,3,` or `-`, editable |
//! | 2, 3 | value, notes as a mask, editable. Version 2 doubles the bar after a mask |
//! | 4 | value, corner notes, centre notes, editable |
//! | 5 | value, notes, second notes, colour, editable |

use ninefold_base::classic::{ClassicCell, ClassicDigit};
use ninefold_base::{Cell, Digit, DigitSet};
use ninefold_sheet::Content;

use crate::error::GameError;
use crate::game::{Game, marks_of_mask};

/// Reads the data of a saved game, from after its `version:`.
pub fn saved_game(saved: &str) -> Result<Game, GameError> {
    let (version, cells) = saved.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let fields =
        cells.split('|').map(str::trim).filter(|field| version != "2" || !field.is_empty());
    let mut fields: Vec<&str> = fields.take(6 * 81).collect();
    fields.pop_if(|last| last.is_empty());
    if ![3 * 81, 4 * 81, 5 * 81].contains(&fields.len()) {
        return Err(GameError::malformed("this saved game does not have 81 cells"));
    }
    let mut contents = Vec::with_capacity(81);
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let Some(content) = content(fields, version) else {
            let reason = format!("{cell} of this saved game is damaged: {:.30}", fields.join("|"));
            return Err(GameError::malformed(reason));
        };
        contents.push(content);
    }
    Ok(Game::new(contents, Vec::new()))
}

/// What one cell holds. Its two kinds of note are merged, since either says that a digit may go there.
fn content(fields: &[&str], version: &str) -> Option<Content> {
    let [value, between @ .., editable] = fields else { return None };
    let digit = if *value == "0" { None } else { Some(Digit::of_nine(value.parse().ok()?)?) };
    let mut marks = DigitSet::EMPTY;
    for &notes in between.iter().take(2).filter(|notes| !matches!(**notes, "" | "-")) {
        marks |= if version == "1" || notes.contains(',') {
            notes.chars().filter_map(Digit::from_char).collect()
        } else {
            marks_of_mask(notes.parse().ok()?)?
        };
    }
    Some(Content::new(digit, *editable == "0", marks))
}
