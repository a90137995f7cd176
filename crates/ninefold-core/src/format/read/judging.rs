//! Decides what becomes of a record whose rules may not all have been read.

use ninefold_sheet::Sheet;

use super::interpreter::Interpretation;
use super::options::Options;
use super::{ReadError, Reading, Record, rule_names};
use crate::format::Format;
use crate::model::{Presentation, Puzzle};
use crate::rules;

/// Interprets the record's sheet, if it has one, and refuses a doubtful record unless the user wants those.
pub(super) fn judge(mut record: Record, options: &Options) -> Reading {
    if let Some(sheet) = record.take_sheet() {
        record = interpreted(record, &sheet, options)?;
    }
    let presentation = record.puzzle.presentation();
    if presentation.unread.is_empty() || (options.keeps_doubtful && !options.is_as_read) {
        Ok(record)
    } else if options.is_as_read {
        let unread = presentation.unread.clone();
        let presentation = Presentation { unread: Vec::new(), ..presentation.clone() };
        record.puzzle = record.puzzle.with_presentation(presentation);
        let warning = format!("{}; it is taken as read", ReadError::doubtful(&unread).problem());
        Ok(record.noting_unread(&unread).with_warning(warning))
    } else {
        Err(ReadError::doubtful(&presentation.unread))
    }
}

fn interpreted(mut record: Record, sheet: &Sheet, options: &Options) -> Reading {
    let suspicion = if options.is_classic { None } else { suspicion(sheet, &record.puzzle) };
    let Interpretation { rules, unread, is_sure } = match options.interpreter {
        Some(interpret) => interpret(sheet, &record.puzzle, suspicion, &options.budget),
        None if suspicion.is_none() && is_all_data(sheet, &record.puzzle) => Interpretation {
            rules: record.puzzle.rules().clone(),
            unread: Vec::new(),
            is_sure: true,
        },
        None => return Err(ReadError::needs_reader()),
    };
    let mut presentation = record.puzzle.presentation().clone();
    if is_sure {
        record = record.noting_unread(&unread);
    } else {
        presentation.unread = unread;
    }
    record.puzzle = record.puzzle.under(&rules).with_presentation(presentation);
    if rules.is_classic() && record.format != Format::Json {
        record.format = record.puzzle.line_format();
    } else if record.format.check(&rules).is_err() {
        record.format = Format::Rules;
    }
    Ok(record)
}

/// Where there is no prose, the title may be all that tells of a rule.
fn suspicion(sheet: &Sheet, puzzle: &Puzzle) -> Option<String> {
    let title =
        sheet.title.as_deref().filter(|_| sheet.prose.is_none() && !sheet.prose_is_stated)?;
    let doubt =
        rule_names::doubts_in(title).into_iter().find(|doubt| !doubt.is_answered_by(puzzle))?;
    Some(format!("its title, which says {}", doubt.evidence()))
}

/// Whether the sheet has nothing that only an interpreter could account for.
fn is_all_data(sheet: &Sheet, puzzle: &Puzzle) -> bool {
    let prose = sheet.prose.as_deref().filter(|_| !sheet.prose_is_stated);
    sheet.drawings.is_empty()
        && sheet.unread.is_empty()
        && prose.is_none_or(|prose| rules::only_restates(prose, puzzle.rules()))
        && puzzle.presentation().solution.as_ref().is_none_or(|stored| puzzle.rules().admit(stored))
}
