//! The packages' `generate`.

use ninefold::{Cancel, Generator, Puzzle};

use super::fault::Fault;
use super::request::take_budget;
use crate::options::{GenerateOptions, GivenOptions, OptionError, RuleOptions};

/// Makes new puzzles, as text. The time limit is for all of them together.
pub fn generate(options: &str, threads: usize, cancel: &Cancel) -> Result<Vec<String>, Fault> {
    let mut given = GivenOptions::parse(options)?;
    let budget = take_budget(&mut given, cancel)?.started();
    let options: GenerateOptions = given.take()?;
    // There is no text to read as classic, but every function takes that option.
    given.take_last::<RuleOptions>()?;

    let numbers = options.numbers().ok_or_else(|| Fault::impossible("`skip` is too large"))?;
    let mut texts = Vec::new();
    for found in generator(&options)?.within(budget).threads(threads).start(numbers)? {
        texts.extend(found?.iter().map(Puzzle::to_string));
    }
    Ok(texts)
}

fn generator(options: &GenerateOptions) -> Result<Generator, OptionError> {
    let seed = options.seed.ok_or_else(|| OptionError::missing("seed"))?;
    let mut generator = Generator::new(seed);
    if let Some(pattern) = &options.pattern {
        generator = generator.pattern(pattern.parse("pattern")?);
    }
    if let Some(near) = &options.near {
        let starts: Result<Vec<Puzzle>, _> = near.iter().map(|start| start.parse("near")).collect();
        generator = generator.near(starts?);
    }
    if let Some(attempts) = options.budget {
        generator = generator.budget(attempts);
    }
    Ok(options.generator_options.configure(generator))
}
