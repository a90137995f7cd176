//! `convert`: another format, or a picture.

use clap::Args;
use ninefold::{Document, Format, Puzzle, Record, SolveError};

use crate::args::Common;
use crate::stream::{Answers, Batch, Job, Target};

#[derive(Args)]
pub struct Convert {
    /// Write the canonical form of the givens, which is the same for every disguise of a puzzle
    #[arg(long)]
    canonical: bool,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Convert {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each(batch, |answers, record| {
            let puzzle = record.puzzle();
            match self.canonical.then(|| puzzle.givens().canonical()) {
                None => write(record, answers),
                Some(Err(clash)) => answers.no_answer(record, SolveError::Clash(clash)),
                Some(Ok(form)) => {
                    if puzzle.has_marks() || puzzle.grid() != puzzle.givens() {
                        answers.warn_once(record, "the canonical form is that of the givens, so entries and marks are left out");
                    }
                    write(&record.clone().with_puzzle(form.into()), answers);
                }
            }
        });
    }
}

fn write(record: &Record, answers: &mut Answers) {
    let puzzle = record.puzzle();
    let Target::Format(format) = answers.target() else {
        return answers.document(record, Document::position(puzzle));
    };
    warn_of_losses(record, format, answers);
    match format {
        Format::Line => answers.line(puzzle.givens(), &[]),
        Format::Csv => answers.row(record, &[]),
        Format::Json => answers.json(record, puzzle.to_text(format)),
        _ if format.keeps_marks() => answers.position(record, puzzle),
        _ => answers.position(record, &Puzzle::new(puzzle.givens().clone())),
    }
}

fn warn_of_losses(record: &Record, format: Format, answers: &mut Answers) {
    let puzzle = record.puzzle();
    let mut warn = |loss: &str| {
        answers.warn_once(
            record,
            format_args!("`{format}` {loss}; `hodoku` and `json` keep everything"),
        )
    };
    if puzzle.has_marks() && !format.keeps_marks() {
        warn("cannot keep pencil marks, so they are left out");
    }
    if puzzle.grid() != puzzle.givens() && !format.keeps_entries() {
        warn(if format.keeps_marks() {
            "cannot tell entries from givens, so they become givens"
        } else {
            "cannot keep entries, so only the givens are written"
        });
    }
    if format.keeps_marks() && !format.keeps_entries() {
        let cells: Vec<_> = puzzle.candidates().map(|candidate| candidate.cell()).collect();
        if cells.chunk_by(|a, b| a == b).any(|candidates| candidates.len() == 1) {
            warn("cannot tell a cell's last candidate from a given");
        }
    }
}
