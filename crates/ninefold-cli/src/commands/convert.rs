//! `convert`: another format, or a picture; perhaps without duplicates.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::front_ends::Envelope;
use ninefold::{Document, Format, Puzzle, Record, SolveError};

use crate::exit::Exit;
use crate::identity::Identity;
use crate::input::Input;
use crate::options::{Common, Target};
use crate::output::OverwriteGuard;
use crate::stream::{self, Answers, Batch, InOrder, Job};

#[derive(Args)]
pub struct Convert {
    /// Write the canonical form of the givens, which is the same for every disguise of a puzzle
    #[arg(long)]
    canonical: bool,

    /// Keep only the first of puzzles that are the same but for relabelling, swaps or rotation
    #[arg(long)]
    unique: bool,

    /// Drop the puzzles that this file holds, in any disguise; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    common: Common,
}

struct Converting<'a> {
    options: &'a Convert,
    excluded: HashSet<Identity>,
    sieve: InOrder<Sieve>,
}

#[derive(Default)]
struct Sieve {
    seen: HashSet<Identity>,
    kept: u64,
    duplicates: u64,
    excluded: u64,
}

impl Convert {
    pub fn run(&self) -> Result<Exit> {
        let files = OverwriteGuard::new(&self.common.output);
        let mut excluded = HashSet::new();
        for path in &self.exclude {
            // A puzzle that cannot be read might be one that must not get through.
            let mut read = || -> Result<()> {
                let input = files.check(Input::File(path.clone()))?;
                for record in input.records(&self.common.rule_options())? {
                    excluded.insert(Identity::of(record?.puzzle(), &self.common.budget()));
                }
                Ok(())
            };
            read().context("--exclude")?;
        }
        stream::run(
            &self.common,
            &Converting { options: self, excluded, sieve: InOrder::default() },
        )
    }

    fn drops_some(&self) -> bool {
        self.unique || !self.exclude.is_empty()
    }
}

impl Converting<'_> {
    /// Whether each puzzle is kept.
    fn sift(&self, batch: &Batch) -> Vec<bool> {
        if !self.options.drops_some() {
            return batch.puzzles().map(|_| true).collect();
        }
        let budget = self.options.common.budget();
        let identities =
            Vec::from_iter(batch.puzzles().map(|puzzle| Identity::of(puzzle, &budget)));
        self.sieve.visit(batch, |sieve| {
            let keep = |identity| {
                let (count, is_kept) = if self.excluded.contains(&identity) {
                    (&mut sieve.excluded, false)
                } else if self.options.unique && !sieve.seen.insert(identity) {
                    (&mut sieve.duplicates, false)
                } else {
                    (&mut sieve.kept, true)
                };
                *count += 1;
                is_kept
            };
            identities.into_iter().map(keep).collect()
        })
    }
}

impl Job for Converting<'_> {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each_result(batch, &self.sift(batch), |answers, record, &is_kept| match is_kept {
            true if self.options.canonical => write_canonical(record, answers),
            true => {
                if self.options.drops_some() {
                    warn_of_lost_text(record, answers);
                }
                write(record, answers);
            }
            false => {}
        });
    }

    fn conclude(&self, batch: &Batch, status: Exit, answers: &mut Answers) {
        if self.options.drops_some() {
            let [kept, duplicates, excluded] =
                self.sieve.visit(batch, |sieve| [sieve.kept, sieve.duplicates, sieve.excluded]);
            answers.note(format_args!(
                "kept {kept}; dropped {duplicates} as duplicates and {excluded} as excluded"
            ));
            if status == Exit::Answered {
                answers.write_even_if_empty();
            }
        }
    }
}

fn write_canonical(record: &Record, answers: &mut Answers) {
    let puzzle = record.puzzle();
    match puzzle.givens().canonical() {
        Err(clash) => answers.no_answer(record, SolveError::Clash(clash)),
        Ok(form) => {
            if puzzle.has_marks() || puzzle.grid() != puzzle.givens() {
                answers.warn_once(
                    record,
                    "the canonical form is that of the givens, so entries and marks are left out",
                );
            }
            let reduced = record.clone().with_puzzle(form.into());
            if keeps_columns(answers) && reduced.stated_solution() != record.stated_solution() {
                answers.warn_once(record, "the file's solution does not fit the canonical form, so it is left out; `solve` gives the new one");
            }
            write(&reduced, answers);
        }
    }
}

pub fn write(record: &Record, answers: &mut Answers) {
    let puzzle = record.puzzle();
    let Target::Format(format) = answers.target() else {
        return answers.document(record, Document::position(puzzle));
    };
    if format.check(puzzle.rules()).is_err() {
        return answers.fall_back_to_rules_format(record, &Puzzle::new(puzzle.givens().clone()));
    }
    warn_of_losses(record, format, answers);
    match format {
        Format::Line => answers.line(puzzle.givens(), &[]),
        Format::Csv => answers.row(record, &[""; 0]),
        Format::Json => answers.json(record, Envelope::reopened(puzzle.to_text(format))),
        _ if format.keeps_marks() => answers.position(record, puzzle),
        _ => answers.position(record, &Puzzle::new(puzzle.givens().clone())),
    }
}

fn keeps_columns(answers: &Answers) -> bool {
    matches!(answers.target(), Target::Format(Format::Csv | Format::Json))
}

/// Someone who only sifts a file expects the rest of it to stay.
fn warn_of_lost_text(record: &Record, answers: &mut Answers) {
    let is_same_format = answers.target() == Target::Format(record.format());
    if is_same_format && !keeps_columns(answers) && record.columns().next().is_some() {
        answers
            .warn_once(record, "the text beside each puzzle is left out; `csv` and `json` keep it");
    }
}

fn warn_of_losses(record: &Record, format: Format, answers: &mut Answers) {
    if format == Format::Csv && record.columns().any(|(name, _)| name == "drill") {
        return;
    }
    let puzzle = record.puzzle();
    let others = if puzzle.rules().is_classic() { "`hodoku`" } else { "`fpuzzles`" };
    let mut warn = |loss: &str| {
        answers.warn_once(
            record,
            format_args!("`{format}` {loss}; {others} and `json` keep everything"),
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
    let writes_marks = format.keeps_marks() && (format != Format::Iss || puzzle.has_marks());
    if writes_marks && !format.keeps_entries() {
        let cells: Vec<_> = puzzle.candidates().map(|candidate| candidate.cell()).collect();
        if cells.chunk_by(|a, b| a == b).any(|candidates| candidates.len() == 1) {
            warn("cannot tell a cell's last candidate from a given");
        }
    }
}
