//! `rate`: difficulty on the Sudoku Explainer scale.

use anyhow::Result;
use clap::Args;
use ninefold::{RateError, Record, Score};
use ninefold_protocol::options::RateOptions;
use ninefold_protocol::results::{AboveRecord, Difficulty, RateRecord, Status};

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::stream::{self, Answers, Batch, Job};

/// The CSV columns that [`rating_values`] fills.
pub const RATING_COLUMNS: [&str; 5] = ["er", "ep", "ed", "level", "hardest"];

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_VALUES)))]
pub struct Rate {
    #[command(flatten)]
    options: RateOptions,

    #[command(flatten)]
    common: Common,
}

impl Rate {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }

    /// Writes the answer for a puzzle that is harder than `--up-to`.
    fn write_above(&self, record: &Record, limit: Score, answers: &mut Answers) {
        let givens = record.puzzle().givens();
        match answers.target() {
            Target::JSON => answers.json(record, &AboveRecord::new(givens, limit)),
            Target::CSV => {
                let value_of = |column| if column == "status" { Status::Above.name() } else { "" };
                answers.row(record, &Vec::from_iter(self.columns().into_iter().map(value_of)));
            }
            _ => answers.line(givens, &[&format!("above {limit}")]),
        }
    }
}

impl Job for Rate {
    fn targets(&self) -> &[Target] {
        Target::FOR_VALUES
    }

    fn columns(&self) -> Vec<&'static str> {
        let mut columns = Vec::from(RATING_COLUMNS);
        columns.push("status");
        if self.options.explained {
            columns.push("explained");
        }
        if self.options.effort {
            columns.push("effort");
        }
        columns
    }

    /// Batches stay small, since one puzzle can take a million times as long as the one before.
    fn largest_batch(&self) -> usize {
        64
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let budget = self.common.budget();
        let ratings = self.options.rater(budget.clone()).rate_batch(batch.puzzles());
        answers.each_result(batch, &ratings, |answers, record, &rating| {
            if self.options.canonical && record.puzzle().has_marks() {
                answers.warn_once(
                    record,
                    "the canonical form is that of the filled cells, so pencil marks are ignored",
                );
            }
            match Difficulty::of(record.puzzle(), rating, &self.options, &budget) {
                Ok(difficulty) => write(record, difficulty, answers),
                Err(RateError::Above(limit)) => self.write_above(record, limit, answers),
                Err(RateError::Solve(error)) => answers.no_answer(record, error),
                Err(other) => answers.unusable(record, other),
            }
        });
    }
}

/// The values of [`RATING_COLUMNS`]. One that the puzzle lacks is empty.
pub fn rating_values(difficulty: &Difficulty) -> [String; 5] {
    let score = |score: Option<f64>| score.map_or(String::new(), |score| format!("{score:.1}"));
    [
        score(difficulty.er),
        score(difficulty.ep),
        score(difficulty.ed),
        difficulty.level.to_owned(),
        difficulty.hardest.unwrap_or("").to_owned(),
    ]
}

fn write(record: &Record, difficulty: Difficulty, answers: &mut Answers) {
    match answers.target() {
        Target::JSON => {
            answers.json(record, &RateRecord::new(record.puzzle().givens(), difficulty));
        }
        Target::CSV => write_row(record, &difficulty, answers),
        _ => write_line(record, &difficulty, answers),
    }
}

fn write_row(record: &Record, difficulty: &Difficulty, answers: &mut Answers) {
    let mut values = Vec::from(rating_values(difficulty));
    values.push(Status::Rated.name().to_owned());
    if let Some(technique) = difficulty.explained {
        values.push(technique.unwrap_or("").to_owned());
    }
    if let Some(effort) = difficulty.effort {
        values.push(effort.to_string());
    }
    answers.row(record, &values);
}

fn write_line(record: &Record, difficulty: &Difficulty, answers: &mut Answers) {
    let scores = match (difficulty.er, difficulty.ep, difficulty.ed) {
        (Some(er), Some(ep), Some(ed)) => format!("{er:.1}/{ep:.1}/{ed:.1}"),
        _ => "-".to_owned(),
    };
    let effort = difficulty.effort.map(|effort| effort.to_string());
    let mut fields = vec![&scores, difficulty.level, difficulty.hardest.unwrap_or("none")];
    if let Some(technique) = difficulty.explained {
        fields.push(technique.unwrap_or("none"));
    }
    if let Some(effort) = &effort {
        fields.push(effort);
    }
    answers.line(record.puzzle().givens(), &fields);
}
