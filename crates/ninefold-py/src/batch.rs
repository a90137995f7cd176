//! Many puzzles at once. A bad one becomes a fault with its index, and the others are answered.

use std::ops::Range;

use ninefold::front_ends::{RatingExtras, line_of, rating_or_grade};
use ninefold::{Budget, Cancel, Grid, Puzzle, Rater, SolveError, Solver};
use ninefold_bridge::{Fault, Options, Reading, values};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};
use serde_json::Value;

use crate::puzzles::{Input, Puzzles};
use crate::raise;
use crate::threads::{self, Division};

enum Job {
    Solve,
    First,
    Canonical,
    Count(u64),
    Rate(Rater, RatingExtras),
}

/// Some puzzles of a batch, from the index `start`.
struct Piece {
    start: usize,
    /// In each row, if they come from an array.
    cells: usize,
    puzzles: Vec<Result<Puzzle, Fault>>,
}

/// Each with its puzzle's index, as JSON.
type Faults = Vec<(usize, String)>;

impl Job {
    fn new(name: &str, options: &mut Options) -> Result<Job, Fault> {
        Ok(match name {
            "solve" if options.flag("first")? => Job::First,
            "solve" => Job::Solve,
            "canonical" => Job::Canonical,
            "count" => Job::Count(ninefold_bridge::count_limit(options)?),
            "rate" => Job::Rate(
                ninefold_bridge::rater(options)?,
                ninefold_bridge::rating_extras(options)?,
            ),
            _ => return Err(Fault::option(format!("there is no batch of `{name}`"))),
        })
    }

    fn gives_grids(&self) -> bool {
        matches!(self, Job::Solve | Job::First | Job::Canonical)
    }

    /// Small where one puzzle can take a million times as long as another.
    fn largest_piece(&self) -> usize {
        match self {
            Job::Solve | Job::First | Job::Canonical => 4096,
            Job::Count(_) => 1024,
            Job::Rate(..) => 32,
        }
    }

    fn answer(&self, piece: Piece, budget: &Budget, as_lines: bool) -> (Vec<u8>, Faults) {
        let (solver, puzzles) =
            (Solver::new().budget(budget.clone()), piece.puzzles.iter().flatten());
        let form = |puzzle: &Puzzle| puzzle.givens().canonical().map_err(SolveError::Clash);
        match self {
            Job::Solve => piece.grids(solver.solve_batch(puzzles), as_lines),
            Job::First => piece.grids(solver.first_batch(puzzles), as_lines),
            Job::Canonical => piece.grids(puzzles.map(form).collect(), as_lines),
            Job::Count(limit) => {
                let counts = solver.try_count_batch(puzzles, *limit).into_iter();
                piece.values(counts.map(|count| Ok(count?.into())))
            }
            Job::Rate(rater, extras) => {
                let ratings = rater.clone().budget(budget.clone()).rate_batch(puzzles.clone());
                piece.values(ratings.into_iter().zip(puzzles).map(|(rating, puzzle)| {
                    Ok(values::rating(
                        rating_or_grade(puzzle, rating, budget)?,
                        extras.of(puzzle, budget)?,
                    ))
                }))
            }
        }
    }
}

impl Piece {
    fn read(all: &Puzzles, indexes: Range<usize>) -> Piece {
        Piece { start: indexes.start, cells: all.cells, puzzles: indexes.map(&all.get).collect() }
    }

    /// Takes the answers to the readable puzzles, and writes one for every puzzle: `None` for each
    /// of the faults that it returns.
    fn write<T, E: Into<Fault>>(
        &self,
        mut answers: impl Iterator<Item = Result<T, E>>,
        mut write: impl FnMut(Option<T>),
    ) -> Faults {
        let mut faults = Vec::new();
        for (puzzle, index) in self.puzzles.iter().zip(self.start..) {
            let answer = match puzzle {
                Ok(_) => answers.next().expect("each has an answer").map_err(E::into),
                Err(fault) => Err(fault.clone()),
            };
            write(answer.map_err(|fault| faults.push((index, fault.to_json()))).ok());
        }
        faults
    }

    /// As lines of text, or as digits end to end. No answer is an empty line, or zeros.
    fn grids(&self, answers: Vec<Result<Grid, SolveError>>, as_lines: bool) -> (Vec<u8>, Faults) {
        let mut bytes = Vec::with_capacity(self.cells.max(82) * self.puzzles.len());
        let faults = self.write(answers.into_iter(), |grid| {
            match grid {
                Some(grid) if as_lines => match line_of(&grid) {
                    Some(line) => bytes.extend_from_slice(&line),
                    None => bytes.extend(grid.to_string().bytes()),
                },
                Some(grid) => bytes.extend(grid.digits()),
                None => bytes.resize(bytes.len() + self.cells, 0),
            }
            bytes.extend(as_lines.then_some(b'\n'));
        });
        (bytes, faults)
    }

    /// As a JSON list, with `null` where there is no answer.
    fn values(&self, answers: impl Iterator<Item = Result<Value, Fault>>) -> (Vec<u8>, Faults) {
        let mut values = Vec::new();
        let faults = self.write(answers, |value| values.push(value.unwrap_or_default()));
        (Value::from(values).to_string().into(), faults)
    }
}

/// Calls `take` with the first index, the answers and the faults of each piece, in any order.
#[pyfunction]
pub fn batch(
    name: &str,
    input: Input,
    options: &str,
    threads: Option<usize>,
    take: &Bound<PyAny>,
) -> PyResult<()> {
    let py = take.py();
    let cancel = Cancel::new();
    let read = |options: &mut Options| {
        Ok((
            Job::new(name, options)?,
            ninefold_bridge::budget(options, &cancel)?,
            Reading::of(options)?,
        ))
    };
    let (job, budget, reading) = Options::parse(options)
        .and_then(|options| options.read(read))
        .map_err(|fault| raise(py, fault))?;
    let (all, as_lines) = (input.puzzles(&reading), matches!(input, Input::Texts(_)));
    let work = |indexes| job.answer(Piece::read(&all, indexes), &budget, as_lines);
    let (threads, largest_piece) = (threads::count(threads), job.largest_piece());
    // A large puzzle can take as long as thousands of classic ones.
    let is_classic = all.count == 0 || (all.get)(0).is_ok_and(|first| first.rules().is_classic());
    let largest_piece = if is_classic { largest_piece } else { 16 };
    Division { items: all.count, threads, largest_piece, cancel }.run(
        py,
        work,
        |start, (answers, faults)| {
            if as_lines && job.gives_grids() {
                take.call1((start, lines(py, &answers)?, faults)).map(drop)
            } else {
                take.call1((start, PyBytes::new(py, &answers), faults)).map(drop)
            }
        },
    )
}

fn lines<'py>(py: Python<'py>, grids: &[u8]) -> PyResult<Bound<'py, PyList>> {
    let text = std::str::from_utf8(grids).expect("grids are ASCII");
    PyList::new(py, Vec::from_iter(text.split_terminator('\n')))
}

/// Whether a list holds nothing but `str`. Python itself would take a tenth of the solving time to tell.
#[pyfunction]
pub fn are_texts(items: &Bound<PyList>) -> bool {
    items.iter().all(|item| item.is_exact_instance_of::<PyString>())
}
