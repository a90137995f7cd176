//! Every back end that this CPU can run, against a naive solver.

use std::ops::ControlFlow;

use crate::{Backend, Candidates, Digits, Outcome, Start};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const LIMIT: usize = 40;

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

/// Tries each digit of the open cell with the fewest.
fn naive(candidates: Candidates, grid: Digits, limit: usize, found: &mut Vec<Digits>) {
    let open = (0..81).filter(|&cell| grid[cell] == 0);
    let Some(cell) = open.min_by_key(|&cell| candidates[cell].count_ones()) else {
        return found.push(grid);
    };
    for digit in (0..9).filter(|digit| candidates[cell] >> digit & 1 == 1) {
        let mut candidates = candidates;
        let mut grid = grid;
        grid[cell] = digit + 1;
        for peer in (0..81).filter(|&peer| sees(cell, peer)) {
            candidates[peer] &= !(1 << digit);
        }
        if found.len() < limit {
            naive(candidates, grid, limit, found);
        }
    }
}

fn solutions(candidates: Candidates, limit: usize) -> Vec<Digits> {
    let mut found = Vec::new();
    naive(candidates, [0; 81], limit, &mut found);
    found
}

/// Part of a random solution, sometimes with a wrong digit or with candidates missing.
fn random_position(random: &mut Pcg64) -> Candidates {
    let mut seed = [0x1ff; 81];
    for first in [0, 30, 60] {
        let mut digits: Vec<u16> = (0..9).collect();
        digits.shuffle(random);
        for (place, digit) in digits.into_iter().enumerate() {
            seed[first + place / 3 * 9 + place % 3] = 1 << digit;
        }
    }
    let share = random.random_range(0.3..0.6);
    let mut position = solutions(seed, 1)[0]
        .map(|digit| if random.random_bool(share) { 1 << (digit - 1) } else { 0x1ff });
    match random.random_range(0..4) {
        0 => position[random.random_range(0..81)] = 1 << random.random_range(0..9),
        1 => {
            for _ in 0..4 {
                position[random.random_range(0..81)] &= !(1 << random.random_range(0..9));
            }
        }
        _ => {}
    }
    position
}

fn go_on(_puzzle: usize, _solutions: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn count(backend: Backend, starts: &[Start], limit: usize) -> Vec<Outcome> {
    match starts {
        [start] => vec![backend.count_one(*start, limit as u64, &mut go_on)],
        _ => backend.count(starts, limit as u64, &mut go_on),
    }
}

fn list(backend: Backend, start: Start) -> Vec<Digits> {
    let mut listed = Vec::new();
    let mut visit = |solution: &Digits| {
        listed.push(*solution);
        if listed.len() < LIMIT { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    backend.list(start, &mut visit, &mut go_on);
    listed
}

#[test]
fn counts_and_solutions_match_a_naive_solver() {
    let mut random = Pcg64::seed_from_u64(1);
    let positions: Vec<_> = (0..600).map(|_| random_position(&mut random)).collect();
    let expected: Vec<_> = positions.iter().map(|&position| solutions(position, LIMIT)).collect();
    for count in [0, 1, 2, LIMIT] {
        assert!(expected.iter().any(|all| all.len() == count), "no position has {count} solutions");
    }
    let starts: Vec<_> = positions.iter().map(Start::Candidates).collect();
    let orders: Vec<_> = starts.iter().map(|&start| list(Backend::best(), start)).collect();

    for backend in Backend::available() {
        println!("testing {backend:?}");
        for (limit, batch) in [(1, 600), (1, 1), (2, 600), (2, 1), (LIMIT, 7), (LIMIT, 1)] {
            let outcomes = starts.chunks(batch).flat_map(|starts| count(backend, starts, limit));
            for ((outcome, all), order) in outcomes.zip(&expected).zip(&orders) {
                assert_eq!(outcome.count as usize, all.len().min(limit), "{backend:?}");
                if !all.is_empty() && (limit == 1 || all.len() == 1) {
                    assert_eq!(outcome.solution, order[0], "{backend:?}");
                }
            }
        }
        for ((&start, all), order) in starts.iter().zip(&expected).zip(&orders) {
            let mut listed = list(backend, start);
            let mut all = all.clone();
            assert_eq!(&listed, order, "{backend:?} lists in another order");
            listed.sort();
            all.sort();
            assert!(listed == all || (listed.len() == LIMIT && all.len() == LIMIT));
        }
    }
}

#[test]
fn a_full_grid_with_a_clash_has_no_solution() {
    let solution = solutions([0x1ff; 81], 1)[0];
    for backend in Backend::available() {
        assert_eq!(count(backend, &[Start::Digits(&solution)], 2)[0].count, 1);
        for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut swapped = solution;
            swapped.swap(a, b);
            assert_eq!(
                count(backend, &[Start::Digits(&swapped)], 2)[0].count,
                u64::from(swapped == solution)
            );
        }
    }
}

#[test]
fn a_stopped_list_leaves_branches_that_hold_exactly_the_other_solutions() {
    let mut digits = solutions([0x1ff; 81], 1)[0];
    digits[..45].fill(0);
    let start = Start::Digits(&digits);
    let stops = Backend::available().map(|backend| {
        let mut visited = 0;
        let mut visit = |_: &Digits| {
            visited += 1;
            ControlFlow::Continue(())
        };
        let untried = backend.list(start, &mut visit, &mut |_, _| ControlFlow::Break(()));
        let others =
            count(backend, &Vec::from_iter(untried.iter().map(Start::Candidates)), 1 << 30);
        let others: u64 = others.iter().map(|outcome| outcome.count).sum();
        assert!(visited > 0 && others > 0, "{backend:?}");
        assert_eq!(visited + others, count(backend, &[start], 1 << 30)[0].count, "{backend:?}");
        untried
    });
    let stops = Vec::from_iter(stops);
    assert!(stops.iter().all(|untried| *untried == stops[0]), "back ends stop at other points");
}

/// Otherwise the tests above could pass on plain arrays alone.
#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "wasm32"))]
fn this_target_has_a_simd_back_end() {
    assert!(Backend::available().count() > 1);
}
