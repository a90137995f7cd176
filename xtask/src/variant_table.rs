//! The tables of variant puzzles, which have each in several notations.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use crate::puzzles::read_text;

/// Its fields by the names of their columns.
pub type Row = HashMap<String, String>;

pub const NOTATIONS: [&str; 4] = ["line", "iss", "link", "solo"];

/// A file of the folder `variants`.
pub fn load(data: &Path, name: &str) -> Result<Vec<Row>> {
    load_table(&data.join("variants").join(name))
}

/// Any file of tab-separated fields under a header.
pub fn load_table(path: &Path) -> Result<Vec<Row>> {
    let text = read_text(path)?;
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let names = Vec::from_iter(lines.next().into_iter().flatten());
    Ok(lines.map(|fields| names.iter().cloned().zip(fields).collect()).collect())
}

/// The puzzles whose rules only make cells differ.
pub fn without_clues(data: &Path) -> Result<Vec<Row>> {
    Ok(load(data, "puzzles.tsv")?.into_iter().filter(|row| row["needs"] != "clues").collect())
}

/// The notation that the most programs read.
pub fn text_of(row: &Row) -> &str {
    if row["iss"].is_empty() { &row["line"] } else { &row["iss"] }
}

/// Whether the Interactive Sudoku Solver takes under 100 ms.
pub fn is_quick(row: &Row) -> bool {
    row["iss_ms"].parse().is_ok_and(|time: f64| time < 100.0)
}
