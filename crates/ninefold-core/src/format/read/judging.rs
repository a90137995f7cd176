//! Decides what becomes of a record whose rules may not all have been read.

use ninefold_sheet::Sheet;

use super::interpreter::Interpretation;
use super::options::Options;
use super::{ReadError, Reading, Record};
use crate::format::Format;
use crate::model::Presentation;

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
        Ok(record.leaving_unread(unread))
    } else {
        Err(ReadError::doubtful(&presentation.unread))
    }
}

fn interpreted(mut record: Record, sheet: &Sheet, options: &Options) -> Reading {
    let Some(interpret) = options.interpreter else {
        let is_all_data = sheet.drawings.is_empty() && sheet.unread.is_empty();
        return if is_all_data { Ok(record) } else { Err(ReadError::needs_reader()) };
    };
    let Interpretation { rules, unread, is_sure } =
        interpret(sheet, &record.puzzle, &options.budget);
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
