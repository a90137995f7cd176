//! `deduce`: each grid as far as logic takes it.

use clap::Args;
use ninefold::front_ends::{Envelope, Status};

use crate::options::{Common, Target, Using};
use crate::stream::{Answers, Batch, Job};

#[derive(Args)]
pub struct Deduce {
    #[command(flatten)]
    using: Using,

    #[command(flatten)]
    pub common: Common,
}

impl Job for Deduce {
    fn columns(&self) -> &[&str] {
        &["grid", "status"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let explainer = self.using.explainer(&self.common);
        answers.each_record(batch, |answers, record| {
            match (explainer.deduce(record.puzzle()), answers.target()) {
                (Err(error), _) => answers.no_answer(record, error),
                (Ok(deduction), Target::JSON) => {
                    answers.json(record, Envelope::reopened(deduction.to_json()))
                }
                (Ok(deduction), Target::CSV) => {
                    let status = Status::of_end(deduction.is_solved()).name();
                    answers.row(record, &[&deduction.end().grid().to_string(), status]);
                }
                (Ok(deduction), _) => answers.position(record, deduction.end()),
            }
        });
    }
}
