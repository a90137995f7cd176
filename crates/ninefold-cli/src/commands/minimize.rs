//! `minimize`: each puzzle without its spare givens.

use anyhow::Result;
use clap::Args;
use ninefold_protocol::minimized;
use ninefold_protocol::options::MinimizeOptions;

use super::convert::write_puzzle;
use crate::exit::Exit;
use crate::options::Common;
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
pub struct Minimize {
    #[command(flatten)]
    options: MinimizeOptions,

    #[command(flatten)]
    common: Common,
}

impl Minimize {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, self)
    }
}

impl Job for Minimize {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let minimizer = self.options.minimizer(self.common.budget());
        let symmetry = self.options.symmetry;
        answers.each_record(batch, |answers, record| match minimized(record, &minimizer) {
            Ok(minimal) => {
                if !symmetry.holds_for(record.puzzle().givens()) {
                    answers.warn(record, format_args!("it has no {symmetry} symmetry to keep"));
                }
                write_puzzle(&minimal, answers);
            }
            Err(error) => answers.no_answer(record, error),
        });
    }
}
