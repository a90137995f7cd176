//! The library's builders, from options.

use ninefold::{Generation, Generator, Rater};

use crate::{Fault, Options};

/// The limit of `count`, with the command line's default.
pub fn count_limit(options: &mut Options) -> Result<u64, Fault> {
    match options.one("limit")? {
        Some(0) => Err(Fault::option("`limit` must be at least 1")),
        limit => Ok(limit.unwrap_or(10_000_000)),
    }
}

/// The rater that the options ask for.
pub fn rater(options: &mut Options) -> Result<Rater, Fault> {
    let rater = Rater::new().canonical(options.flag("canonical")?);
    Ok(options.one(options.spelling("up_to", "upTo"))?.into_iter().fold(rater, Rater::up_to))
}

/// The search that the options ask for.
pub fn generation(options: &mut Options, threads: usize) -> Result<Generation, Fault> {
    let levels = options.list("level")?;
    if levels.as_ref().is_some_and(Vec::is_empty) {
        return Err(Fault::option("`level` is empty; leave it out for any level"));
    }
    let generator = Generator::new(options.required("seed")?)
        .threads(threads)
        .levels(levels.unwrap_or_default())
        .symmetry(options.one("symmetry")?.unwrap_or_default())
        .drill(options.flag("drill")?);
    let generator =
        options.range("rating", ["0", "20"])?.into_iter().fold(generator, Generator::rating);
    let generator =
        options.range("clues", ["17", "80"])?.into_iter().fold(generator, Generator::clues);
    let generator = options.one("needs")?.into_iter().fold(generator, Generator::needs);
    let generator = options.one("budget")?.into_iter().fold(generator, Generator::budget);
    let skip: u64 = options.one("skip")?.unwrap_or(0);
    let end = skip.checked_add(options.required("count")?);
    Ok(generator.start(skip..end.ok_or_else(|| Fault::option("`skip` is too large"))?)?)
}
