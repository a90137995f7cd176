//! The slowest answers on puzzles that broke other solvers, or ours.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Engine, Explainer, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::position::Position;
use crate::puzzles::read_text;
use crate::shell::project_root;

pub fn run(disguises: usize) -> Result<()> {
    let mut random = Pcg64::seed_from_u64(1);
    println!("| Verdict | First solution | Verdict by dancing links | Hint | Puzzle |");
    println!("|---|---|---|---|---|");
    for file in ["awkward.tsv", "slow-to-solve.tsv"] {
        let table = read_text(&project_root().join("testdata").join(file))?;
        for (line, row) in (1..).zip(table.lines()).skip(1) {
            let mut fields = row.split('\t');
            let position = Position::of(&fields.next().context("a puzzle")?.parse()?);
            let solutions = solutions(fields.next().context("a verdict")?)?;
            let mut slowest = [Duration::ZERO; 4];
            for _ in 0..disguises {
                let times = times(&position.disguised(&mut random), solutions)?;
                slowest = std::array::from_fn(|index| slowest[index].max(times[index]));
            }
            let [verdict, first, dlx, hint] = slowest;
            println!("| {verdict:.1?} | {first:.1?} | {dlx:.1?} | {hint:.1?} | {file}:{line} |");
        }
    }
    Ok(())
}

/// A count such as `1000+`, or a verdict.
fn solutions(field: &str) -> Result<u64> {
    Ok(match (field, field.trim_end_matches('+').parse()) {
        (_, Ok(count)) => count,
        ("no-solution", _) => 0,
        ("solved", _) => 1,
        ("multiple-solutions", _) => 2,
        _ => bail!("`{field}` is no verdict"),
    })
}

fn times(position: &Position, solutions: u64) -> Result<[Duration; 4]> {
    let puzzle = position.puzzle();
    let count = |engine, limit| {
        let started = Instant::now();
        let found = Solver::new().engine(engine).count(&puzzle, limit)?;
        ensure!(found == solutions.min(limit), "{} has {found} solutions", position.text());
        Ok(started.elapsed())
    };
    let started = Instant::now();
    Explainer::new().hint(&puzzle).to_json();
    let hint = started.elapsed();
    Ok([count(Engine::Fast, 2)?, count(Engine::Fast, 1)?, count(Engine::Dlx, 2)?, hint])
}
