//! Every benchmark puzzle gets a right answer, and the kernel and dancing links agree on counts.

use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Engine, Solver};
use rayon::prelude::*;

use crate::puzzles::{load, solves};

const LIMIT: u64 = 20;

/// Each set, with the least and the most solutions that its puzzles have.
const SETS: [(&str, u64, u64); 8] = [
    ("easy", 1, 1),
    ("17-clue", 1, 1),
    ("minimal", 1, 1),
    ("top1465", 1, 1),
    ("hardest-1106", 1, 1),
    ("hardest-11plus", 1, 1),
    ("several-solutions", 2, LIMIT),
    ("sparse", 0, LIMIT),
];

pub fn check(data: &Path) -> Result<String> {
    let mut total = 0;
    for (name, least, most) in SETS {
        let puzzles = load(&data.join(format!("bench/{name}.txt")))?;
        let solver = Solver::new();
        let counts = solver.count_batch(&puzzles, LIMIT);
        let answers = solver.solve_batch(&puzzles);
        let firsts = solver.first_batch(&puzzles);
        puzzles.par_iter().enumerate().try_for_each(|(index, puzzle)| {
            let count = counts[index]?;
            let givens = puzzle.givens();
            ensure!((least..=most).contains(&count), "{name}: {givens} has {count} solutions");
            let by_dlx = Solver::new().engine(Engine::Dlx).count(puzzle, LIMIT)?;
            ensure!(
                by_dlx == count,
                "{name}: {givens} has {count} solutions, but {by_dlx} by dancing links"
            );
            for (answer, expected) in [(&answers[index], count == 1), (&firsts[index], count > 0)] {
                let right = match answer {
                    Ok(solution) => expected && solves(solution.digits(), givens),
                    Err(_) => !expected,
                };
                ensure!(right, "{name}: {givens} is answered with {answer:?}");
            }
            Ok(())
        })?;
        total += puzzles.len();
    }
    Ok(format!("{total} puzzles, counted to {LIMIT} by both engines"))
}
