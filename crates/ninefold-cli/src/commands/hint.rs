//! `hint`: mistakes first, then the next step.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::{Document, Puzzle, Record, SolveError, TextStyle};
use ninefold_protocol::options::{GridSource, HintOptions, StageOptions};

use crate::exit::Exit;
use crate::input::Input;
use crate::options::{Common, Target, offer_targets};
use crate::output::OverwriteGuard;
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_STEPS)))]
pub struct Hint {
    #[command(flatten)]
    stage_options: StageOptions,

    #[command(flatten)]
    options: HintOptions,

    /// In text, leave out the boards of the steps
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    common: Common,
}

impl Hint {
    pub fn run(&self) -> Result<Exit> {
        let progress = match &self.options.progress {
            Some(GridSource(argument)) => Some(self.read_grid(argument).context("--progress")?),
            None => None,
        };
        stream::run(&self.common, &HintJob { command: self, progress })
    }

    fn read_grid(&self, argument: &OsStr) -> Result<Puzzle> {
        let input = OverwriteGuard::new(&self.common.output).check(Input::new(argument))?;
        // Only its digits and marks are used, so it does not matter whether its rules were all read.
        let reader = self.common.extra_read_options().reader(input.open()?).keep_doubtful(true);
        Ok(reader.only()?.into_puzzle())
    }

    fn write(&self, record: &Record, puzzle: &Puzzle, answers: &mut Answers) {
        let is_json = answers.target() == Target::JSON;
        let hint = if is_json {
            self.options.hint(record.puzzle(), puzzle, self.common.budget())
        } else {
            self.hint_for_player(record.puzzle(), puzzle)
        };
        if hint.problem() == Some(SolveError::Doubtful) {
            return answers.doubtful(record);
        }
        if is_json {
            answers.json(record, &hint.record());
        } else {
            answers.document(record, Document::hint(&hint, *self.stage_options.stage));
        }

        match hint.problem() {
            Some(SolveError::MultipleSolutions) => answers.warn(
                record,
                "this puzzle has more than one solution, so wrong entries cannot be named",
            ),
            Some(problem) if problem.is_undecided() => {
                answers.note(answers.located(record, problem));
            }
            _ => {}
        }
        let has_no_answer = hint.problem().is_some() && hint.steps().is_empty();
        if has_no_answer || !hint.mistakes().is_empty() {
            answers.fail(Exit::NoAnswer);
        }
    }

    /// A player with no marks cannot record a removal, and would get the same hint for ever. So
    /// unless the flags say otherwise, such a player gets the steps that lead to the next digit.
    fn hint_for_player(&self, set: &Puzzle, puzzle: &Puzzle) -> ninefold::Hint {
        let options = &self.options;
        let has_marks = puzzle.has_marks() && !options.ignore_marks;
        if !has_marks && !options.all && !options.next_digit {
            let to_next_digit = HintOptions { next_digit: true, ..options.clone() };
            let hint = to_next_digit.hint(set, puzzle, self.common.budget());
            if !hint.steps().is_empty() || hint.problem().is_some_and(SolveError::is_undecided) {
                return hint;
            }
        }
        options.hint(set, puzzle, self.common.budget())
    }
}

struct HintJob<'a> {
    command: &'a Hint,
    /// The grid that `--progress` names.
    progress: Option<Puzzle>,
}

impl Job for HintJob<'_> {
    fn targets(&self) -> &[Target] {
        Target::FOR_STEPS
    }

    fn takes_doubtful(&self) -> bool {
        true
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::new().boards(!self.command.brief)
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each_record(batch, |answers, record| {
            let Some(progress) = &self.progress else {
                return self.command.write(record, record.puzzle(), answers);
            };
            match record.puzzle().with_progress(progress) {
                Ok(puzzle) => self.command.write(record, &puzzle, answers),
                Err(error) => answers.unusable(record, format_args!("--progress: {error}")),
            }
        });
    }
}
