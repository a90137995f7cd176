//! `count`: how many solutions each puzzle has.

use std::num::NonZeroU64;

use clap::Args;
use ninefold::SolveError;
use ninefold::front_ends::{Envelope, Status};

use super::solve::EngineChoice;
use crate::options::{Common, Target, offer_targets};
use crate::stream::{Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_VALUES)))]
pub struct Count {
    /// Stop at this many solutions, and write the count with a +
    #[arg(long, value_name = "N", default_value = "10000000")]
    limit: NonZeroU64,

    #[command(flatten)]
    engine: EngineChoice,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Count {
    fn targets(&self) -> &[Target] {
        Target::FOR_VALUES
    }

    fn columns(&self) -> &[&str] {
        &["count", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let counts =
            self.engine.solver(&self.common).count_batch(batch.puzzles(), self.limit.get());
        answers.each_result(batch, &counts, |answers, record, &count| {
            let count = match count {
                Ok(count) => count,
                Err(undecided) => return answers.no_answer(record, undecided.into()),
            };
            let limit_reached = count == self.limit.get();
            let text = format!("{count}{}", if limit_reached { "+" } else { "" });
            match answers.target() {
                Target::JSON => answers.json(
                    record,
                    Envelope::new(record.puzzle().givens(), Status::Counted)
                        .field("count", count)
                        .field("limit_reached", limit_reached),
                ),
                Target::CSV => answers.row(record, &[&*text, Status::Counted.name()]),
                _ => answers.line(record.puzzle().givens(), &[&text]),
            }
            match (count, (count == 0).then(|| record.puzzle().grid().clash()).flatten()) {
                (_, Some(clash)) => answers.warn(record, clash),
                (0, _) if record.puzzle().rules().has_clues() => {
                    answers.warn(record, answers.failure(record, SolveError::NoSolution))
                }
                _ => {}
            }
        });
    }
}
