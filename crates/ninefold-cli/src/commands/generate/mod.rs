//! `generate`: new puzzles.

mod rows;
mod source;

use std::ffi::OsStr;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use ninefold::{Budget, Generator, Pattern, Puzzle};
use ninefold_protocol::options::{GenerateOptions, GridSource, flags};

use crate::exit::Exit;
use crate::input::{Input, ReadOptions};
use crate::options::{Output, seed_or_random};
use crate::output::OverwriteGuard;
use crate::stream;
use rows::{Field, RowJob};
use source::GeneratorSource;
pub use source::LONGEST_WAIT;

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    options: GenerateOptions,

    /// What a row carries beside its puzzle, separated by commas [default: all in csv and json, none in line]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    with: Option<Vec<Field>>,

    /// Stop after this long, and keep what was found [default: a minute without a new puzzle]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub fn run(&self) -> Result<Exit> {
        let seed = seed_or_random(self.options.seed)?;
        let numbers = self.options.numbers().context("--skip and -n are too large")?;
        let generation = self.generator(seed)?.within(self.budget()).start(numbers)?;

        let timeout_message = OnceLock::new();
        let source =
            GeneratorSource::new(&self.options, &self.output, seed, generation, &timeout_message);
        let job = RowJob::new(&self.options, self.with.as_deref(), seed, &timeout_message);
        stream::run_generated(source, self.options.count, &self.output, &job)
    }

    fn generator(&self, seed: u64) -> Result<Generator> {
        // The run is limited by its time, and not by its number of attempts.
        let mut generator = Generator::new(seed).threads(self.output.threads()).budget(u64::MAX);
        let guard = OverwriteGuard::new(&self.output);
        if let Some(GridSource(argument)) = &self.options.pattern {
            let pattern = read_pattern(argument, &guard);
            generator = generator.pattern(pattern.context("--pattern, a grid of x and dots")?);
        }
        if let Some(sources) = &self.options.near {
            generator = generator.near(read_puzzles(sources, &guard).context("--near")?);
        }
        Ok(self.options.generator_options.configure(generator))
    }

    /// A budget that is started bounds the whole run. One that is not starts anew for each puzzle.
    fn budget(&self) -> Budget {
        match self.time_limit {
            Some(limit) => Budget::new().time_limit(limit).started(),
            None => Budget::new().time_limit(LONGEST_WAIT),
        }
    }
}

fn read_pattern(argument: &OsStr, guard: &OverwriteGuard) -> Result<Pattern> {
    match argument.to_str() {
        Some(text) if is_meant_as_pattern(text) => Ok(text.parse()?),
        _ => Ok(guard.check(Input::new(argument))?.read_text()?.parse()?),
    }
}

/// Tells a pattern from `-` and from the name of a file, even a missing one.
fn is_meant_as_pattern(text: &str) -> bool {
    let has_other_letters = text.contains(|symbol: char| symbol.is_lowercase() && symbol != 'x');
    text.len() > 1 && !has_other_letters && !Path::new(text).exists()
}

fn read_puzzles(sources: &[GridSource], guard: &OverwriteGuard) -> Result<Vec<Puzzle>> {
    let arguments = Vec::from_iter(sources.iter().map(|GridSource(argument)| argument.clone()));
    let mut puzzles = Vec::new();
    for input in guard.check_arguments(&arguments)? {
        for record in input.records(&ReadOptions::default())? {
            puzzles.push(record?.into_puzzle());
        }
    }
    Ok(puzzles)
}
