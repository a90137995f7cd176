//! `disguise`: random copies that are the same puzzle.

use std::num::NonZeroU64;

use anyhow::Result;
use clap::Args;
use ninefold::front_ends::{Envelope, disguised};
use ninefold::{Format, Record};

use super::convert;
use crate::exit::Exit;
use crate::options::{Common, Target, seed_or_random};
use crate::stream::{self, Answers, Batch, Job};

#[derive(Args)]
pub struct Disguise {
    /// How many copies of each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: NonZeroU64,

    /// The same seed always gives a puzzle the same copies [default: a random one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Start after this many of the seed's copies
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,

    #[command(flatten)]
    common: Common,
}

struct Disguising<'a> {
    options: &'a Disguise,
    seed: u64,
}

impl Disguise {
    pub fn run(&self) -> Result<Exit> {
        stream::run(&self.common, &Disguising { options: self, seed: seed_or_random(self.seed)? })
    }
}

impl Job for Disguising<'_> {
    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        answers.each_record(batch, |answers, record| {
            let Disguise { skip, count, .. } = *self.options;
            for number in skip..skip.saturating_add(count.get()) {
                match disguised(record, self.seed, number) {
                    _ if answers.is_aborted() => return,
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

/// A table keeps a solution in its column. A line and a record need it added.
fn write(copy: &Record, answers: &mut Answers) {
    let puzzle = copy.puzzle();
    match (copy.stated_solution(), answers.target()) {
        (Some(solution), Target::LINE) => answers.line(puzzle.givens(), &[&solution]),
        (Some(solution), Target::JSON) => answers.json(
            copy,
            Envelope::reopened(puzzle.to_text(Format::Json)).field("solution", solution),
        ),
        _ => convert::write(copy, answers),
    }
}
