//! Real puzzles of other sizes and rules, explained, verified and graded.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ninefold::{Budget, Explainer, Level, Puzzle, Rater, SolveError};
use ninefold_core::format::json_line;
use rayon::prelude::*;

use crate::variant_table::{self, Row, is_quick, text_of};

/// This is far more than is needed for any puzzle that the peer solves quickly.
const TIME_FOR_QUICK: Duration = Duration::from_secs(600);
const TIME_FOR_OTHERS: Duration = Duration::from_secs(2);
/// Sets, and the percentage of their quick puzzles that must need no net.
const WITHOUT_NETS: [(&str, usize); 3] = [("setters", 80), ("janko", 90), ("solo-3x3k", 90)];
/// A sample leaves out these sets, which take seconds a puzzle.
const HARD_SETS: [&str; 7] = [
    "16x16",
    "gecode-25x25",
    "killer-tarek",
    "killer-extreme",
    "killer-mathemagic",
    "lines-hard",
    "little-killer-hard",
];
/// Of the set `mixed`, a sample has the puzzles that the peer solves within this time.
const SAMPLED_MILLISECONDS: f64 = 3.0;

struct Outcome {
    steps: usize,
    needs_net: bool,
    time: Duration,
    time_to_hint: Duration,
}

/// A puzzle that the peer solves quickly must be explained to its end. Any other may run out of time.
pub fn check(data: &Path, is_sample: bool) -> Result<String> {
    let mut rows = variant_table::load(data, "puzzles.tsv")?;
    rows.retain(|row| !is_sample || is_sampled(row));
    let results: Vec<_> = rows.par_iter().with_max_len(1).map(explain).collect();
    let mut faults = Vec::new();
    let mut finished = Vec::new();
    for (row, result) in rows.iter().zip(results) {
        match result {
            Ok(Some(outcome)) => finished.push((row, outcome)),
            Ok(None) => {}
            Err(error) => faults.push(format!("{}: {error}", row["name"])),
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("; "));
    let mut report = format!(
        "{} puzzles are explained to the end, and their {} steps verify; {} ran out of time",
        finished.len(),
        finished.iter().map(|(_, outcome)| outcome.steps).sum::<usize>(),
        rows.len() - finished.len()
    );
    for (set, percentage) in WITHOUT_NETS {
        let own = finished.iter().filter(|(row, _)| row["set"] == set && is_quick(row));
        let count = own.clone().count();
        let without = own.filter(|(_, outcome)| !outcome.needs_net).count();
        ensure!(
            count > 0 && 100 * without >= percentage * count,
            "{set}: {without} of {count} need no net"
        );
        report += &format!("; {set}: {without} of {count} need no net");
    }
    if !is_sample {
        let with_clues =
            finished.iter().filter(|(row, _)| row["needs"] == "clues" && is_quick(row));
        let whole = median_and_slowest(with_clues.clone().map(|(_, outcome)| outcome.time));
        let hint = median_and_slowest(with_clues.map(|(_, outcome)| outcome.time_to_hint));
        report += &format!("\nQuick puzzles with clues: {whole}. Their first hints: {hint}");
    }
    Ok(report)
}

fn median_and_slowest(times: impl Iterator<Item = Duration>) -> String {
    let mut times = Vec::from_iter(times);
    times.sort();
    format!("median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn is_sampled(row: &Row) -> bool {
    match &*row["set"] {
        "mixed" => row["iss_ms"].parse().is_ok_and(|time: f64| time < SAMPLED_MILLISECONDS),
        set => is_quick(row) && !HARD_SETS.contains(&set),
    }
}

/// Explains and verifies a puzzle. It is `None` if a slow one runs out of time.
fn explain(row: &Row) -> Result<Option<Outcome>> {
    let limit = if is_quick(row) { TIME_FOR_QUICK } else { TIME_FOR_OTHERS };
    let explainer = Explainer::new().budget(Budget::new().time_limit(limit));
    let puzzle: Puzzle = text_of(row).parse()?;
    let start = Instant::now();
    let explanation = match explainer.explain(&puzzle) {
        Err(SolveError::Undecided) if !is_quick(row) => return Ok(None),
        outcome => outcome?,
    };
    let time = start.elapsed();
    ensure!(!explainer.hint(&puzzle).steps().is_empty(), "it has no hint");
    let time_to_hint = start.elapsed() - time;
    ensure!(
        json_line(explanation.end().grid()) == row["solution"],
        "the steps do not end in its solution"
    );
    let needs_net = explanation.steps().iter().any(|step| step.technique().id() == "forcing-net");
    let steps = ninefold_check::verify(&explanation.to_json())?.steps();
    Ok(Some(Outcome { steps, needs_net, time, time_to_hint }))
}

/// A row of a table: how many of some puzzles have each level, and how many take too long to tell.
pub fn levels_row(name: &str, puzzles: &[Puzzle]) -> String {
    let rater = Rater::new().budget(Budget::new().time_limit(TIME_FOR_OTHERS));
    let levels: Vec<Option<Level>> =
        puzzles.par_iter().map(|puzzle| rater.level(puzzle).ok()).collect();
    let count = |level| levels.iter().filter(|&&rated| rated == level).count().to_string();
    format!(
        "| {name} | {} |",
        Vec::from_iter(Level::all().map(Some).chain([None]).map(count)).join(" | ")
    )
}

/// The levels of each set with clues.
pub fn report_levels(data: &Path) -> Result<String> {
    let mut sets = BTreeMap::<String, Vec<Puzzle>>::new();
    for row in
        variant_table::load(data, "puzzles.tsv")?.iter().filter(|row| row["needs"] == "clues")
    {
        sets.entry(row["set"].clone()).or_default().push(text_of(row).parse()?);
    }
    Ok(Vec::from_iter(sets.iter().map(|(set, puzzles)| levels_row(set, puzzles))).join("\n"))
}
