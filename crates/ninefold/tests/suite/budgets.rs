//! Grids that once stalled the search, and work that is stopped.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use ninefold::{
    Budget, Cancel, Engine, Explainer, GenerateError, Generator, Level, RateError, Rater,
    SolveError, Solver,
};

use crate::common::*;

fn cancelled() -> Budget {
    let cancel = Cancel::new();
    cancel.cancel();
    Budget::new().cancelled_by(&cancel)
}

#[test]
fn grids_that_stall_a_plain_search_get_their_verdicts() {
    for row in testdata("slow-to-solve.tsv").lines().skip(1) {
        let (text, verdict) = row.split_once('\t').unwrap();
        let grid = puzzle(text);
        for solver in [Engine::Fast, Engine::Dlx].map(|engine| Solver::new().engine(engine)) {
            assert_eq!(solver.solve(&grid).map_or_else(SolveError::status, |_| "solved"), verdict);
            let first = solver.first(&grid);
            assert_eq!(first.is_ok(), verdict != "no-solution");
            assert_eq!(solver.first_batch([&puzzle(PUZZLE), &grid])[1], first);
            let listed = solver.solutions(&grid, 5).unwrap();
            assert_eq!(listed.first(), first.as_ref().ok());
            assert_eq!(BTreeSet::from_iter(listed).len() as u64, solver.count(&grid, 5).unwrap());
        }
        let hint = Explainer::new().hint(&grid);
        assert!(hint.problem().is_none_or(|problem| !problem.is_undecided()));
    }
}

#[test]
fn long_work_is_undecided_once_its_budget_is_spent() {
    let slow = puzzle(&testdata("slow-to-explain.txt"));
    let empty = puzzle(&".".repeat(81));
    for budget in [cancelled(), Budget::new().time_limit(Duration::from_millis(20))] {
        let explainer = Explainer::new().budget(budget.clone());
        assert_eq!(explainer.explain(&slow).err(), Some(SolveError::Undecided));
        assert_eq!(explainer.deduce(&slow).err(), Some(SolveError::Undecided));
        let rating = Rater::new().budget(budget.clone()).rate(&slow);
        assert_eq!(rating, Err(RateError::Solve(SolveError::Undecided)));
        assert!(Solver::new().budget(budget).count(&empty, u64::MAX).is_err());
    }
}

#[test]
fn one_puzzle_that_runs_out_leaves_the_others_their_answers() {
    let solver = Solver::new().budget(Budget::new().time_limit(Duration::from_millis(20)));
    let puzzles = [PUZZLE, &".".repeat(81), PUZZLE].map(puzzle);
    let counts = solver.count_batch(&puzzles, u64::MAX);
    assert_eq!(Vec::from_iter(counts.into_iter().map(Result::ok)), [Some(1), None, Some(1)]);
}

#[test]
fn the_generator_stops_inside_an_attempt() {
    let with = |size, rule: &str| Generator::new(1).size(size).rules([rule.parse().unwrap()]);
    let slow = [
        with(16, "killer").level(Level::Hard),
        with(16, "sandwich").level(Level::Expert),
        with(25, "anti-knight").level(Level::Extreme),
        Generator::new(1).near([puzzle(PUZZLE)]).clues(17..=17),
        Generator::new(1).pattern(format!("{:.<256}", "x..".repeat(85)).parse().unwrap()),
    ];
    for generator in slow {
        for budget in [cancelled(), Budget::new().time_limit(Duration::from_millis(100))] {
            let began = Instant::now();
            let outcome = generator.clone().within(budget).generate(0);
            assert_eq!(outcome, Err(GenerateError::OutOfTime), "{generator:?}");
            // One attempt at the killer takes over half a minute.
            assert!(began.elapsed() < Duration::from_secs(15), "{generator:?}");
        }
    }
}

#[test]
fn a_generator_that_runs_out_of_time_has_given_only_the_seeds_own_puzzles() {
    let generators = [
        Generator::new(1).level(Level::Expert),
        Generator::new(1).size(6).rules(["thermo".parse().unwrap()]),
        Generator::new(1).size(12).level(Level::Hard),
        Generator::new(1).near([puzzle(PUZZLE)]).level(Level::Hard),
    ];
    for generator in generators {
        let whole = generator.generate_batch(0..6).unwrap();
        for milliseconds in [1, 3, 10, 30, 100] {
            let budget = Budget::new().time_limit(Duration::from_millis(milliseconds));
            let rounds = generator.clone().threads(2).within(budget).start(0..6).unwrap();
            let found = Vec::from_iter(rounds.map_while(Result::ok).flatten());
            assert_eq!(found, whole[..found.len()], "{generator:?}");
        }
    }
}
