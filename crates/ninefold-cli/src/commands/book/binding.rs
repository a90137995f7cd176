//! A book of the puzzles that the command's inputs hold.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use ninefold::{Book, Budget, Grid, Record, Solver};

use super::MOST_PUZZLES;
use super::taken::Answer;
use crate::exit::Exit;
use crate::identity::Identity;
use crate::input::Input;
use crate::options::{Common, Target};
use crate::stream::{self, Answers, Batch, InOrder, Job};

/// Adds them to the book. The worst that any record earns comes with it.
pub fn bind(book: Book, inputs: Vec<Input>, common: &Common) -> Result<(Book, Exit)> {
    let binding = Binding(InOrder::new(Draft { book, ..Draft::default() }));
    let status = stream::run_without_output(inputs, common, &binding)?;
    Ok((binding.0.into_inner().book, status))
}

struct Binding(InOrder<Draft>);

/// The book so far.
#[derive(Default)]
struct Draft {
    book: Book,
    puzzles: usize,
    /// Where each puzzle came from.
    places: HashMap<Identity, String>,
    solutions: HashSet<Grid>,
    /// Where each answer first came from.
    answer_places: HashMap<Answer, String>,
}

impl Draft {
    fn add(&mut self, source: &str, record: &Record, answers: &mut Answers) {
        let puzzle = record.puzzle();
        if self.solutions.contains(puzzle.givens()) {
            return answers.note_once(
                record,
                "the file's solutions are left out, since the book has its own",
            );
        } else if puzzle.grid().is_full() {
            let reason = "this grid is full, and is not the solution of a puzzle before it";
            return answers.error(Exit::NoAnswer, answers.located(record, reason));
        } else if let Err(error) = self.book.push(puzzle) {
            return answers.error(Exit::NoAnswer, answers.located(record, error));
        }
        let Ok(solution) = Solver::new().first(puzzle) else { return };
        let identity = Identity::of(puzzle, &Budget::new());
        if let Some(first) = self.places.get(&identity) {
            answers.warn(record, format_args!("a duplicate of {first}"));
        } else if let Some(first) = self.answer_places.get(solution.digits()) {
            answers.warn(record, format_args!("it has the same answer as {first}"));
        }
        let place = || format!("{source}:{}", record.line());
        self.places.entry(identity).or_insert_with(place);
        self.answer_places.entry(solution.digits().into()).or_insert_with(place);
        self.solutions.insert(solution);
    }
}

impl Job for Binding {
    fn targets(&self) -> &[Target] {
        &[Target::Text]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        self.0.visit(batch, |draft| {
            draft.puzzles += batch.puzzles().filter(|puzzle| !puzzle.grid().is_full()).count();
            if draft.puzzles > MOST_PUZZLES {
                return answers.abort(format!("a book holds at most {MOST_PUZZLES} puzzles"));
            }
            answers.each_record(batch, |answers, record| {
                draft.add(&batch.input_name, record, answers)
            });
        });
    }

    fn conclude(&self, _: &Batch, status: Exit, answers: &mut Answers) {
        if status != Exit::Answered {
            answers.error(status, "no book was written; mend or remove the puzzles above");
        }
    }
}
