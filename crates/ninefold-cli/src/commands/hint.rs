//! `hint`: mistakes first, then the next step.

use std::ffi::OsString;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::front_ends::Envelope;
use ninefold::{Document, Puzzle, Record, SolveError, Stage, TextStyle};

use crate::exit::Exit;
use crate::input::Input;
use crate::options::{Common, Target, Using, offer_targets};
use crate::output::OverwriteGuard;
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_STEPS)))]
pub struct Hint {
    /// How much to give away: 1 where to look, 2 which technique, 3 the pattern, 4 the move
    #[arg(long, value_name = "1-4", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=4))]
    stage: u8,

    /// List every instance of the allowed techniques, not just the easiest step
    #[arg(long)]
    all: bool,

    /// Give the steps that are needed to place one more digit [default in text, without pencil marks]
    #[arg(long, conflicts_with = "all")]
    next_digit: bool,

    #[command(flatten)]
    using: Using,

    /// The player's grid so far, givens included: a file, or the grid itself
    #[arg(long, value_name = "GRID")]
    progress: Option<OsString>,

    /// Work out the candidates afresh, for pencil marks that were never complete
    #[arg(long)]
    ignore_marks: bool,

    /// In text, leave out the boards of the steps
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    common: Common,
}

struct Hinting<'a> {
    options: &'a Hint,
    progress: Option<Puzzle>,
}

impl Hint {
    pub fn run(&self) -> Result<Exit> {
        let read = |input: Input| -> Result<Puzzle> {
            let input = OverwriteGuard::new(&self.common.output).check(input)?;
            Ok(self.common.rule_options().reader(input.open()?).only()?.into_puzzle())
        };
        let progress = self
            .progress
            .as_ref()
            .map(|argument| read(Input::new(argument)))
            .transpose()
            .context("--progress")?;
        stream::run(&self.common, &Hinting { options: self, progress })
    }
}

impl Job for Hinting<'_> {
    fn targets(&self) -> &[Target] {
        Target::FOR_STEPS
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::new().boards(!self.options.brief)
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each_record(batch, |answers, record| {
            match self.progress.as_ref().map(|progress| record.puzzle().with_progress(progress)) {
                Some(Err(error)) => answers.unusable(record, format_args!("--progress: {error}")),
                Some(Ok(puzzle)) => self.hint(record, &puzzle, answers),
                None => self.hint(record, record.puzzle(), answers),
            }
        });
    }
}

impl Hinting<'_> {
    fn hint(&self, record: &Record, puzzle: &Puzzle, answers: &mut Answers) {
        let options = self.options;
        let puzzle = if options.ignore_marks { &puzzle.without_marks() } else { puzzle };
        let explainer = options.using.explainer(&options.common);
        let is_for_people = !matches!(answers.target(), Target::Format(_));
        let hint = if options.all {
            explainer.hint_all(puzzle)
        } else if options.next_digit {
            explainer.hint_next_digit(puzzle)
        } else if is_for_people && !puzzle.has_marks() {
            // A player with no marks cannot record a removal, and would get the same hint for ever.
            let way = explainer.hint_next_digit(puzzle);
            let is_stuck =
                way.steps().is_empty() && !way.problem().is_some_and(SolveError::is_undecided);
            if is_stuck { explainer.hint(puzzle) } else { way }
        } else {
            explainer.hint(puzzle)
        };
        let stage = [Stage::Look, Stage::Technique, Stage::Pattern, Stage::Move]
            [usize::from(options.stage) - 1];
        match answers.target() {
            Target::JSON => answers.json(record, Envelope::reopened(hint.to_json())),
            _ => answers.document(record, Document::hint(&hint, stage)),
        }
        match hint.problem() {
            Some(SolveError::MultipleSolutions) => answers.warn(
                record,
                "this puzzle has more than one solution, so wrong entries cannot be named",
            ),
            Some(problem) if problem.is_undecided() => {
                answers.note(answers.located(record, problem))
            }
            _ => {}
        }
        if !hint.mistakes().is_empty() || (hint.problem().is_some() && hint.steps().is_empty()) {
            answers.fail(Exit::NoAnswer);
        }
    }
}
