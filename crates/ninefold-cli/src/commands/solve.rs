//! `solve`: the solution of each puzzle.

use std::ops::ControlFlow;

use anyhow::Result;
use clap::Args;
use ninefold::{Grid, Record};
use ninefold_protocol::options::SolveOptions;
use ninefold_protocol::results::{SolveRecord, Status};

use crate::exit::Exit;
use crate::options::{Common, Target};
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    options: SolveOptions,

    #[command(flatten)]
    common: Common,
}

impl Solve {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }

    /// Writes a puzzle's solutions as they are found, up to the limit. JSON has them in one record.
    fn write_all_solutions(&self, record: &Record, answers: &mut Answers) {
        let solver = self.options.engine_options.solver(self.common.budget().started());
        if let Err(error) = solver.first(record.puzzle()) {
            return answers.no_answer(record, error);
        }

        let is_json = answers.target() == Target::JSON;
        let mut collected = Vec::new();
        let mut count = 0;
        let mut has_more = false;
        answers.start_group();
        let finished = solver.for_each_solution(record.puzzle(), |solution| {
            has_more = count == self.options.limit.get();
            if has_more || answers.is_aborted() {
                return ControlFlow::Break(());
            }
            count += 1;
            if is_json {
                collected.push(solution);
            } else {
                write(record, &solution, answers);
            }
            ControlFlow::Continue(())
        });
        if let Err(undecided) = finished {
            return answers.no_answer(record, undecided.into());
        }

        if !collected.is_empty() {
            let givens = record.puzzle().givens();
            answers.json(record, &SolveRecord::listed(givens, &collected, has_more));
        }
        if has_more {
            answers.warn(
                record,
                format_args!("only the first {count} solutions are listed; --limit raises that"),
            );
        }
    }
}

impl Job for Solve {
    fn columns(&self) -> Vec<&'static str> {
        vec!["solution", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        if self.options.all {
            answers.each_record(batch, |answers, record| self.write_all_solutions(record, answers));
            return;
        }
        let solver = self.options.engine_options.solver(self.common.budget());
        let solutions = if self.options.first {
            solver.first_batch(batch.puzzles())
        } else {
            solver.solve_batch(batch.puzzles())
        };
        answers.each_result(batch, &solutions, |answers, record, solution| match solution {
            Ok(solution) => write(record, solution, answers),
            Err(error) => answers.no_answer(record, *error),
        });
    }
}

fn write(record: &Record, solution: &Grid, answers: &mut Answers) {
    match answers.target() {
        Target::LINE => answers.line_without_rules(solution, &[]),
        Target::JSON => answers.json(record, &SolveRecord::one(record.puzzle().givens(), solution)),
        Target::CSV => answers.row(record, &[&solution.to_string(), Status::Solved.name()]),
        _ => {
            let solved = record.puzzle().with_progress(&solution.clone().into());
            answers.position(record, &solved.expect("a solution keeps the givens"));
        }
    }
}
