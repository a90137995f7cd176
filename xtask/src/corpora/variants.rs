//! Real puzzles of other sizes and rules.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::front_ends::json_line;
use ninefold::{Budget, Engine, Explainer, Format, Puzzle, ReadErrorKind, SolveError, Solver};
use rayon::prelude::*;

use crate::variant_table::{self, NOTATIONS, Row, text_of};

/// Far more than any up to 16x16 takes.
const TIME_TO_EXPLAIN: Duration = Duration::from_secs(600);

/// Every notation of a row must give its solution, and so must all that we write of it.
pub fn check_solving(data: &Path) -> Result<String> {
    let mut rows = variant_table::load(data, "puzzles.tsv")?;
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
    let mut puzzles: Vec<Puzzle> = texts.map(|text| text.parse()).collect::<Result<_, _>>()?;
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
        let count = Solver::new().count(&row["iss"].parse()?, u64::MAX);
        ensure!(count.to_string() == row["solutions"], "{}: {count} solutions", row["name"]);
    }
    Ok(format!("{} corner cases of the rules have their counts", rows.len()))
}

/// A sample leaves out the set of hard 16x16, which takes minutes.
pub fn check_explaining(data: &Path, is_sample: bool) -> Result<String> {
    let mut rows = variant_table::without_clues(data)?;
    rows.retain(|row| row["solution"].len() <= 256 && !(is_sample && row["set"] == "16x16"));
    // The table counts odd and even cells as candidates. Here they are clues, which no technique reads.
    let (with_parity, rows): (Vec<_>, Vec<_>) = rows
        .into_iter()
        .partition(|row| text_of(row).parse().is_ok_and(|it: Puzzle| it.rules().has_clues()));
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
        "{} puzzles are explained to the end, and their {} steps verify; left out for odd or even cells: {}",
        rows.len(),
        steps.iter().sum::<usize>(),
        with_parity.len()
    ))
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
