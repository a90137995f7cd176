//! `rate`: difficulty on the Sudoku Explainer scale.

use clap::Args;
use ninefold::front_ends::{Envelope, RATING_FIELDS, RatingExtras, Status, rating_or_grade};
use ninefold::{RateError, Rater, Record, Score};
use serde_json::Value;

use crate::options::{Common, Target, offer_targets};
use crate::stream::{Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_VALUES)))]
pub struct Rate {
    /// Rate the canonical form, so that a relabelled or rotated copy never rates differently
    #[arg(long)]
    canonical: bool,

    /// Stop at this rating and report "above"; the hardest puzzles take many seconds
    #[arg(long, value_name = "RATING")]
    up_to: Option<Score>,

    /// Add the hardest technique that `explain` uses, which may differ from Sudoku Explainer's
    #[arg(long)]
    explained: bool,

    /// Add the effort, a number that grows with the time that people take
    #[arg(long)]
    effort: bool,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Rate {
    fn targets(&self) -> &[Target] {
        Target::FOR_VALUES
    }

    fn columns(&self) -> &[&str] {
        match (self.explained, self.effort) {
            (false, false) => &["er", "ep", "ed", "level", "hardest", "status"],
            (true, false) => &["er", "ep", "ed", "level", "hardest", "status", "explained"],
            (false, true) => &["er", "ep", "ed", "level", "hardest", "status", "effort"],
            (true, true) => {
                &["er", "ep", "ed", "level", "hardest", "status", "explained", "effort"]
            }
        }
    }

    /// One puzzle can take a million times as long as the one before.
    fn largest_batch(&self) -> usize {
        64
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let mut rater = Rater::new().canonical(self.canonical).budget(self.common.budget());
        if let Some(limit) = self.up_to {
            rater = rater.up_to(limit);
        }
        let extras = RatingExtras { explained: self.explained, effort: self.effort };
        answers.each_result(
            batch,
            &rater.rate_batch(batch.puzzles()),
            |answers, record, rating| {
                if self.canonical && record.puzzle().has_marks() {
                    answers.warn_once(
                    record,
                    "the canonical form is that of the filled cells, so pencil marks are ignored",
                );
                }
                match rating_or_grade(record.puzzle(), *rating, &self.common.budget()) {
                    Ok(rating) => match extras.of(record.puzzle(), &self.common.budget()) {
                        Ok(extras) => rated(record, rating, extras, answers),
                        Err(error) => answers.no_answer(record, error),
                    },
                    Err(RateError::Solve(error)) => answers.no_answer(record, error),
                    Err(RateError::Above(limit)) => {
                        above(record, limit, self.columns().len(), answers)
                    }
                    Err(other) => answers.unusable(record, other),
                }
            },
        );
    }
}

/// A value as CSV has it.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn rated(
    record: &Record,
    values: [Value; 5],
    extras: Vec<(&'static str, Value)>,
    answers: &mut Answers,
) {
    let extra_texts = Vec::from_iter(extras.iter().map(|(_, value)| text(value)));
    match answers.target() {
        Target::JSON => {
            answers.json(
                record,
                Envelope::new(record.puzzle().givens(), Status::Rated).fields(
                    RATING_FIELDS
                        .into_iter()
                        .zip(values)
                        .filter(|(name, value)| *name == "hardest" || !value.is_null())
                        .chain(extras),
                ),
            );
        }
        Target::CSV => {
            answers.row(
                record,
                &Vec::from_iter(
                    values.iter().map(text).chain([Status::Rated.name().into()]).chain(extra_texts),
                ),
            );
        }
        _ => {
            let [scores @ .., level, hardest] = &values;
            let scores = match scores.each_ref().map(Value::as_f64) {
                [Some(er), Some(ep), Some(ed)] => format!("{er:.1}/{ep:.1}/{ed:.1}"),
                _ => "-".to_owned(),
            };
            let mut fields =
                vec![&*scores, level.as_str().unwrap_or(""), hardest.as_str().unwrap_or("none")];
            fields
                .extend(extra_texts.iter().map(|text| if text.is_empty() { "none" } else { text }));
            answers.line(record.puzzle().givens(), &fields);
        }
    }
}

fn above(record: &Record, limit: Score, columns: usize, answers: &mut Answers) {
    match answers.target() {
        Target::JSON => answers.json(
            record,
            Envelope::new(record.puzzle().givens(), Status::Above).field("up_to", limit.value()),
        ),
        Target::CSV => {
            let mut values = vec![""; columns];
            values[RATING_FIELDS.len()] = Status::Above.name();
            answers.row(record, &values)
        }
        _ => answers.line(record.puzzle().givens(), &[&format!("above {limit}")]),
    }
}
