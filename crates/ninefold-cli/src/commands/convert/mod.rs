//! `convert`: each puzzle in another format or as a picture, perhaps without duplicates.

mod filter;
mod writing;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::{Budget, Format, Record, SolveError};
use ninefold_core::Presentation;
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
        let job = ConvertJob { options: &self.options, budget: self.common.budget(), filter };
        stream::run(&self.common, &job)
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

struct ConvertJob<'a> {
    options: &'a ConvertOptions,
    budget: Budget,
    filter: Option<DuplicateFilter>,
}

impl ConvertJob<'_> {
    fn write(&self, record: &Record, answers: &mut Answers) {
        let puzzle = record.puzzle();
        if puzzle.is_doubtful() && (self.options.canonical || self.options.needs_solving(puzzle)) {
            return answers.doubtful(record);
        }
        if !self.options.canonical {
            if self.filter.is_some() {
                warn_of_lost_text(record, answers);
            }
            self.write_described(record, answers);
        } else if let Some(canonical) = canonical(record, self.options.with_solution, answers) {
            self.write_described(&canonical, answers);
        }
    }

    /// Writes the record with the words and the solution that the options ask for.
    fn write_described(&self, record: &Record, answers: &mut Answers) {
        if !self.options.has_words() && !self.options.with_solution {
            return write_puzzle(record, answers);
        }
        let record = match self.options.described(record.puzzle(), &self.budget) {
            Ok(puzzle) => record.clone().presented_as(&puzzle),
            Err(error) => return answers.no_answer(record, error),
        };
        self.warn_of_lost_options(&record, answers);
        let puzzle = record.puzzle();
        let is_line = answers.target() == Target::LINE && Format::Line.check_puzzle(puzzle).is_ok();
        match puzzle.stored_solution().filter(|_| is_line && self.options.with_solution) {
            Some(solution) => answers.line(puzzle.givens(), &[&solution.to_string()]),
            None => write_puzzle(&record, answers),
        }
    }

    fn warn_of_lost_options(&self, record: &Record, answers: &mut Answers) {
        use Format::*;
        let target = answers.target();
        let is_drawing = match target {
            Target::Format(Rules | Json | Csv | FPuzzles) => return,
            Target::Format(format) if format.check_puzzle(record.puzzle()).is_err() => return,
            Target::Format(_) => false,
            _ => true,
        };
        let advice = "`rules`, `json`, `csv` and `fpuzzles` have";
        if self.options.has_words() && !is_drawing {
            let loss = "this output has no place for a title, an author or a description";
            answers.warn_once(record, format_args!("{loss}; {advice}"));
        }
        if self.options.with_solution && target != Target::LINE {
            answers.warn_once(
                record,
                format_args!("this output has no place for a solution; {advice}"),
            );
        }
    }
}

impl Job for ConvertJob<'_> {
    fn takes_doubtful(&self) -> bool {
        true
    }

    fn added_columns(&self, first: &Record) -> Vec<&'static str> {
        // A table that has some of the columns gets no empty ones beside them.
        let is_table = first.columns().next().is_some();
        let presentation = first.puzzle().presentation();
        let options = self.options;
        let mut names = Vec::new();
        for (name, option) in Presentation::WORD_COLUMNS.into_iter().zip([
            &options.title,
            &options.author,
            &options.description,
        ]) {
            let has_any = presentation.columns().contains(&name) || options.has_words();
            if option.is_some() || presentation.column(name).is_some() || (has_any && !is_table) {
                names.push(name);
            }
        }
        if options.with_solution || presentation.solution.is_some() {
            names.push("solution");
        }
        names
    }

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

/// The record with the canonical form of its puzzle. If there is none, that is the answer.
fn canonical(record: &Record, will_be_solved: bool, answers: &mut Answers) -> Option<Record> {
    let puzzle = record.puzzle();
    let form = match puzzle.givens().canonical() {
        Ok(form) => form,
        Err(clash) => {
            answers.no_answer(record, SolveError::Clash(clash));
            return None;
        }
    };
    if puzzle.has_marks() || puzzle.grid() != puzzle.givens() {
        let warning = "the canonical form is that of the givens, so entries and marks are left out";
        answers.warn_once(record, warning);
    }
    let canonical = record.clone().with_puzzle(form.into());
    if puzzle.presentation().has_picture() && !canonical.puzzle().presentation().has_picture() {
        let warning =
            "the drawings and the fog do not fit the canonical form, so they are left out";
        answers.warn_once(record, warning);
    }
    let loses_solution = !will_be_solved && canonical.stated_solution() != record.stated_solution();
    if keeps_columns(answers.target()) && loses_solution {
        let warning = "the file's solution does not fit the canonical form, so it is left out; \
            `solve` gives the new one";
        answers.warn_once(record, warning);
    }
    Some(canonical)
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
