//! Gives a record what its labelled lines, or the same fields of JSON, say of its presentation.

use ninefold_sheet::Labelled;

use super::rule_names::Doubt;
use super::{ReadError, Reading, Record};

/// What is unread of a puzzle that says only that something is.
const UNNAMED_RULE: &str = "a rule that it does not name";

/// A later title or author replaces an earlier one. The lines of a description add up.
pub(super) fn apply(mut record: Record, labels: Vec<Labelled>) -> Reading {
    let size = record.puzzle.rules().size();
    let is_incomplete = labels.contains(&Labelled::Incomplete);
    let mut description = Vec::new();
    let mut comments = Vec::new();
    let mut has_drawings = false;
    for label in labels {
        match label {
            Labelled::Title(title) => record = record.with_words("title", &title),
            Labelled::Author(author) => record = record.with_words("author", &author),
            Labelled::Description(line) => description.push(line),
            Labelled::Solution(cells) => {
                if !record.store_solution(&cells) {
                    let reason = format!("its solution is not a grid of {size}x{size}");
                    return Err(ReadError::malformed(reason));
                }
            }
            Labelled::Drawing(drawing) => {
                has_drawings = true;
                record.puzzle.presentation_mut().drawings.push(drawing);
            }
            Labelled::Fog(fog) => {
                if let Some(cell) = fog.cell_outside(size) {
                    let reason = format!("its fog names {cell}, which is outside the grid");
                    return Err(ReadError::malformed(reason));
                }
                record.puzzle.presentation_mut().fog.get_or_insert_default().append(fog);
            }
            Labelled::Unread(phrase) => {
                record.puzzle.presentation_mut().unread.push(phrase);
                record = record.accounting_for_words();
            }
            Labelled::Advice => {}
            Labelled::UnreadComment(phrase) => comments.push(phrase),
            Labelled::Complete | Labelled::Incomplete => record = record.accounting_for_words(),
        }
    }
    if is_incomplete {
        record.puzzle.presentation_mut().unread.append(&mut comments);
    }
    if is_incomplete && !record.puzzle.is_doubtful() {
        record.puzzle.presentation_mut().unread.push(UNNAMED_RULE.to_owned());
    }
    if has_drawings && !record.accounts_for_words() {
        record = record.with_doubts([Doubt::of_unknown("it has drawings".to_owned())]);
    }
    Ok(record.with_words("description", &description.join("\n")).leaving_unread(comments))
}
