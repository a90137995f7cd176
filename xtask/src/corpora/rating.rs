//! Ratings against Sudoku Explainer's own, and canonical forms against brute force and disguise.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Puzzle, Rater};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;

use crate::puzzles::{disguise, load, read_text};

/// A row of `ratings/rated.tsv`.
pub struct Rated {
    pub puzzle: Puzzle,
    pub er: f64,
    /// `ER/EP/ED`.
    pub rating: String,
    pub rater: String,
}

pub fn rated(data: &Path) -> Result<Vec<Rated>> {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let rater = fields.get(4).context("a row is short")?.to_string();
        Ok(Rated {
            puzzle: fields[0].parse()?,
            er: fields[1].parse()?,
            rating: fields[1..4].join("/"),
            rater,
        })
    };
    read_text(&data.join("ratings/rated.tsv"))?.lines().skip(1).map(row).collect()
}

/// How many rows agree, and a line for each that does not.
fn compare(rows: &[&Rated]) -> Result<(usize, String)> {
    let ours: Vec<_> = rows
        .par_iter()
        .with_max_len(1)
        .map(|row| Rater::new().rate(&row.puzzle))
        .collect::<Result<_, _>>()?;
    let differing = rows.iter().zip(ours).filter(|(row, ours)| row.rating != ours.to_string());
    let lines: Vec<_> = differing
        .map(|(row, ours)| format!("\n  {} {} here {ours}", row.puzzle.givens(), row.rating))
        .collect();
    Ok((rows.len() - lines.len(), lines.concat()))
}

pub fn check_se121(data: &Path) -> Result<String> {
    let rated = rated(data)?;
    let rows: Vec<_> = rated.iter().filter(|row| row.rater == "se121").collect();
    let (agreeing, differences) = compare(&rows)?;
    let summary = format!("ER, EP and ED agree on {agreeing} of {}{differences}", rows.len());
    ensure!(agreeing > 0 && 1000 * agreeing >= 995 * rows.len(), summary);
    Ok(summary)
}

/// The other raters differ from Sudoku Explainer by design, so these are only reported.
pub fn report_others(data: &Path) -> Result<String> {
    let rated = rated(data)?;
    let of = |rater: &'static str| rated.iter().filter(move |row| row.rater == rater);
    let forge = Vec::from_iter(of("forge"));
    let published = Vec::from_iter(of("published").step_by(7).take(10));
    let (agreeing, differences) = compare(&forge)?;
    let (also_agreeing, also_differing) = compare(&published)?;
    Ok(format!(
        "forge {agreeing} of {}{differences}\n  published {also_agreeing} of {}{also_differing}",
        forge.len(),
        published.len()
    ))
}

pub fn check_canonical(data: &Path) -> Result<String> {
    let known = read_text(&data.join("minlex.tsv"))?;
    for row in known.lines() {
        let (puzzle, form) = row.split_once('\t').context("two columns")?;
        let ours = puzzle.parse::<Puzzle>()?.givens().canonical();
        ensure!(
            ours.as_ref().is_ok_and(|ours| ours.to_string() == form),
            "{puzzle} gives {ours:?}"
        );
    }
    let puzzles = load(&data.join("bench/17-clue.txt"))?;
    let mut random = Pcg64::seed_from_u64(1);
    for givens in puzzles.iter().map(Puzzle::givens) {
        let form = givens.canonical();
        ensure!(
            form.as_ref().is_ok_and(|form| form <= givens)
                && form == disguise(givens, &mut random).canonical(),
            "{givens} changes in disguise"
        );
    }
    Ok(format!("{} known forms, and {} the same in disguise", known.lines().count(), puzzles.len()))
}
