//! `convert`: each puzzle in another format or as a picture, perhaps without duplicates.

mod filter;
mod writing;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::{Record, SolveError};
use ninefold_protocol::options::ConvertOptions;

use crate::exit::Exit;
use crate::identity::Identity;
use crate::input::Input;
use crate::options::{Common, Target};
use crate::output::OverwriteGuard;
use crate::stream::{self, Answers, Batch, Job};
use filter::DuplicateFilter;
pub use writing::write_puzzle;

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    options: ConvertOptions,

    /// Keep only the first of puzzles that are the same but for relabelling, swaps or rotation
    #[arg(long)]
    unique: bool,

    /// Drop the puzzles that this file holds, in any disguise; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    common: Common,
}

impl Convert {
    pub fn run(&self) -> Result<Exit> {
        let mut filter = None;
        if self.unique || !self.exclude.is_empty() {
            let excluded = self.read_excluded().context("--exclude")?;
            filter = Some(DuplicateFilter::new(self.unique, excluded, self.common.budget()));
        }
        stream::run(&self.common, &ConvertJob { is_canonical: self.options.canonical, filter })
    }

    /// Fails on a record that cannot be read, since that might be one that must not get through.
    fn read_excluded(&self) -> Result<HashSet<Identity>> {
        let guard = OverwriteGuard::new(&self.common.output);
        let mut excluded = HashSet::new();
        for path in &self.exclude {
            let input = guard.check(Input::File(path.clone()))?;
            for record in input.records(&self.common.extra_read_options())? {
                excluded.insert(Identity::of(record?.puzzle(), &self.common.budget()));
            }
        }
        Ok(excluded)
    }
}

struct ConvertJob {
    is_canonical: bool,
    filter: Option<DuplicateFilter>,
}

impl ConvertJob {
    fn write(&self, record: &Record, answers: &mut Answers) {
        if self.is_canonical {
            return write_canonical(record, answers);
        }
        if self.filter.is_some() {
            warn_of_lost_text(record, answers);
        }
        write_puzzle(record, answers);
    }
}

impl Job for ConvertJob {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let Some(filter) = &self.filter else {
            return answers.each_record(batch, |answers, record| self.write(record, answers));
        };
        answers.each_result(batch, &filter.keeps(batch), |answers, record, &is_kept| {
            if is_kept {
                self.write(record, answers);
            }
        });
    }

    fn conclude(&self, batch: &Batch, exit: Exit, answers: &mut Answers) {
        if let Some(filter) = &self.filter {
            answers.note(filter.summary(batch));
            if exit == Exit::Answered {
                answers.write_even_if_empty();
            }
        }
    }
}

fn write_canonical(record: &Record, answers: &mut Answers) {
    let puzzle = record.puzzle();
    let form = match puzzle.givens().canonical() {
        Ok(form) => form,
        Err(clash) => return answers.no_answer(record, SolveError::Clash(clash)),
    };
    if puzzle.has_marks() || puzzle.grid() != puzzle.givens() {
        let warning = "the canonical form is that of the givens, so entries and marks are left out";
        answers.warn_once(record, warning);
    }
    let canonical = record.clone().with_puzzle(form.into());
    if keeps_columns(answers.target()) && canonical.stated_solution() != record.stated_solution() {
        let warning = "the file's solution does not fit the canonical form, so it is left out; \
            `solve` gives the new one";
        answers.warn_once(record, warning);
    }
    write_puzzle(&canonical, answers);
}

/// Warns if the output drops what stood beside the puzzle. Someone who only filters a file expects
/// the rest of it to stay.
fn warn_of_lost_text(record: &Record, answers: &mut Answers) {
    let target = answers.target();
    let is_same_format = target == Target::Format(record.format());
    if is_same_format && !keeps_columns(target) && record.columns().next().is_some() {
        let warning = "the text beside each puzzle is left out; `csv` and `json` keep it";
        answers.warn_once(record, warning);
    }
}

fn keeps_columns(target: Target) -> bool {
    matches!(target, Target::CSV | Target::JSON)
}
