//! Writes a puzzle in the output's format, and warns of what that format cannot keep.

use ninefold::{Document, Format, Puzzle, Record};
use ninefold_protocol::results::ConvertRecord;

use crate::options::Target;
use crate::stream::Answers;

/// Writes the record's puzzle. Every command whose answer is a puzzle ends with this.
pub fn write_puzzle(record: &Record, answers: &mut Answers) {
    let puzzle = record.puzzle();
    let Target::Format(format) = answers.target() else {
        return answers.document(record, Document::position(puzzle));
    };
    let givens_alone = || Puzzle::new(puzzle.givens().clone());
    if format.check_puzzle(puzzle).is_err() {
        return answers.fall_back_to_rules_format(record, &givens_alone().presented_as(puzzle));
    }
    warn_of_losses(record, format, answers);
    match format {
        Format::Line => answers.line(puzzle.givens(), &[]),
        Format::Csv => answers.puzzle_row(record),
        Format::Rules => answers.text(&puzzle.to_text(format)),
        Format::Json => answers.json(record, &ConvertRecord::new(puzzle, None)),
        _ if format.keeps_marks() => answers.position(record, puzzle),
        _ => answers.position(record, &givens_alone()),
    }
}

fn warn_of_losses(record: &Record, format: Format, answers: &mut Answers) {
    // A table of drills has each whole position in a column, which is carried along.
    if format == Format::Csv && record.columns().any(|(name, _)| name == "drill") {
        return;
    }
    let puzzle = record.puzzle();
    let lossless = if puzzle.rules().is_classic() { "hodoku" } else { "fpuzzles" };
    let mut warn = |loss: &str| {
        let advice = format_args!("`{lossless}` and `json` keep everything");
        answers.warn_once(record, format_args!("`{format}` {loss}; {advice}"));
    };

    if puzzle.has_marks() && !format.keeps_marks() {
        warn("cannot keep pencil marks, so they are left out");
    }
    if format.keeps_entries() {
        return;
    }
    if puzzle.grid() != puzzle.givens() {
        if format.keeps_marks() {
            warn("cannot tell entries from givens, so they become givens");
        } else {
            warn("cannot keep entries, so only the givens are written");
        }
    }
    // ISS's text has candidates only for a puzzle that has pencil marks.
    let writes_candidates = format.keeps_marks() && (format != Format::Iss || puzzle.has_marks());
    if writes_candidates && has_naked_single(puzzle) {
        warn("cannot tell a cell's last candidate from a given");
    }
}

/// Whether an empty cell has exactly one candidate.
fn has_naked_single(puzzle: &Puzzle) -> bool {
    let candidates = Vec::from_iter(puzzle.candidates());
    let mut by_cell = candidates.chunk_by(|first, second| first.cell() == second.cell());
    by_cell.any(|candidates| candidates.len() == 1)
}
