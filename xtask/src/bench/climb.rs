//! Climbs over givens and erased candidates toward the grids that are slowest to decide.

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, ValueEnum};
use ninefold::{Budget, Engine, Puzzle, SolveError, Solver};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::position::Position;

/// A climb ends after this many changes in a row that were no slower.
const PATIENCE: usize = 1500;

/// A climb moves to any grid that takes this share of its record, and so can cross a plateau.
const PLATEAU: f64 = 0.9;

/// So that a grid that hangs the solver is reported, and does not hang the climb.
const LONGEST: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct Options {
    /// The time for each mode
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// The modes, in turn
    #[arg(long, value_delimiter = ',', default_value = "solve,first")]
    modes: Vec<Mode>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Mode {
    Solve,
    First,
    /// List the first ten solutions
    List,
    /// Solve with dancing links
    Dlx,
}

/// Prints a row of `testdata/slow-to-solve.tsv`, after its time, for each new slowest grid.
pub fn run(options: &Options) -> Result<()> {
    let mut random = Pcg64::seed_from_u64(options.seed);
    for &mode in &options.modes {
        let end = Instant::now() + Duration::from_secs(options.seconds);
        let mut slowest = Duration::ZERO;
        let mut climbs = 0;
        while Instant::now() < end {
            let (position, time) = climb(mode, end, &mut random);
            climbs += 1;
            if time > slowest {
                slowest = time;
                println!("{time:.1?}\t{}\t{}", position.text(), verdict(&position.puzzle()));
            }
        }
        println!("{mode:?}: the slowest of {climbs} climbs took {slowest:.1?}");
    }
    Ok(())
}

fn climb(mode: Mode, end: Instant, random: &mut Pcg64) -> (Position, Duration) {
    let share_of_givens = [1.0, 1.0, 0.5, 0.1, 0.0][random.random_range(0..5)];
    let mut current = nearly_broken(share_of_givens, random);
    let mut slowest = current.clone();
    let mut longest = Duration::ZERO;
    let mut idle = 0;
    while idle < PATIENCE && Instant::now() < end {
        let mut next = current.clone();
        for _ in 0..random.random_range(1..=3) {
            change(&mut next, share_of_givens, random);
        }
        idle += 1;
        // The least of three times, so that the climb does not follow the machine's noise.
        let puzzle = next.puzzle();
        let times = (0..3).map(|_| time(mode, &puzzle));
        let times = Vec::from_iter(times.take_while(|&time| time >= longest.mul_f64(PLATEAU)));
        if let [one, two, three] = times[..] {
            current = next;
            let time = one.min(two).min(three);
            if time > longest {
                (slowest, longest, idle) = (current.clone(), time, 0);
            }
        }
    }
    (slowest, longest)
}

/// Hard grids lie on the edge between many solutions and none, so a climb starts near there.
fn nearly_broken(share_of_givens: f64, random: &mut Pcg64) -> Position {
    let mut position = Position::EMPTY;
    let most_givens = random.random_range(8..24);
    for _ in 0..1000 {
        let mut next = position.clone();
        change(&mut next, share_of_givens, random);
        let puzzle = next.puzzle();
        let givens = puzzle.givens();
        if givens.clashes().next().is_none() && givens.filled().count() <= most_givens {
            position = next;
            if verdict(&puzzle) != "multiple-solutions" {
                break;
            }
        }
    }
    position
}

fn change(position: &mut Position, share_of_givens: f64, random: &mut Pcg64) {
    let cell = random.random_range(0..81);
    let digit = random.random_range(1..=9);
    if random.random_bool(share_of_givens) {
        match (cell..81).chain(0..cell).find(|&at| position.givens[at] != 0) {
            Some(filled) if random.random_bool(0.4) => position.givens[filled] = 0,
            _ => position.givens[cell] = digit,
        }
    } else if random.random_bool(0.8) {
        position.erased[cell] ^= 1 << (digit - 1);
    } else {
        // As a player erases a digit along a row or column of one box.
        let step = if random.random() { 1 } else { 9 };
        let first = cell - cell / step % 3 * step;
        for place in 0..3 {
            position.erased[first + step * place] |= 1 << (digit - 1);
        }
    }
}

fn time(mode: Mode, puzzle: &Puzzle) -> Duration {
    let solver = Solver::new().budget(Budget::new().time_limit(LONGEST));
    let started = Instant::now();
    match mode {
        Mode::Solve => drop(solver.solve(puzzle)),
        Mode::First => drop(solver.first(puzzle)),
        Mode::List => drop(solver.solutions(puzzle, 10)),
        Mode::Dlx => drop(solver.engine(Engine::Dlx).solve(puzzle)),
    }
    started.elapsed()
}

fn verdict(puzzle: &Puzzle) -> &'static str {
    let solver = Solver::new().budget(Budget::new().time_limit(LONGEST));
    solver.solve(puzzle).map_or_else(SolveError::status, |_| "solved")
}
