//! `count`: how many solutions each puzzle has.

use anyhow::Result;
use clap::Args;
use ninefold::{Record, SolveError};
use ninefold_protocol::options::CountOptions;
use ninefold_protocol::results::{CountRecord, Status};

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
#[command(mut_arg("to", offer_targets(Target::FOR_VALUES)))]
pub struct Count {
    #[command(flatten)]
    options: CountOptions,

    #[command(flatten)]
    common: Common,
}

impl Count {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }

    fn write(&self, record: &Record, count: u64, answers: &mut Answers) {
        let givens = record.puzzle().givens();
        let limit_reached = count == self.options.limit.get();
        let text = format!("{count}{}", if limit_reached { "+" } else { "" });
        match answers.target() {
            Target::JSON => answers.json(record, &CountRecord::new(givens, count, limit_reached)),
            Target::CSV => answers.row(record, &[&text, Status::Counted.name()]),
            _ => answers.line(givens, &[&text]),
        }
        if count == 0 {
            warn_of_cause(record, answers);
        }
    }
}

impl Job for Count {
    fn targets(&self) -> &[Target] {
        Target::FOR_VALUES
    }

    fn columns(&self) -> Vec<&'static str> {
        vec!["count", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let solver = self.options.engine_options.solver(self.common.budget());
        let counts = solver.count_batch(batch.puzzles(), self.options.limit.get());
        answers.each_result(batch, &counts, |answers, record, &count| match count {
            Ok(count) => self.write(record, count, answers),
            Err(undecided) => answers.no_answer(record, undecided.into()),
        });
    }
}

/// Names the clash or the clues that leave a puzzle with no solution.
fn warn_of_cause(record: &Record, answers: &mut Answers) {
    let puzzle = record.puzzle();
    if let Some(clash) = puzzle.grid().clash() {
        answers.warn(record, clash);
    } else if puzzle.rules().has_clues() {
        answers.warn(record, answers.failure(record, SolveError::NoSolution));
    }
}
