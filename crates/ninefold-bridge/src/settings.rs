//! The library's builders, from options.

use std::num::NonZeroU64;

use ninefold::{Generation, Generator, Rater};

use crate::{Fault, Options};

/// The limit of `count`, with the command line's default.
pub fn count_limit(options: &mut Options) -> Result<u64, Fault> {
    Ok(options.one("limit")?.map_or(10_000_000, NonZeroU64::get))
}

/// The rater that the options ask for.
pub fn rater(options: &mut Options) -> Result<Rater, Fault> {
    let rater = Rater::new().canonical(options.flag("canonical")?);
    Ok(options.one("upTo")?.or(options.one("up_to")?).into_iter().fold(rater, Rater::up_to))
}

/// The search that the options ask for.
pub fn generation(options: &mut Options, threads: usize) -> Result<Generation, Fault> {
    let generator = Generator::new(options.required("seed")?)
        .threads(threads)
        .levels(options.list("level")?.unwrap_or_default())
        .symmetry(options.one("symmetry")?.unwrap_or_default())
        .drill(options.flag("drill")?);
    let generator = options.range("rating")?.into_iter().fold(generator, Generator::rating);
    let generator = options.range("clues")?.into_iter().fold(generator, Generator::clues);
    let generator = options.one("needs")?.into_iter().fold(generator, Generator::needs);
    let generator = options.one("budget")?.into_iter().fold(generator, Generator::budget);
    let skip: u64 = options.one("skip")?.unwrap_or(0);
    let end = skip.checked_add(options.required("count")?);
    Ok(generator.start(skip..end.ok_or_else(|| Fault::option("`skip` is too large"))?)?)
}
