//! Makes, checks and times the drills of every technique, which is too slow for the tests.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Budget, Explainer, Puzzle, Solver, Technique, Techniques};
use ninefold_generate::drill::DrillRequest;
use ninefold_logic::course::{Feedback, Verdict};
use ninefold_logic::explain::PlayerMove;

pub fn run(techniques: &Techniques, seeds: u64, size: Option<usize>) -> Result<()> {
    println!(
        "{:26}{:>10}{:>12}{:>12}  easier steps",
        "technique", "mean ms", "slowest ms", "judging ms"
    );
    for technique in techniques.iter() {
        let mut seen = HashSet::from([technique.example().givens().clone()]);
        let mut times = Vec::new();
        let mut slowest_judging = Duration::ZERO;
        let mut easier = Vec::new();
        for seed in 0..seeds {
            let context = || format!("{technique}, seed {seed}");
            let request = DrillRequest { technique, seed, size, rules: Vec::new() };
            let started = Instant::now();
            let position = request.make(&Budget::new()).with_context(context)?.position;
            times.push(started.elapsed());
            ensure!(seen.insert(position.givens().clone()), "{} is not new", context());
            Solver::new().solve(&position.givens().clone().into()).with_context(context)?;
            slowest_judging =
                slowest_judging.max(judge_hint(technique, &position).with_context(context)?);
            let easiest = Explainer::new().hint(&position).steps()[0].technique();
            if easiest != technique {
                easier.push(easiest.id());
            }
        }
        let mean = times.iter().sum::<Duration>().as_millis() / u128::from(seeds.max(1));
        let slowest = times.iter().max().map_or(0, Duration::as_millis);
        println!(
            "{technique:26}{mean:10}{slowest:12}{:12}  {}",
            slowest_judging.as_millis(),
            easier.join(" ")
        );
    }
    Ok(())
}

/// Checks that the moves of the technique's own hint are judged right, and tells how long judging took.
fn judge_hint(technique: Technique, position: &Puzzle) -> Result<Duration> {
    let hint = Explainer::new().using(Techniques::from_iter([technique])).hint(position);
    let step = hint.steps().first().context("the technique does not apply")?;
    let placed = step.placements().map(PlayerMove::Place);
    let moves = Vec::from_iter(placed.chain(step.eliminations().map(PlayerMove::Remove)));
    let started = Instant::now();
    let feedback = Feedback::of(technique, position, &moves, &Budget::new())?;
    ensure!(feedback.verdict == Verdict::Right, "the hint's move gets {feedback:?}");
    Ok(started.elapsed())
}
