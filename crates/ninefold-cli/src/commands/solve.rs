//! `solve`: the solution of each puzzle.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use clap::{Args, ValueEnum};
use ninefold::front_ends::{Envelope, Status, json_line};
use ninefold::{Grid, Record, Solver};

use crate::options::{Common, Target};
use crate::stream::{Answers, Batch, Job};

#[derive(Args)]
pub struct Solve {
    /// Take the first solution, without proving that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,

    /// List the solutions, up to --limit
    #[arg(long)]
    all: bool,

    /// The most solutions that --all lists for one puzzle
    #[arg(long, value_name = "N", default_value = "1000", requires = "all")]
    limit: NonZeroU64,

    #[command(flatten)]
    engine: EngineChoice,

    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct EngineChoice {
    /// The search algorithm
    #[arg(long, default_value = "fast")]
    engine: Engine,
}

#[derive(Clone, Copy, ValueEnum)]
enum Engine {
    /// Many classic puzzles at once, in SIMD lanes, and the general search for the others
    Fast,
    /// Knuth's Algorithm X with dancing links
    Dlx,
}

impl EngineChoice {
    pub fn solver(&self, common: &Common) -> Solver {
        Solver::new().budget(common.budget()).engine(match self.engine {
            Engine::Fast => ninefold::Engine::Fast,
            Engine::Dlx => ninefold::Engine::Dlx,
        })
    }
}

impl Job for Solve {
    fn columns(&self) -> &[&str] {
        &["solution", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let solver = self.engine.solver(&self.common);
        if self.all {
            return answers
                .each_record(batch, |answers, record| self.list(&solver, record, answers));
        }
        let solutions = if self.first {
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

impl Solve {
    fn list(&self, solver: &Solver, record: &Record, answers: &mut Answers) {
        let solver = solver.clone().budget(self.common.budget().started());
        if let Err(error) = solver.first(record.puzzle()) {
            return answers.no_answer(record, error);
        }
        let as_json = answers.target() == Target::JSON;
        let (mut listed, mut count, mut has_more) = (Vec::new(), 0, false);
        answers.start_group();
        let finished = solver.for_each_solution(record.puzzle(), |solution| {
            has_more = count == self.limit.get();
            if has_more || answers.is_aborted() {
                return ControlFlow::Break(());
            }
            count += 1;
            if as_json {
                listed.push(json_line(&solution))
            } else {
                write(record, &solution, answers)
            }
            ControlFlow::Continue(())
        });
        if let Err(undecided) = finished {
            return answers.no_answer(record, undecided.into());
        }
        if as_json {
            let object = Envelope::new(record.puzzle().givens(), Status::Solved)
                .field("solution", &listed[0]);
            answers
                .json(record, object.field("solutions", &listed).field("limit_reached", has_more));
        }
        if has_more {
            answers.warn(
                record,
                format_args!("only the first {count} solutions are listed; --limit raises that"),
            );
        }
    }
}

fn write(record: &Record, solution: &Grid, answers: &mut Answers) {
    match answers.target() {
        Target::LINE => answers.line_without_rules(solution, &[]),
        Target::JSON => answers.json(
            record,
            Envelope::new(record.puzzle().givens(), Status::Solved).grid("solution", solution),
        ),
        Target::CSV => answers.row(record, &[&*solution.to_string(), Status::Solved.name()]),
        _ => {
            let solved = record.puzzle().with_progress(&solution.clone().into());
            answers.position(record, &solved.expect("a solution keeps the givens"));
        }
    }
}
