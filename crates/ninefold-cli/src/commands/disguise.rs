//! `disguise`: random copies that are the same puzzle.

use anyhow::Result;
use clap::Args;
use ninefold::Record;
use ninefold_protocol::disguised;
use ninefold_protocol::options::DisguiseOptions;
use ninefold_protocol::results::ConvertRecord;

use super::convert::write_puzzle;
use crate::exit::Exit;
use crate::options::{Common, Target, seed_or_random};
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
pub struct Disguise {
    #[command(flatten)]
    options: DisguiseOptions,

    #[command(flatten)]
    common: Common,
}

impl Disguise {
    pub fn run(&self) -> Result<Exit> {
        let seed = seed_or_random(self.options.seed)?;
        stream::run(&self.common, &DisguiseJob { options: &self.options, seed })
    }
}

struct DisguiseJob<'a> {
    options: &'a DisguiseOptions,
    seed: u64,
}

impl Job for DisguiseJob<'_> {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let DisguiseOptions { skip, count, .. } = *self.options;
        answers.each_record(batch, |answers, record| {
            for number in skip..skip.saturating_add(count) {
                if answers.is_aborted() {
                    return;
                }
                match disguised(record, self.seed, number) {
                    Ok(copy) => write(&copy, answers),
                    Err(error) => return answers.unusable(record, error),
                }
            }
        });
    }

    fn conclude(&self, _: &Batch, _: Exit, answers: &mut Answers) {
        if self.options.seed.is_none() {
            answers.note(format_args!("seed: {}", self.seed));
        }
    }
}

/// Writes a copy with any solution that its input states. A table has that in a column already.
fn write(copy: &Record, answers: &mut Answers) {
    let puzzle = copy.puzzle();
    match (copy.stated_solution(), answers.target()) {
        (Some(solution), Target::LINE) => answers.line(puzzle.givens(), &[&solution]),
        (Some(solution), Target::JSON) => {
            answers.json(copy, &ConvertRecord::new(puzzle, Some(solution)));
        }
        _ => write_puzzle(copy, answers),
    }
}
