//! `generate`: new puzzles.

mod rows;
mod supply;

use std::ffi::OsString;
use std::num::NonZeroU64;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::{Budget, Generator, Pattern, Puzzle};

use crate::exit::Exit;
use crate::input::{Input, ReadOptions};
use crate::options::{Declared, Output, seed_or_random};
use crate::output::OverwriteGuard;
use crate::stream::{self};
use rows::{Field, Rows};
use supply::Supply;

/// How long to go without a new puzzle, where no time limit is given.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Args)]
pub struct Generate {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: NonZeroU64,

    /// The same seed and options always give the same puzzles [default: a random one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Start after this many of the seed's puzzles, to split or resume a run
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,

    #[command(flatten)]
    request: Declared<Generator>,

    /// Put the givens on exactly the cells marked x in this grid or file; a digit in it is kept
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<OsString>,

    /// Climb from these classic puzzles to the rating, level or number of clues; may be repeated
    #[arg(long, value_name = "INPUT")]
    near: Vec<OsString>,

    /// What a row carries beside its puzzle, separated by commas [default: all in csv and json, none in line]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    with: Option<Vec<Field>>,

    /// Stop after this long, and keep what was found [default: a minute without a new puzzle]
    #[arg(long, value_name = "SECONDS", value_parser = crate::options::parse_seconds)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub fn run(&self) -> Result<Exit> {
        let seed = seed_or_random(self.seed)?;
        let end = self.skip.checked_add(self.count.get()).context("--skip and -n are too large")?;
        let generator = self.generator(seed)?;
        let budget = match self.time_limit {
            Some(limit) => Budget::new().time_limit(limit).started(),
            None => Budget::new().time_limit(PATIENCE),
        };
        let generation = generator.within(budget).start(self.skip..end)?;
        let shortfall = OnceLock::new();
        let supply = Supply::new(self, seed, generation, &shortfall);
        stream::run_generated(
            supply,
            self.count.get(),
            &self.output,
            &Rows::new(self, seed, &shortfall),
        )
    }

    fn generator(&self, seed: u64) -> Result<Generator> {
        // The limit here is time, and not attempts.
        let mut generator = Generator::new(seed).threads(self.output.threads()).budget(u64::MAX);
        let files = OverwriteGuard::new(&self.output);
        if let Some(argument) = &self.pattern {
            let pattern = read_pattern(argument, &files);
            generator = generator.pattern(pattern.context("--pattern, a grid of x and dots")?);
        }
        if !self.near.is_empty() {
            generator = generator.near(read_starts(&self.near, &files).context("--near")?);
        }
        Ok(self.request.configure(generator))
    }

    fn is_drill(&self) -> bool {
        !self.request.texts("drill").is_empty()
    }
}

fn read_pattern(argument: &OsString, files: &OverwriteGuard) -> Result<Pattern> {
    let is_grid = |text: &&str| {
        !Path::new(text).exists()
            && !text.contains(|it: char| it.is_lowercase() && it != 'x')
            && text.len() > 1
    };
    let text = match argument.to_str().filter(is_grid) {
        Some(grid) => grid.to_owned(),
        None => files.check(Input::new(argument))?.read_text()?,
    };
    Ok(text.parse()?)
}

fn read_starts(arguments: &[OsString], files: &OverwriteGuard) -> Result<Vec<Puzzle>> {
    let mut starts = Vec::new();
    for input in files.check_arguments(arguments)? {
        for record in input.records(&ReadOptions::default())? {
            starts.push(record?.into_puzzle());
        }
    }
    Ok(starts)
}
