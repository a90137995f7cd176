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
use ninefold_syntax::xml::Element;

use super::common::digits;
use super::signature::{GameReader, Notation};
use crate::format::Format;
use crate::format::read::saved;
use crate::format::read::{ReadError, Reading, Record};

pub(super) struct OpenSudoku;

impl Notation for OpenSudoku {
    fn xml(&self, root: &str) -> Option<GameReader> {
        root.starts_with("opensudoku").then_some(game)
    }
}

fn game(elements: &[Element]) -> Reading {
    let names = ["cells_data", "data", "original_values"];
    let data = names.iter().find_map(|name| elements[0].attribute(name));
    let data = data.ok_or_else(|| ReadError::malformed("this game has no `data`"))?.trim();
    let Some(saved) = data.strip_prefix("version:") else { return digits(data) };
    let (version, cells) = saved.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let fields =
        cells.split('|').map(str::trim).filter(|field| version != "2" || !field.is_empty());
    let mut fields: Vec<&str> = fields.take(6 * 81).collect();
    fields.pop_if(|last| last.is_empty());
    if ![3 * 81, 4 * 81, 5 * 81].contains(&fields.len()) {
        return Err(ReadError::malformed("this saved game does not have 81 cells"));
    }
    let mut contents = Vec::with_capacity(81);
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let Some(content) = content(fields, version) else {
            let reason = format!("{cell} of this saved game is damaged: {:.30}", fields.join("|"));
            return Err(ReadError::malformed(reason));
        };
        contents.push(content);
    }
    Ok(Record::new(saved::puzzle(&contents), Format::Hodoku, 1))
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
            saved::marks_of_mask(notes.parse().ok()?)?
        };
    }
    Some(Content::new(digit, *editable == "0", marks))
}
