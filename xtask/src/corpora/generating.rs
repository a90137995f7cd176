//! Generated puzzles, judged by dancing links and by the full rater.

use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Engine, Generator, Grid, Level, Puzzle, Rater, Solver};
use rayon::prelude::*;

const MINIMAL: u64 = 10_000;
const OF_EACH_LEVEL: u64 = 100;

pub fn check(_: &Path) -> Result<String> {
    let generator = Generator::new(2).threads(rayon::current_num_threads());
    let links = Solver::new().engine(Engine::Dlx);
    generator.generate_batch(0..MINIMAL)?.par_iter().try_for_each(|puzzle| {
        let givens = puzzle.givens();
        ensure!(links.count(puzzle, 2)? == 1, "{givens} is not proper");
        for spared in givens.filled() {
            let rest: Grid = givens.filled().filter(|&given| given != spared).collect();
            ensure!(links.count(&Puzzle::new(rest), 2)? == 2, "{givens} is not minimal");
        }
        Ok(())
    })?;
    for level in Level::all() {
        let puzzles = generator.clone().level(level).generate_batch(0..OF_EACH_LEVEL)?;
        puzzles.par_iter().try_for_each(|puzzle| {
            ensure!(
                Rater::new().rate(puzzle)?.level() == level,
                "{} is not {level}",
                puzzle.givens()
            );
            Ok(())
        })?;
    }
    Ok(format!(
        "{MINIMAL} are proper and minimal, and {OF_EACH_LEVEL} of each level rate inside it"
    ))
}
