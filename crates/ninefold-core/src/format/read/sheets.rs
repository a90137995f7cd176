//! Makes a record of a setter's sheet, with the rules that it states as data.

use ninefold_base::{Alphabet, Cell, Symbols};
use ninefold_sheet::{Sheet, StatedRule};

use super::error::plain_rules;
use super::{Reading, Record, regions, saved};
use crate::format::Format;
use crate::model::{Grid, Presentation};
use crate::rules::{Rule, RuleError, RuleErrorKind};

/// The record still holds the sheet, which the last stage of reading has interpreted. `format` is that of the
/// notation, if it is one that can be written.
pub(super) fn record(mut sheet: Sheet, format: Format) -> Reading {
    let regions =
        sheet.regions.clone().map(|regions| regions::in_place_of_boxes(sheet.size, regions));
    let blocks = plain_rules(sheet.size)?.with(regions.unwrap_or_default())?;
    let symbols = if sheet.starts_at_zero { Symbols::FromZero } else { Symbols::Standard };
    let blocks = blocks.written_in(Alphabet::of(symbols));
    let mut stated = Vec::new();
    let mut undrawn = Vec::new();
    let mut cost = 0;
    for data in &sheet.stated {
        // A clue that cannot hold as it stands may be a lie, or mean something else.
        match Rule::stated(data).and_then(|rule| rule.tried_on(sheet.size, &mut cost)) {
            Ok(rule) if rule.kind().needs_blocks() && blocks.layout().blocks().is_empty() => {
                let phrase = format!("a rule about boxes, of which there are none ({})", data.id);
                if !sheet.unread.contains(&phrase) {
                    sheet.unread.push(phrase);
                }
            }
            Ok(rule) => {
                undrawn.extend(data.needs_drawing.then(|| rule.clone()));
                stated.push(rule);
            }
            Err(error) if error.kind() == RuleErrorKind::TooLarge => return Err(error.into()),
            Err(error) => sheet.unread.push(format!("a clue that cannot hold ({error})")),
        }
    }
    let rules = blocks.with(stated)?;
    let mut drawings = [&sheet.drawings[..], &sheet.illustrations[..]].concat();
    if !drawings.is_empty() {
        drawings.extend(blocks.with(undrawn)?.drawings(&|_| true));
    }
    let puzzle = saved::puzzle_under(&rules, &sheet.contents);
    let presentation = Presentation {
        title: sheet.title.clone(),
        author: sheet.author.clone(),
        description: sheet.prose.clone(),
        solution: stored_solution(&sheet, puzzle.givens()),
        drawings,
        fog: sheet.fog.clone(),
        unread: Vec::new(),
    };
    let solution = presentation.solution.as_ref().map(Grid::to_string);
    let record = Record::new(puzzle.with_presentation(presentation), format, 1);
    Ok(record.with_solution(solution).with_sheet(sheet))
}

fn stored_solution(sheet: &Sheet, givens: &Grid) -> Option<Grid> {
    let mut solution = Grid::empty(givens.rules());
    for (cell, &digit) in Cell::all_in(sheet.size).zip(&sheet.solution) {
        solution.set(cell, digit);
    }
    sheet.solution.iter().any(Option::is_some).then_some(solution)
}

impl Rule {
    /// The rule that a notation states.
    pub(super) fn stated(stated: &StatedRule) -> Result<Rule, RuleError> {
        let rule = Rule::new(stated.id.parse()?).with_values(stated.values.iter().copied());
        Ok(rule.with_groups(stated.groups.iter().cloned()))
    }
}
