//! Makes, checks and times the drills of every technique, which is too slow for the tests.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Budget, Explainer, Puzzle, Solver, Step, Technique, Techniques};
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
            slowest_judging =
                slowest_judging.max(judge_answers(technique, &position).with_context(context)?);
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

/// Checks the verdicts on some answers, and tells how long the slowest took.
fn judge_answers(technique: Technique, position: &Puzzle) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    let mut expect = |moves: &[PlayerMove], verdicts: &[Verdict]| {
        let started = Instant::now();
        let feedback = Feedback::of(technique, position, moves, &Budget::new())?;
        slowest = slowest.max(started.elapsed());
        ensure!(verdicts.contains(&feedback.verdict), "{moves:?} gets {feedback:?}");
        Ok(())
    };
    let hint = Explainer::new().using(Techniques::from_iter([technique])).hint_all(position);
    expect(&moves_of(hint.steps().first().context("it does not apply")?), &[Verdict::Right])?;
    expect(&Vec::from_iter(hint.steps().iter().flat_map(moves_of)), &[Verdict::Right])?;

    let solution = Solver::new().solve(&position.givens().clone().into())?;
    let guess = solution.filled().find(|digit| position.grid().get(digit.cell()).is_none());
    let guess = guess.context("it is full")?;
    expect(&[PlayerMove::Place(guess)], &[Verdict::Right, Verdict::True])?;
    expect(&[PlayerMove::Remove(guess)], &[Verdict::Wrong])?;
    Ok(slowest)
}

fn moves_of(step: &Step) -> Vec<PlayerMove> {
    let placed = step.placements().map(PlayerMove::Place);
    placed.chain(step.eliminations().map(PlayerMove::Remove)).collect()
}
