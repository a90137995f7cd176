//! The page's `drill`.

use ninefold::{Cancel, Technique};
use ninefold_generate::drill::DrillRequest;
use serde::Deserialize;

use crate::calls::fault::Fault;
use crate::calls::request::take_budget;
use crate::options::{GivenOptions, Parsed, RuleFamily};
use crate::results::{Drill, to_json};

#[derive(Deserialize)]
struct DrillOptions {
    technique: Parsed<Technique>,
    seed: u64,
    size: Option<Parsed<usize>>,
    #[serde(default)]
    rules: Vec<Parsed<RuleFamily>>,
}

/// As for `generate`, there is no puzzle to read, and `rules` may name a family such as `killer`.
pub(in crate::calls) fn drill(options: &str, cancel: &Cancel) -> Result<String, Fault> {
    let mut given = GivenOptions::parse(options)?;
    let budget = take_budget(&mut given, cancel)?;
    let options: DrillOptions = given.take_last()?;
    let request = DrillRequest {
        technique: *options.technique,
        seed: options.seed,
        size: options.size.map(|Parsed(size)| size),
        rules: options.rules.into_iter().flat_map(|Parsed(family)| family.0).collect(),
    };
    Ok(to_json(&Drill::of(&request.make(&budget)?)))
}
