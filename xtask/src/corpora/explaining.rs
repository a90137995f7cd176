//! Every step on the benchmark puzzles agrees with the solution, and verifies.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Explainer, Puzzle, Solver};
use rayon::prelude::*;

use crate::puzzles::load;

pub fn check(data: &Path) -> Result<String> {
    let mut summaries = Vec::new();
    for name in ["minimal", "top1465"] {
        let puzzles = load(&data.join(format!("bench/{name}.txt")))?;
        let results: Vec<_> = puzzles
            .par_iter()
            .map(|puzzle| explain(puzzle).with_context(|| format!("{name}: {}", puzzle.givens())))
            .collect::<Result<_>>()?;
        let steps: usize = results.iter().map(|(steps, _)| steps).sum();
        let solved = results.iter().filter(|(_, is_solved)| *is_solved).count();
        summaries.push(format!("{name} {steps} steps, {solved} of {} finished", puzzles.len()));
    }
    Ok(summaries.join("; "))
}

/// The number of steps, and whether they finish the puzzle.
fn explain(puzzle: &Puzzle) -> Result<(usize, bool)> {
    let solution = Solver::new().solve(puzzle)?;
    let explanation = Explainer::new().explain(puzzle)?;
    for step in explanation.steps() {
        let is_true = |candidate: ninefold::Candidate| {
            solution.get(candidate.cell()) == Some(candidate.digit())
        };
        ensure!(
            step.placements().all(is_true) && !step.eliminations().any(is_true),
            "false step: {}",
            step.text()
        );
    }
    Ok((ninefold_check::verify(&explanation.to_json())?.steps(), explanation.is_solved()))
}
