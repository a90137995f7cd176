//! Every step on the benchmark puzzles holds in every solution, and verifies, also when the steps
//! that are not needed are left out. Every proper puzzle is finished.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Candidate, Explainer, Puzzle, Solver};
use rayon::prelude::*;

use crate::puzzles::load;

/// Each set, and every how many of its puzzles a sample takes.
const SETS: [(&str, usize); 4] =
    [("minimal", 4), ("top1465", 5), ("hardest-1106", 15), ("several-solutions", 10)];

pub fn check_sample(data: &Path) -> Result<String> {
    check(data, true)
}

pub fn check(data: &Path, is_sample: bool) -> Result<String> {
    let mut summaries = Vec::new();
    for (name, stride) in SETS {
        let puzzles = load(&data.join(format!("bench/{name}.txt")))?;
        let chosen = puzzles.par_iter().step_by(if is_sample { stride } else { 1 }).with_max_len(8);
        let steps: Vec<_> = chosen
            .map(|puzzle| explain(puzzle).with_context(|| format!("{name}: {}", puzzle.givens())))
            .collect::<Result<_>>()?;
        summaries.push(format!(
            "{name} {} steps in {} puzzles",
            steps.iter().sum::<usize>(),
            steps.len()
        ));
    }
    Ok(summaries.join("; "))
}

/// Returns the number of steps.
fn explain(puzzle: &Puzzle) -> Result<usize> {
    let explanation = Explainer::new().explain(puzzle)?;
    // Steps only ever narrow the position, so an equal count means that no solution was lost.
    let before = Solver::new().count(puzzle, u64::MAX)?;
    let after = Solver::new().count(explanation.end(), u64::MAX)?;
    ensure!(before == after, "{before} solutions become {after}");
    ensure!(explanation.is_solved() == (before == 1), "it is not finished");
    if let Ok(solution) = Solver::new().solve(puzzle) {
        let is_true =
            |candidate: Candidate| solution.get(candidate.cell()) == Some(candidate.digit());
        let wrong = explanation
            .steps()
            .iter()
            .find(|step| !step.placements().all(is_true) || step.eliminations().any(is_true));
        ensure!(wrong.is_none(), "false step: {wrong:?}");
    }
    let essential = explanation.essential();
    if essential.steps().len() < explanation.steps().len() {
        ninefold_check::verify(&essential.to_json()).context("its essential steps")?;
    }
    Ok(ninefold_check::verify(&explanation.to_json())?.steps())
}
