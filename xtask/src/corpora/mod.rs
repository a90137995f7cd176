//! Checks against data that the project may not ship. A missing file is a failure.

mod effort;
pub mod explaining;
mod formats;
mod generating;
mod links;
mod pictures;
pub mod rating;
mod solving;
mod techniques;
pub mod variant_steps;
mod variants;

use std::path::Path;

use anyhow::{Result, ensure};
use rayon::prelude::*;

/// Says what it checked, or why it failed.
type Check = fn(&Path) -> Result<String>;

const CHECKS: &[(&str, Check)] = &[
    ("formats", formats::check),
    ("solving", solving::check),
    ("technique cases", techniques::check),
    ("explaining", explaining::check_sample),
    ("ratings", rating::check_se121),
    ("effort", effort::check),
    ("canonical forms", rating::check_canonical),
    ("generating", generating::check),
    ("pictures", pictures::check),
    ("SudokuPad's links", |data| links::check_archive(data, true)),
    ("other links", links::check_others),
    ("rarer variants", variants::check_refusals),
    ("counting variants", variants::check_counts),
    ("a sample of solving variants", |data| variants::check_solving(data, true)),
    ("a sample of explaining variants", |data| variant_steps::check(data, true)),
];

/// All of what `CHECKS` take a sample of.
const WHOLE_CHECKS: &[(&str, Check)] = &[
    ("explaining classic puzzles", |data| explaining::check(data, false)),
    ("hints for links", |data| links::check_archive(data, false)),
    ("solving variants", |data| variants::check_solving(data, false)),
    ("explaining variants", |data| variant_steps::check(data, false)),
];

pub fn run(data: &Path, only: &str, is_whole: bool) -> Result<()> {
    let checks = if is_whole { WHOLE_CHECKS } else { CHECKS };
    // Some checks end in one slow puzzle, so they run side by side.
    let chosen = checks.par_iter().with_max_len(1).filter(|(name, _)| name.contains(only));
    let run_one = |(name, check): &(&str, Check)| {
        let outcome = check(data);
        match &outcome {
            Ok(summary) => println!("ok      {name}: {summary}"),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
        outcome.is_ok()
    };
    let outcomes: Vec<bool> = chosen.map(run_one).collect();
    let passed = outcomes.iter().filter(|&&is_ok| is_ok).count();
    let failed = outcomes.len() - passed;
    println!("corpora: {passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "the corpora do not pass");
    Ok(())
}
