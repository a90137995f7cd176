//! `candidates`: the digits that each cell has in some solution.

use anyhow::Result;
use clap::Args;
use ninefold::{Format, Puzzle, Record, Solver};
use ninefold_protocol::results::{PositionRecord, Status, WrittenPosition};

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::stream::{self, Answers, Batch, Job};

/// The outputs that have a place for candidates.
const TARGETS: &[Target] = &[
    Target::Format(Format::Marks),
    Target::Format(Format::Sukaku),
    Target::Format(Format::Hodoku),
    Target::CSV,
    Target::JSON,
    Target::Format(Format::Iss),
    Target::Format(Format::FPuzzles),
    Target::Text,
    Target::Svg,
    Target::Html,
    Target::Pdf,
    Target::Png,
];

#[derive(Args)]
#[command(mut_arg("to", offer_targets(TARGETS)))]
pub struct Candidates {
    #[command(flatten)]
    common: Common,
}

impl Candidates {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }
}

impl Job for Candidates {
    fn targets(&self) -> &[Target] {
        TARGETS
    }

    fn columns(&self) -> Vec<&'static str> {
        vec!["candidates", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let solver = Solver::new().budget(self.common.budget());
        answers.each_record(batch, |answers, record| match solver.candidates(record.puzzle()) {
            Ok(narrowed) => write(record, &narrowed, answers),
            Err(error) => answers.no_answer(record, error),
        });
    }
}

fn write(record: &Record, narrowed: &Puzzle, answers: &mut Answers) {
    match answers.target() {
        Target::JSON => answers.json(record, &PositionRecord::new(narrowed, Status::Narrowed)),
        Target::CSV => {
            let candidates = WrittenPosition::of(narrowed).candidates;
            answers.row(record, &[&candidates, Status::Narrowed.name()]);
        }
        _ => answers.position_with_candidates(record, narrowed),
    }
}
