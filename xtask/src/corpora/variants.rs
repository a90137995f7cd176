//! Real puzzles of other sizes and rules.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::front_ends::json_line;
use ninefold::{Budget, Engine, Explainer, Format, Puzzle, ReadErrorKind, Solver};
use rayon::prelude::*;

use crate::variant_table::{self, NOTATIONS, Row, text_of};

/// Far more than any up to 16x16 takes.
const TIME_TO_EXPLAIN: Duration = Duration::from_secs(600);

/// Every notation of a row must give the same puzzle, and that its solution.
pub fn check_solving(data: &Path) -> Result<String> {
    let rows = variant_table::without_clues(data)?;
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
    let texts = NOTATIONS.iter().map(|&notation| &row[notation]).filter(|text| !text.is_empty());
    let mut puzzles: Vec<Puzzle> = texts.map(|text| text.parse()).collect::<Result<_, _>>()?;
    let count = puzzles.len();
    puzzles.dedup();
    for puzzle in &puzzles {
        let engines = [Engine::Fast, Engine::Dlx].into_iter().take(if puzzle.rules().size() > 16 {
            1
        } else {
            2
        });
        for engine in engines {
            ensure!(
                json_line(&Solver::new().engine(engine).solve(puzzle)?) == row["solution"],
                "{engine:?} finds another solution"
            );
        }
        for format in [Format::Rules, Format::Json, Format::Iss, Format::FPuzzles] {
            let back = format
                .check(puzzle.rules())
                .is_ok()
                .then(|| puzzle.to_text(format).parse::<Puzzle>())
                .transpose()?;
            ensure!(
                back.is_none_or(|back| back.givens() == puzzle.givens() || puzzle.has_marks()),
                "`{format}` changes it"
            );
        }
    }
    Ok(count)
}

pub fn check_explaining(data: &Path) -> Result<String> {
    let mut rows = variant_table::without_clues(data)?;
    rows.retain(|row| row["solution"].len() <= 256);
    let explain = |row: &Row| -> Result<usize> {
        let explainer = Explainer::new().budget(Budget::new().time_limit(TIME_TO_EXPLAIN));
        let explanation = explainer.explain(&text_of(row).parse()?)?;
        ensure!(
            json_line(explanation.end().grid()) == row["solution"],
            "the steps do not end in its solution"
        );
        Ok(ninefold_check::verify(&explanation.to_json())?.steps())
    };
    let steps: Vec<usize> = rows
        .par_iter()
        .map(|row| explain(row).with_context(|| row["name"].clone()))
        .collect::<Result<_>>()?;
    Ok(format!(
        "{} puzzles are explained to the end, and their {} steps verify",
        rows.len(),
        steps.iter().sum::<usize>()
    ))
}

/// A puzzle with a rule that is not supported must be refused as such, and never skipped or solved.
pub fn check_refusals(data: &Path) -> Result<String> {
    let rows = variant_table::load(data, "beyond.tsv")?;
    for row in &rows {
        let is_refused =
            row["iss"].parse::<Puzzle>().is_err_and(|error| error.kind() == ReadErrorKind::Variant);
        ensure!(is_refused, "{} is not refused for its rules", row["name"]);
    }
    Ok(format!("{} puzzles with other rules are refused", rows.len()))
}
