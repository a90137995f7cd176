//! Real puzzles of other sizes and rules.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Engine, Format, Puzzle, ReadErrorKind, Reader, SolveError, Solver};
use ninefold_core::format::json_line;
use rayon::prelude::*;

use crate::variant_table::{self, NOTATIONS, Row};

/// Their puzzles take seconds each.
const SLOW_SETS: [&str; 2] = ["gecode-25x25", "killer-mathemagic"];
const SAMPLE_OF_SLOW_SETS: usize = 2;

/// Every notation of a row must give its solution, and so must all that we write of it.
/// A sample has only the first few of the slow sets.
pub fn check_solving(data: &Path, is_sample: bool) -> Result<String> {
    let mut rows = variant_table::load(data, "puzzles.tsv")?;
    for set in SLOW_SETS.into_iter().filter(|_| is_sample) {
        let mut places = 0..;
        rows.retain(|row| row["set"] != set || places.next() < Some(SAMPLE_OF_SLOW_SETS));
    }
    rows.extend(variant_table::load(data, "killer-lines.tsv")?);
    let readings: Vec<usize> = rows
        .par_iter()
        .map(|row| solve(row).with_context(|| row["name"].clone()))
        .collect::<Result<_>>()?;
    Ok(format!(
        "{} puzzles give their solutions, from {} texts",
        rows.len(),
        readings.iter().sum::<usize>()
    ))
}

fn solve(row: &Row) -> Result<usize> {
    let texts =
        NOTATIONS.iter().filter_map(|&notation| row.get(notation)).filter(|text| !text.is_empty());
    let read =
        |text: &String| Reader::new(text.as_bytes()).only().map(|record| record.into_puzzle());
    let mut puzzles: Vec<Puzzle> = texts.map(read).collect::<Result<_, _>>()?;
    let count = puzzles.len();
    puzzles.dedup();
    let has_solution = |puzzle: &Puzzle, engine| {
        Ok::<_, SolveError>(
            json_line(&Solver::new().engine(engine).solve(puzzle)?) == row["solution"],
        )
    };
    for puzzle in &puzzles {
        ensure!(has_solution(puzzle, Engine::Fast)?, "it has another solution");
        if puzzle.rules().size() <= 16 && !puzzle.rules().has_clues() {
            ensure!(has_solution(puzzle, Engine::Dlx)?, "dancing links find another solution");
        }
        let formats = [Format::Rules, Format::Json, Format::Iss, Format::FPuzzles].into_iter();
        for format in formats.filter(|format| format.check(puzzle.rules()).is_ok()) {
            let back: Puzzle = puzzle.to_text(format).parse()?;
            // Another program's notation may have a rule only in other words.
            let may_differ =
                matches!(format, Format::Iss | Format::FPuzzles) && puzzle.rules().has_clues();
            ensure!(
                back.givens() == puzzle.givens()
                    || (may_differ || puzzle.has_marks()) && has_solution(&back, Engine::Fast)?,
                "`{format}` changes it"
            );
        }
    }
    Ok(count)
}

pub fn check_counts(data: &Path) -> Result<String> {
    let rows = variant_table::load(data, "counts.tsv")?;
    for row in &rows {
        let count = Solver::new().count(&row["iss"].parse()?, u64::MAX)?;
        ensure!(count.to_string() == row["solutions"], "{}: {count} solutions", row["name"]);
    }
    Ok(format!("{} corner cases of the rules have their counts", rows.len()))
}

/// A puzzle with a rule that is not supported must be refused by that rule's name. The others are
/// published puzzles, so each has one solution, and a misread rule would hardly leave that so.
pub fn check_refusals(data: &Path) -> Result<String> {
    let rows = variant_table::load(data, "beyond.tsv")?;
    let is_solved = |row: &Row| match row["iss"].parse::<Puzzle>() {
        Ok(puzzle) => Ok(Solver::new().solve(&puzzle).map(|_| true)?),
        Err(error) => {
            let mut kinds = row["kinds"].split([' ', ',']).chain(["Shape"]);
            let is_named = kinds.any(|kind| error.reason().contains(kind));
            ensure!(
                error.kind() == ReadErrorKind::Variant && is_named,
                "it is not refused by name: {error}"
            );
            Ok(false)
        }
    };
    let verdicts: Vec<bool> = rows
        .par_iter()
        .map(|row| is_solved(row).with_context(|| row["name"].clone()))
        .collect::<Result<_>>()?;
    let solved = verdicts.iter().filter(|&&is_solved| is_solved).count();
    Ok(format!(
        "{solved} puzzles with rarer rules have one solution, and {} are refused by name",
        rows.len() - solved
    ))
}
