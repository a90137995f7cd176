//! `deduce`: each grid as far as logic takes it.

use anyhow::Result;
use clap::Args;
use ninefold::{Deduction, Record};
use ninefold_protocol::options::TechniqueOptions;
use ninefold_protocol::results::Status;

use crate::exit::Exit;
use crate::options::{Common, Target};
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
pub struct Deduce {
    #[command(flatten)]
    options: TechniqueOptions,

    #[command(flatten)]
    common: Common,
}

impl Deduce {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }
}

impl Job for Deduce {
    fn columns(&self) -> Vec<&'static str> {
        vec!["grid", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let explainer = self.options.explainer(self.common.budget());
        answers.each_record(batch, |answers, record| match explainer.deduce(record.puzzle()) {
            Ok(deduction) => write(record, &deduction, answers),
            Err(error) => answers.no_answer(record, error),
        });
    }
}

fn write(record: &Record, deduction: &Deduction, answers: &mut Answers) {
    match answers.target() {
        Target::JSON => answers.json(record, &deduction.record()),
        Target::CSV => {
            let status = Status::of_end(deduction.is_solved());
            answers.row(record, &[&deduction.end().grid().to_string(), status.name()]);
        }
        _ => answers.position(record, deduction.end()),
    }
}
