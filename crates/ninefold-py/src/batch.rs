//! Many puzzles at once. A bad one becomes a fault with its index, and the others are answered.

use std::ops::Range;

use ninefold::{Grid, Puzzle, SolveError, Solver};
use ninefold_bridge::{Fault, Options, values};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyString};
use serde_json::Value;

use crate::raise;
use crate::threads::{self, Division};

const CELLS: usize = 81;

enum Puzzles {
    /// The digits of each, end to end.
    Rows(PyBackedBytes),
    Texts(Vec<String>),
}

impl Puzzles {
    fn of(input: &Bound<PyAny>) -> PyResult<Puzzles> {
        if let Ok(bytes) = input.cast::<PyBytes>() {
            return Ok(Puzzles::Rows(bytes.clone().into()));
        }
        let text = |item: PyResult<Bound<PyAny>>| {
            Ok(item?.cast::<PyString>()?.to_string_lossy().into_owned())
        };
        input.try_iter()?.map(text).collect::<PyResult<_>>().map(Puzzles::Texts)
    }

    fn len(&self) -> usize {
        match self {
            Puzzles::Rows(digits) => digits.len() / CELLS,
            Puzzles::Texts(texts) => texts.len(),
        }
    }

    fn get(&self, index: usize) -> Result<Puzzle, Fault> {
        match self {
            Puzzles::Rows(digits) => Grid::from_digits(&digits[CELLS * index..][..CELLS])
                .map(Puzzle::new)
                .ok_or_else(|| Fault::unreadable("a cell is not a whole number from 0 to 9")),
            Puzzles::Texts(texts) => Ok(texts[index].parse()?),
        }
    }

    /// Writes the answer to each puzzle of a piece, or `None` for one of the faults that it returns.
    fn answer<T, E: Into<Fault>>(
        &self,
        piece: Range<usize>,
        answer: impl FnOnce(&mut dyn Iterator<Item = &Puzzle>) -> Vec<Result<T, E>>,
        mut write: impl FnMut(Option<T>),
    ) -> Faults {
        let puzzles = Vec::from_iter(piece.clone().map(|index| self.get(index)));
        let mut answers = answer(&mut puzzles.iter().flatten()).into_iter();
        let mut faults = Vec::new();
        for (puzzle, index) in puzzles.into_iter().zip(piece) {
            let answer =
                puzzle.and_then(|_| answers.next().expect("each has an answer").map_err(E::into));
            write(answer.map_err(|fault| faults.push((index, fault.to_json()))).ok());
        }
        faults
    }

    /// As digits end to end, with zeros where there is no answer.
    fn grids(
        &self,
        piece: Range<usize>,
        answer: impl FnOnce(&mut dyn Iterator<Item = &Puzzle>) -> Vec<Result<Grid, SolveError>>,
    ) -> Piece {
        let mut digits = Vec::with_capacity(CELLS * piece.len());
        let faults = self.answer(piece, answer, |grid| {
            digits.extend(grid.as_ref().map_or(&[0; CELLS][..], Grid::digits))
        });
        (digits, faults)
    }

    /// As a JSON list, with `null` where there is no answer.
    fn values(
        &self,
        piece: Range<usize>,
        answer: impl FnOnce(&mut dyn Iterator<Item = &Puzzle>) -> Vec<Result<Value, Fault>>,
    ) -> Piece {
        let mut values = Vec::new();
        let faults = self.answer(piece, answer, |value| values.push(value.unwrap_or_default()));
        (Value::from(values).to_string().into(), faults)
    }
}

/// Each with its puzzle's index, as JSON.
type Faults = Vec<(usize, String)>;
type Piece = (Vec<u8>, Faults);
type Job = Box<dyn Fn(&Puzzles, Range<usize>) -> Piece + Send + Sync>;

/// The job, and its largest piece: small where one puzzle can take a million times as long as another.
fn job(name: &str, options: &mut Options) -> Result<(Job, usize), Fault> {
    Ok(match name {
        "solve" if options.flag("first")? => (
            Box::new(|all, piece| all.grids(piece, |puzzles| Solver::new().first_batch(puzzles))),
            4096,
        ),
        "solve" => (
            Box::new(|all, piece| all.grids(piece, |puzzles| Solver::new().solve_batch(puzzles))),
            4096,
        ),
        "canonical" => {
            let form = |puzzle: &Puzzle| puzzle.givens().canonical().map_err(SolveError::Clash);
            (
                Box::new(move |all, piece| all.grids(piece, |puzzles| puzzles.map(form).collect())),
                4096,
            )
        }
        "count" => {
            let limit = ninefold_bridge::count_limit(options)?;
            let count = move |puzzles: &mut dyn Iterator<Item = &Puzzle>| {
                Solver::new()
                    .count_batch(puzzles, limit)
                    .into_iter()
                    .map(|count| Ok(count.into()))
                    .collect()
            };
            (Box::new(move |all, piece| all.values(piece, count)), 1024)
        }
        "rate" => {
            let rater = ninefold_bridge::rater(options)?;
            let rate = move |puzzles: &mut dyn Iterator<Item = &Puzzle>| {
                rater
                    .rate_batch(puzzles)
                    .into_iter()
                    .map(|rating| Ok(values::rating(rating?)))
                    .collect()
            };
            (Box::new(move |all, piece| all.values(piece, &rate)), 32)
        }
        _ => return Err(Fault::option(format!("there is no batch of `{name}`"))),
    })
}

/// Calls `take` with the first index, the answers and the faults of each piece, in any order.
#[pyfunction]
pub fn batch(
    name: &str,
    puzzles: &Bound<PyAny>,
    options: &str,
    threads: Option<usize>,
    take: &Bound<PyAny>,
) -> PyResult<()> {
    let py = puzzles.py();
    let chosen =
        Options::parse(options).and_then(|options| options.read(|options| job(name, options)));
    let (job, largest_piece) = chosen.map_err(|fault| raise(py, fault))?;
    let puzzles = Puzzles::of(puzzles)?;
    Division { items: puzzles.len(), threads: threads::count(threads), largest_piece }.run(
        py,
        move |piece| job(&puzzles, piece),
        |start, (answers, faults)| {
            take.call1((start, PyBytes::new(py, &answers), faults)).map(drop)
        },
    )
}
