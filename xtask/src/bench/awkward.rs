//! The slowest verdict on puzzles that broke other solvers.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Puzzle, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::puzzles::{disguise, read_text};
use crate::shell::project_root;

pub fn run(disguises: usize) -> Result<()> {
    let mut random = Pcg64::seed_from_u64(1);
    println!("| Slowest verdict | Slowest first solution | Puzzle |\n|---|---|---|");
    for row in read_text(&project_root().join("testdata/awkward.tsv"))?.lines().skip(1) {
        let [text, count, purpose] =
            row.split('\t').collect::<Vec<_>>().try_into().ok().context("three columns")?;
        let (puzzle, count): (Puzzle, u64) = (text.parse()?, count.trim_end_matches('+').parse()?);
        let mut slowest = [Duration::ZERO; 2];
        for _ in 0..disguises {
            let copy = Puzzle::new(disguise(puzzle.givens(), &mut random));
            for (slowest, limit) in slowest.iter_mut().zip([2, 1]) {
                let started = Instant::now();
                let found = Solver::new().count(&copy, limit);
                *slowest = started.elapsed().max(*slowest);
                ensure!(found == count.min(limit), "{} has {found} solutions", copy.givens());
            }
        }
        println!("| {:.1?} | {:.1?} | {purpose} |", slowest[0], slowest[1]);
    }
    Ok(())
}
