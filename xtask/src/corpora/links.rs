//! Links as setters shared them: how many are solved, that none is answered wrongly, and what is still unread.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Budget, Candidate, Explainer, Grid, Puzzle, ReadError, Reader, SolveError, Solver};
use ninefold_core::Presentation;
use ninefold_core::format::{Interpretation, Interpreter, TextReader};
use ninefold_interpret::{Reading, interpret};
use ninefold_sheet::Sheet;
use rayon::prelude::*;

use crate::variant_table::load_table;

const TIME_LIMIT: Duration = Duration::from_secs(2);
const LEAST_SOLVED_SHARE: f64 = 0.42;
/// Of the links, the largest share that may be said to have no solution, or several.
const MOST_FAULTED_SHARE: f64 = 0.01;
/// The sample of links that get a hint has one in so many.
const HINT_SAMPLE_STEP: usize = 20;
/// How many of the commonest unread sentences and drawings are listed.
const COMMONEST: usize = 10;

thread_local! {
    /// What the reader last handed to its interpreter on this thread. That is a plain function, so it cannot keep it.
    static LAST_SHEET: RefCell<Option<(Sheet, Puzzle)>> = const { RefCell::new(None) };
}

/// What became of one link.
#[derive(Default)]
struct Outcome {
    /// The likeliest reading, unless the link was refused.
    reading: Option<Reading>,
    reading_time: Duration,
    is_solved: bool,
    /// Whether it was said to have no solution, or several.
    is_faulted: bool,
    has_solution: bool,
    is_solved_without_solution: bool,
    is_solved_without_prose: bool,
    is_solved_wrongly_without_prose: bool,
    has_hint: bool,
}

pub fn check_archive(data: &Path, is_sample: bool) -> Result<String> {
    let rows = load_table(&data.join("links/sudokupad.tsv"))?;
    let outcomes = rows.par_iter().enumerate().map(|(index, row)| {
        let gets_hint = !is_sample || index % HINT_SAMPLE_STEP == 0;
        outcome(&row["link"], gets_hint, !is_sample).with_context(|| format!("line {}", index + 2))
    });
    let outcomes: Vec<Outcome> = outcomes.collect::<Result<_>>()?;
    let count =
        |test: fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| test(outcome)).count();
    let share = |test| count(test) as f64 / outcomes.len() as f64;
    let mut times = Vec::from_iter(outcomes.iter().map(|outcome| outcome.reading_time));
    times.sort();

    let readings = || {
        outcomes.iter().filter(|outcome| !outcome.is_solved).flat_map(|outcome| &outcome.reading)
    };
    let sentences = readings().flat_map(|reading| &reading.unread_sentences);
    let drawings =
        readings().flat_map(|reading| &reading.unread_drawings).map(|drawing| &drawing.name);
    let mut summary = format!(
        "of {} links, {} ({:.1}%) are solved, {} have no solution or several, and {} are refused. Of the {} that \
         store a solution, {} are solved without it, none wrongly. {} hints agree with it. Reading takes a median \
         of {:.2?}",
        outcomes.len(),
        count(|outcome| outcome.is_solved),
        100.0 * share(|outcome| outcome.is_solved),
        count(|outcome| outcome.is_faulted),
        count(|outcome| outcome.reading.is_none()),
        count(|outcome| outcome.has_solution),
        count(|outcome| outcome.is_solved_without_solution),
        count(|outcome| outcome.has_hint),
        times[times.len() / 2],
    );
    if !is_sample {
        summary += &format!(
            ". Without their prose too, {} are solved, {} of them wrongly",
            count(|outcome| outcome.is_solved_without_prose),
            count(|outcome| outcome.is_solved_wrongly_without_prose),
        );
    }
    summary += &format!(
        "\n  unread sentences:{}\n  unread drawings:{}\n",
        commonest(sentences),
        commonest(drawings)
    );
    ensure!(
        share(|outcome| outcome.is_solved) >= LEAST_SOLVED_SHARE,
        "too few are solved: {summary}"
    );
    ensure!(
        share(|outcome| outcome.is_faulted) < MOST_FAULTED_SHARE,
        "too many are faulted: {summary}"
    );
    Ok(summary)
}

fn outcome(link: &str, gets_hint: bool, tries_without_prose: bool) -> Result<Outcome> {
    let start = Instant::now();
    let Some((sheet, stated)) = sheet_of(link) else { return Ok(Outcome::default()) };
    let reading = Reading::of(&sheet, stated.rules());
    let mut outcome = Outcome { reading_time: start.elapsed(), ..Outcome::default() };

    let puzzle = read(link)?;
    let stored = puzzle.stored_solution();
    if !puzzle.is_doubtful() {
        let solution = solve(&puzzle);
        ensure!(
            solution.as_ref().map_or(true, |grid| agrees(stored, grid)),
            "it is solved wrongly"
        );
        outcome.is_solved = solution.is_ok();
        outcome.is_faulted = solution.is_err_and(|error| !error.is_undecided());
    }
    if let Some(stored) = stored {
        outcome.has_solution = true;
        let unaided = stated.clone().with_presentation(Presentation::default());
        // An incomplete reading is doubtful without a solution, so it needs no second search.
        if let Some(grid) = reading.is_complete().then(|| solve_sheet(&sheet, &unaided)).flatten() {
            ensure!(agrees(Some(stored), &grid), "it is solved wrongly without its solution");
            outcome.is_solved_without_solution = true;
        }
        if tries_without_prose
            && let Some(grid) = solve_sheet(&Sheet { prose: None, ..sheet }, &unaided)
        {
            outcome.is_solved_without_prose = true;
            outcome.is_solved_wrongly_without_prose = !agrees(Some(stored), &grid);
        }
        outcome.has_hint = gets_hint && check_hint(&puzzle, stored)?;
    }
    Ok(Outcome { reading: Some(reading), ..outcome })
}

/// The sheet of a link, and the puzzle that it states as data.
fn sheet_of(link: &str) -> Option<(Sheet, Puzzle)> {
    let keep: Interpreter = |sheet, puzzle, _, _| {
        LAST_SHEET.set(Some((sheet.clone(), puzzle.clone())));
        Interpretation { rules: puzzle.rules().clone(), unread: Vec::new(), is_sure: true }
    };
    TextReader::new(link.as_bytes()).interpreter(keep).only().ok()?;
    LAST_SHEET.take()
}

fn budget() -> Budget {
    Budget::new().time_limit(TIME_LIMIT)
}

fn read(link: &str) -> Result<Puzzle, ReadError> {
    Ok(Reader::new(link.as_bytes()).budget(budget()).keep_doubtful(true).only()?.into_puzzle())
}

fn solve(puzzle: &Puzzle) -> Result<Grid, SolveError> {
    Solver::new().budget(budget()).solve(puzzle)
}

/// The solution of a sheet, if its reading is sure.
fn solve_sheet(sheet: &Sheet, stated: &Puzzle) -> Option<Grid> {
    let interpretation = interpret(sheet, stated, None, &budget());
    interpretation.is_sure.then(|| solve(&stated.under(&interpretation.rules)).ok()).flatten()
}

fn agrees(stored: Option<&Grid>, solution: &Grid) -> bool {
    stored.is_none_or(|stored| stored.first_missing_from(solution).is_none())
}

/// Returns whether there is a hint.
fn check_hint(puzzle: &Puzzle, stored: &Grid) -> Result<bool> {
    let hint = Explainer::new().budget(budget()).hint_next_digit(puzzle);
    for step in hint.steps() {
        let is_wrong = |candidate: Candidate| {
            stored.get(candidate.cell()).is_some_and(|digit| digit != candidate.digit())
        };
        let is_right =
            |candidate: Candidate| stored.get(candidate.cell()) == Some(candidate.digit());
        if step.placements().any(is_wrong) || step.eliminations().any(is_right) {
            bail!("this hint contradicts the stored solution: {}", step.text());
        }
    }
    Ok(!hint.steps().is_empty())
}

/// A line for each of the commonest texts, with its count.
fn commonest<'a>(texts: impl Iterator<Item = &'a String>) -> String {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for text in texts {
        *counts.entry(text).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(text, count)| (std::cmp::Reverse(count), text));
    counts
        .iter()
        .take(COMMONEST)
        .map(|(text, count)| format!("\n  {count:5} {:.100}", text.escape_debug().to_string()))
        .collect()
}

/// Sudoku Maker's links are sure if their rules are all data, and doubtful if they have code. Those of puzz.link are
/// solved, and those of Penpa+ are read or are refused as no Sudoku.
pub fn check_others(data: &Path) -> Result<String> {
    let mut all_data = 0;
    let mut with_code = 0;
    for (row, line) in load_table(&data.join("links/sudokumaker.tsv"))?.iter().zip(2..) {
        let Some((sheet, stated)) = sheet_of(&row["link"]) else { continue };
        if sheet.has_code {
            ensure!(
                read(&row["link"])?.is_doubtful(),
                "sudokumaker.tsv:{line} has code, and is sure"
            );
            with_code += 1;
        } else if sheet.unread.is_empty() && sheet.drawings.is_empty() {
            let fits = stated.stored_solution().is_none_or(|stored| stated.rules().admit(stored));
            ensure!(fits, "sudokumaker.tsv:{line} has a rule that its solution breaks");
            all_data += 1;
        }
    }
    let others = load_table(&data.join("links/others.tsv"))?;
    for (row, line) in others.iter().zip(2..) {
        let is_right = match (&row["kind"][..], read(&row["link"])) {
            ("puzzlink", puzzle) => {
                puzzle.is_ok_and(|puzzle| !puzzle.is_doubtful() && solve(&puzzle).is_ok())
            }
            (_, Err(error)) => error.reason().contains("Sudoku"),
            (_, Ok(_)) => true,
        };
        ensure!(is_right, "others.tsv:{line} is misread");
    }
    ensure!(all_data > 0 && with_code > 0 && !others.is_empty(), "some links are missing");
    Ok(format!(
        "{all_data} of Sudoku Maker are all data and {with_code} with code are doubtful; {} of puzz.link and Penpa+ are read or refused",
        others.len()
    ))
}
