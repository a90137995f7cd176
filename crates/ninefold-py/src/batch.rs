//! Many puzzles at once. A bad one becomes a fault with its index, and the others are answered.

use std::ops::Range;
use std::time::Duration;

use ninefold::{Budget, Cancel, Grid, Puzzle};
use ninefold_core::line_of;
use ninefold_protocol::calls::{Answer, Answers, BatchRequest, Fault, Job};
use ninefold_protocol::results::{puzzle_text, to_json};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::puzzles::{Input, Puzzles};
use crate::raise;
use crate::threads::{self, Division};

/// Some puzzles of a batch, from the index `start`.
struct Piece {
    start: usize,
    /// The number of cells in each row, if they come from an array.
    cells: usize,
    puzzles: Vec<Result<Puzzle, Fault>>,
}

/// Faults as JSON, each with the index of its puzzle.
type Faults = Vec<(usize, String)>;

impl Piece {
    fn read(all: &Puzzles, indexes: Range<usize>, budget: &Budget) -> Piece {
        // A puzzle with many clues takes as long to read as thousands of classic ones.
        let unless_cancelled = |index| {
            budget.check()?;
            (all.get)(index, budget)
        };
        Piece {
            start: indexes.start,
            cells: all.cells,
            puzzles: indexes.map(unless_cancelled).collect(),
        }
    }

    fn answer(&self, job: &Job, budget: &Budget, as_lines: bool) -> (Vec<u8>, Faults) {
        match job.answer(&Vec::from_iter(self.puzzles.iter().flatten()), budget) {
            Answers::Grids(grids) if as_lines => self.lines(grids, write_grid),
            Answers::Grids(grids) => self.digits(grids, |grid| grid),
            Answers::Puzzles(puzzles) if as_lines => {
                self.lines(puzzles, |puzzle, bytes| bytes.extend(puzzle_text(puzzle).bytes()))
            }
            Answers::Puzzles(puzzles) => self.digits(puzzles, Puzzle::givens),
            Answers::Values(values) => self.values(values),
        }
    }

    /// Takes the answers to the readable puzzles, and writes one for every puzzle: `None` for each
    /// of the faults that it returns.
    fn write<T, E: Into<Fault>>(
        &self,
        answers: Vec<Result<T, E>>,
        mut write: impl FnMut(Option<T>),
    ) -> Faults {
        let mut answers = answers.into_iter();
        let mut faults = Vec::new();
        for (puzzle, index) in self.puzzles.iter().zip(self.start..) {
            let answer = match puzzle {
                Ok(_) => answers.next().expect("each has an answer").map_err(E::into),
                Err(fault) => Err(fault.clone()),
            };
            match answer {
                Ok(answer) => write(Some(answer)),
                Err(fault) => {
                    faults.push((index, fault.to_json()));
                    write(None);
                }
            }
        }
        faults
    }

    /// Writes a line for each puzzle, which is empty where there is no answer.
    fn lines<T>(
        &self,
        answers: Vec<Result<T, impl Into<Fault>>>,
        write: impl Fn(&T, &mut Vec<u8>),
    ) -> (Vec<u8>, Faults) {
        let mut bytes = Vec::with_capacity(82 * self.puzzles.len());
        let faults = self.write(answers, |answer| {
            if let Some(answer) = answer {
                write(&answer, &mut bytes);
            }
            bytes.push(b'\n');
        });
        (bytes, faults)
    }

    /// Writes the digits of all grids end to end, with zeros where there is no answer.
    fn digits<T>(
        &self,
        answers: Vec<Result<T, impl Into<Fault>>>,
        grid: impl Fn(&T) -> &Grid,
    ) -> (Vec<u8>, Faults) {
        let mut bytes = Vec::with_capacity(self.cells * self.puzzles.len());
        let faults = self.write(answers, |answer| match answer {
            Some(answer) => bytes.extend(grid(&answer).digits()),
            None => bytes.resize(bytes.len() + self.cells, 0),
        });
        (bytes, faults)
    }

    /// Writes a JSON list, with `null` where there is no answer.
    fn values(&self, answers: Vec<Result<Answer, Fault>>) -> (Vec<u8>, Faults) {
        let mut values = Vec::new();
        let faults = self.write(answers, |value| values.push(value));
        (to_json(&values).into(), faults)
    }
}

fn write_grid(grid: &Grid, bytes: &mut Vec<u8>) {
    match line_of(grid) {
        Some(line) => bytes.extend_from_slice(&line),
        None => bytes.extend(grid.to_string().bytes()),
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
    let BatchRequest { job, budget, rule_options } =
        BatchRequest::new(name, options, &cancel).map_err(|fault| raise(py, fault))?;
    let all = input.puzzles(&rule_options);
    let as_lines = matches!(input, Input::Texts(_));
    let work = |indexes| Piece::read(&all, indexes, &budget).answer(&job, &budget, as_lines);
    let threads = threads::count(threads);
    // A large puzzle can take as long as thousands of classic ones.
    let largest_piece = if starts_with_classic(&all) { job.largest_piece() } else { 16 };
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

/// This thread would not heed Ctrl-C during a search, so it takes no time to judge a link.
fn starts_with_classic(all: &Puzzles) -> bool {
    let no_time = Budget::new().time_limit(Duration::ZERO).started();
    all.count == 0 || (all.get)(0, &no_time).is_ok_and(|first| first.rules().is_classic())
}

fn lines<'py>(py: Python<'py>, grids: &[u8]) -> PyResult<Bound<'py, PyList>> {
    let text = std::str::from_utf8(grids).expect("the answers are text");
    PyList::new(py, Vec::from_iter(text.split_terminator('\n')))
}

/// Whether a list holds nothing but `str`. Python itself would take a tenth of the solving time to tell.
#[pyfunction]
pub fn are_texts(items: &Bound<PyList>) -> bool {
    items.iter().all(|item| item.is_exact_instance_of::<PyString>())
}
