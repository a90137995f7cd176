//! `candidates`: the digits that each cell has in some solution.

use clap::Args;
use ninefold::front_ends::{Status, narrowed_record, sukaku_of};
use ninefold::{Format, Solver};

use crate::options::{Common, Target, offer_targets};
use crate::stream::{Answers, Batch, Job};

const TARGETS: [Target; 12] = [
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
#[command(mut_arg("to", offer_targets(&TARGETS)))]
pub struct Candidates {
    #[command(flatten)]
    pub common: Common,
}

impl Job for Candidates {
    fn targets(&self) -> &[Target] {
        &TARGETS
    }

    fn columns(&self) -> &[&str] {
        &["candidates", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let (solver, status) = (Solver::new().budget(self.common.budget()), Status::Narrowed);
        answers.each_record(batch, |answers, record| {
            match (solver.candidates(record.puzzle()), answers.target()) {
                (Err(error), _) => answers.no_answer(record, error),
                (Ok(narrowed), Target::JSON) => answers.json(record, narrowed_record(&narrowed)),
                (Ok(narrowed), Target::CSV) => {
                    answers.row(record, &[&*sukaku_of(&narrowed), status.name()])
                }
                (Ok(narrowed), _) => answers.position_with_candidates(record, &narrowed),
            }
        });
    }
}
