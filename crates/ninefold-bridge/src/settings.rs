//! The library's builders, from options.

use std::ops::Range;

use ninefold::front_ends::RatingExtras;
use ninefold::{Budget, Cancel, Generator, Minimizer, Rater};

use crate::{Fault, Options};

/// The budget that the options ask for, which `cancel` can end.
pub(crate) fn budget(options: &mut Options, cancel: &Cancel) -> Result<Budget, Fault> {
    let budget = Budget::new().cancelled_by(cancel);
    Ok(match options.one(options.spelling("time_limit", "timeLimit"))? {
        Some(limit) => budget.time_limit(limit),
        None => budget,
    })
}

/// The limit of `count`, with the command line's default.
pub(crate) fn count_limit(options: &mut Options) -> Result<u64, Fault> {
    match options.one("limit")? {
        Some(0) => Err(Fault::option("`limit` must be at least 1")),
        limit => Ok(limit.unwrap_or(10_000_000)),
    }
}

/// The rater that the options ask for.
pub(crate) fn rater(options: &mut Options) -> Result<Rater, Fault> {
    let mut rater = Rater::new().canonical(options.flag("canonical")?);
    if let Some(limit) = options.one(options.spelling("up_to", "upTo"))? {
        rater = rater.up_to(limit);
    }
    Ok(rater)
}

/// What the options ask to have beside a rating.
pub(crate) fn rating_extras(options: &mut Options) -> Result<RatingExtras, Fault> {
    Ok(RatingExtras { explained: options.flag("explained")?, effort: options.flag("effort")? })
}

/// The minimizer that the options ask for.
pub(crate) fn minimizer(options: &mut Options) -> Result<Minimizer, Fault> {
    let (seed, symmetry) = (options.one("seed")?, options.one("symmetry")?);
    Ok(Minimizer::new().seed(seed.unwrap_or(0)).symmetry(symmetry.unwrap_or_default()))
}

/// The generator that the options ask for, with its clock running, and the numbers of its puzzles.
pub(crate) fn generator(
    options: &mut Options,
    cancel: &Cancel,
) -> Result<(Generator, Range<u64>), Fault> {
    let budget = budget(options, cancel)?.started();
    let mut generator = Generator::new(options.required("seed")?).within(budget);
    if let Some(pattern) = options.one("pattern")? {
        generator = generator.pattern(pattern);
    }
    if options.has("near") {
        generator = generator.near(options.list("near")?);
    }
    let mut generator = options.configure(generator)?;
    if let Some(attempts) = options.one("budget")? {
        generator = generator.budget(attempts);
    }
    let skip: u64 = options.one("skip")?.unwrap_or(0);
    let end = skip.checked_add(options.required("count")?);
    Ok((generator, skip..end.ok_or_else(|| Fault::option("`skip` is too large"))?))
}
