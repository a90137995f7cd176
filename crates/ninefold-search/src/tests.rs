//! The searches for a classic grid against dancing links, on random puzzles.

use std::ops::ControlFlow;

use ninefold_kernel::{Backend, Digits, Outcome, Start};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::classic::CdclCounter;
use crate::engine::Engine;

const PUZZLE_COUNT: usize = 500;
const LIMIT: u64 = 30;

fn never_stop(_puzzle: usize, _solutions: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Counts by dancing links alone, with no help from clause learning.
fn count_by_dlx(givens: &Digits, limit: u64) -> Outcome {
    Engine::Dlx.count_one(Start::Digits(givens), limit, &mut never_stop)
}

/// Puzzles with 24 to 44 givens. One in five has a further given at random, which is usually wrong.
fn random_puzzles() -> Vec<Digits> {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let mut solution = [0; 81];
    let mut puzzles = Vec::new();
    for _ in 0..PUZZLE_COUNT {
        let mut cells = Vec::from_iter(0..81);
        cells.shuffle(&mut random);
        // Each solution grows from a few cells of the one before.
        for &cell in &cells[12..] {
            solution[cell] = 0;
        }
        solution = count_by_dlx(&solution, 1).solution;

        let mut givens = solution;
        cells.shuffle(&mut random);
        for &cell in &cells[random.random_range(24..45)..] {
            givens[cell] = 0;
        }
        if random.random_bool(0.2) {
            givens[cells[80]] = random.random_range(1..=9);
        }
        puzzles.push(givens);
    }
    puzzles
}

fn assert_agrees(found: &Outcome, expected: &Outcome, search: &str) {
    assert_eq!(found.count, expected.count, "{search}");
    if found.count == 1 {
        assert_eq!(found.solution, expected.solution, "{search}");
    }
}

#[test]
fn every_back_end_and_clause_learning_agree_with_dancing_links() {
    let puzzles = random_puzzles();
    let starts = Vec::from_iter(puzzles.iter().map(Start::Digits));
    let expected = Vec::from_iter(puzzles.iter().map(|givens| count_by_dlx(givens, LIMIT)));
    for count in [0, 1, 2, LIMIT] {
        assert!(expected.iter().any(|outcome| outcome.count == count), "no puzzle has {count}");
    }

    for backend in Backend::available() {
        let name = format!("{backend:?}");
        println!("testing {name}");
        for batch in starts.chunks(20) {
            assert!(backend.probe(batch) == Backend::best().probe(batch), "{name}");
        }
        for batch_size in [1, PUZZLE_COUNT] {
            for (batch, expected) in starts.chunks(batch_size).zip(expected.chunks(batch_size)) {
                let solvable = Vec::from_iter(expected.iter().map(|outcome| outcome.count > 0));
                assert_eq!(backend.solvable(batch, &mut never_stop), solvable, "{name}");
                for (found, expected) in
                    backend.count(batch, LIMIT, &mut never_stop).iter().zip(expected)
                {
                    assert_agrees(found, expected, &name);
                }
            }
        }
    }

    for (&start, expected) in starts.iter().zip(&expected) {
        let mut counter = CdclCounter::new(start);
        let found = loop {
            if let Some(outcome) = counter.take_turn(LIMIT) {
                break outcome;
            }
        };
        assert_agrees(&found, expected, "clause learning");
    }
}
