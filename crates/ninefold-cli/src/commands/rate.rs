//! `rate`: difficulty on the Sudoku Explainer scale.

use clap::Args;
use ninefold::{Format, RateError, Rater, Rating, Record, Score};
use serde_json::json;

use crate::args::Common;
use crate::stream::{Answers, Batch, Job, Target};

#[derive(Args)]
pub struct Rate {
    /// Rate the canonical form, so that a relabelled or rotated copy never rates differently
    #[arg(long)]
    canonical: bool,

    /// Stop at this rating and report "above"; the hardest puzzles take many seconds
    #[arg(long, value_name = "RATING")]
    up_to: Option<Score>,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Rate {
    fn targets(&self) -> Vec<Target> {
        [Format::Line, Format::Csv, Format::Json].map(Target::Format).into()
    }

    fn columns(&self) -> &[&str] {
        &["er", "ep", "ed", "level", "hardest", "status"]
    }

    /// One puzzle can take a million times as long as the one before.
    fn largest_batch(&self) -> usize {
        64
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let rater = Rater::new().canonical(self.canonical);
        let rater = self.up_to.map_or(rater.clone(), |limit| rater.up_to(limit));
        answers.each_with(batch, &rater.rate_batch(batch.puzzles()), |answers, record, rating| {
            if self.canonical && record.puzzle().has_marks() {
                answers.warn_once(
                    record,
                    "the canonical form is that of the filled cells, so pencil marks are ignored",
                );
            }
            match *rating {
                Ok(rating) => rated(record, rating, answers),
                Err(RateError::Solve(error)) => answers.no_answer(record, error),
                Err(RateError::Above(limit)) => above(record, limit, answers),
                Err(other) => answers.unusable(record, other),
            }
        });
    }
}

fn rated(record: &Record, rating: Rating, answers: &mut Answers) {
    let (level, hardest) =
        (rating.level().to_string(), rating.hardest().map(|technique| technique.id()));
    let scores = [rating.er(), rating.ep(), rating.ed()];
    match answers.target() {
        Target::Format(Format::Json) => {
            let [er, ep, ed] = scores.map(Score::value);
            answers.json_fields(
                record,
                "rated",
                json!({"er": er, "ep": ep, "ed": ed, "level": level, "hardest": hardest}),
            );
        }
        Target::Format(Format::Csv) => {
            let [er, ep, ed] = scores.map(|score| score.to_string());
            answers.row(record, &[&er, &ep, &ed, &level, hardest.unwrap_or(""), "rated"]);
        }
        _ => answers.line(
            record.puzzle().givens(),
            &[&rating.to_string(), &level, hardest.unwrap_or("none")],
        ),
    }
}

fn above(record: &Record, limit: Score, answers: &mut Answers) {
    match answers.target() {
        Target::Format(Format::Json) => {
            answers.json_fields(record, "above", json!({"up_to": limit.value()}))
        }
        Target::Format(Format::Csv) => answers.row(record, &["", "", "", "", "", "above"]),
        _ => answers.line(record.puzzle().givens(), &[&format!("above {limit}")]),
    }
}
