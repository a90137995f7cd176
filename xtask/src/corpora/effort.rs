//! The effort against the times that people took.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::Rater;

use crate::puzzles::read_text;

pub fn check(data: &Path) -> Result<String> {
    let mut efforts = Vec::new();
    let mut times = Vec::new();
    for row in read_text(&data.join("ratings/human.tsv"))?.lines() {
        let (puzzle, time) = row.split_once('\t').context("two columns")?;
        efforts.push(f64::from(Rater::new().effort(&puzzle.parse()?)?));
        times.push(time.parse()?);
    }
    let correlation = rank_correlation(&efforts, &times);
    let summary = format!("a rank correlation of {correlation:.3} on {} puzzles", times.len());
    ensure!(correlation >= 0.8, summary);
    Ok(summary)
}

/// Spearman's rank correlation.
fn rank_correlation(first: &[f64], second: &[f64]) -> f64 {
    let first = centred_ranks(first);
    let second = centred_ranks(second);
    dot_product(&first, &second)
        / (dot_product(&first, &first) * dot_product(&second, &second)).sqrt()
}

/// For each value, how many are smaller less how many are greater. So ties share their rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank =
        |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}

fn dot_product(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
