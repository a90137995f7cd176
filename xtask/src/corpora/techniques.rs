//! HoDoKu's regression cases, for each technique in the registry.
//!
//! A case passes when the instances of its technique, together, make all its moves and no false
//! one, and verify. A case marked `x` passes when nothing is found for its digits.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Candidate, Explainer, Puzzle, Solver, Technique};
use rayon::prelude::*;

use crate::puzzles::read_text;

/// Each technique with the codes of its cases, or their first figures.
const CODES: &[(&str, &[&str])] = &[
    ("naked-single", &["0000", "0003"]),
    ("hidden-single", &["0002"]),
    ("pointing", &["0100"]),
    ("claiming", &["0101"]),
    ("naked-pair", &["0200", "0110"]),
    ("naked-triple", &["0201", "0111"]),
    ("naked-quad", &["0202"]),
    ("hidden-pair", &["0210"]),
    ("hidden-triple", &["0211"]),
    ("hidden-quad", &["0212"]),
    ("x-wing", &["0300"]),
    ("swordfish", &["0301"]),
    ("jellyfish", &["0302"]),
    ("color-trap", &["0500"]),
    ("color-wrap", &["0501"]),
    ("color-wing", &["0502", "0503"]),
    ("empty-rectangle", &["0402", "0405"]),
    ("remote-pair", &["0703"]),
    ("xy-wing", &["0800"]),
    ("xyz-wing", &["0801"]),
    ("skyscraper", &["0400"]),
    ("two-string-kite", &["0401", "0404"]),
    ("turbot-fish", &["0403"]),
    ("x-chain", &["0701"]),
    ("xy-chain", &["0702"]),
    ("aic", &["0706", "0707", "0708", "0709", "0710", "0711"]),
    ("unique-rectangle", &["0600", "0601", "0602", "0603", "0604", "0605"]),
    ("hidden-rectangle", &["0606"]),
    ("avoidable-rectangle", &["0607", "0608"]),
    ("bug", &["0610"]),
    ("finned-x-wing", &["0310", "0320"]),
    ("finned-swordfish", &["0311", "0321"]),
    ("finned-jellyfish", &["0312", "0322"]),
    ("franken-fish", &["033", "034"]),
    ("w-wing", &["0803"]),
    ("als-xz", &["0901"]),
    ("als-xy-wing", &["0902"]),
    ("als-chain", &["0903"]),
    ("death-blossom", &["0904"]),
    ("sue-de-coq", &["1101"]),
];

/// The lines of the cases in which a move is known to be missed. Their steps must still be true.
const KNOWN_MISSES: &[i32] = &[875];

pub fn check(data: &Path) -> Result<String> {
    let text = read_text(&data.join("techniques/hodoku-cases.txt"))?;
    let mut cases = Vec::new();
    for (id, codes) in CODES {
        let technique: Technique = id.parse()?;
        let lines = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| codes.iter().any(|code| line.starts_with(&format!(":{code}"))));
        let before = cases.len();
        cases.extend(lines.map(|(line, number)| (technique, line, number)));
        ensure!(cases.len() > before, "{id} has no case");
    }
    let outcomes: Vec<_> =
        cases.par_iter().map(|&(technique, line, _)| check_case(technique, line)).collect();
    let mut failures = Vec::new();
    let mut misses = Vec::<&i32>::new();
    for ((technique, _, number), outcome) in cases.iter().zip(outcomes) {
        match (outcome, KNOWN_MISSES.contains(number)) {
            (Ok(missed), is_known) if missed.is_empty() != is_known => {
                misses.extend(is_known.then_some(number))
            }
            (Ok(missed), _) => {
                failures.push(format!("line {number}, {technique}: it misses {missed:?}"))
            }
            (Err(error), _) => failures.push(format!("line {number}, {technique}: {error:#}")),
        }
    }
    ensure!(
        failures.is_empty(),
        "{} of {} cases fail\n{}",
        failures.len(),
        cases.len(),
        failures.join("\n")
    );
    Ok(format!(
        "{} of {} pass; a move is missed on lines {misses:?}",
        cases.len() - misses.len(),
        cases.len()
    ))
}

/// Returns the listed moves that are not made.
fn check_case(technique: Technique, line: &str) -> Result<Vec<String>> {
    let fields: Vec<_> = line.split(':').collect();
    let puzzle: Puzzle = line.parse()?;
    let hint = Explainer::new().using([technique].into_iter().collect()).hint_all(&puzzle);
    ensure!(hint.mistakes().is_empty() && hint.problem().is_none(), "the position is not proper");
    ninefold_check::verify(&hint.to_json())?;

    let solution = Solver::new().solve(&puzzle)?;
    let is_true = |candidate: &Candidate| solution.get(candidate.cell()) == Some(candidate.digit());
    let placed: Vec<_> = hint.steps().iter().flat_map(|step| step.placements()).collect();
    let removed: Vec<_> = hint.steps().iter().flat_map(|step| step.eliminations()).collect();
    ensure!(placed.iter().all(is_true) && !removed.iter().any(is_true), "a step is false");

    if fields[1].ends_with("-x") {
        let of_digits = |candidate: &&Candidate| fields[2].contains(&candidate.digit().to_string());
        let found = placed
            .iter()
            .chain(&removed)
            .find(|candidate| fields[2].is_empty() || of_digits(candidate));
        ensure!(found.is_none(), "it must find nothing, but finds {found:?}");
        return Ok(Vec::new());
    }
    let mut missed = Vec::new();
    for (made, wanted) in [(removed, fields.get(5)), (placed, fields.get(6))] {
        let made: BTreeSet<_> = made
            .iter()
            .map(|made| format!("{}{}{}", made.digit(), made.cell().row(), made.cell().column()))
            .collect();
        let wanted = wanted.context("a field is missing")?.split_whitespace();
        missed.extend(wanted.filter(|&wanted| !made.contains(wanted)).map(String::from));
    }
    Ok(missed)
}
