//! Makes a book of the puzzles that the command's inputs hold.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use ninefold::{Book, Budget, Grid, Record, Solver};

use super::used::{Answer, MOST_PUZZLES};
use crate::exit::Exit;
use crate::identity::Identity;
use crate::input::Input;
use crate::options::{Common, Target};
use crate::stream::{self, Answers, Batch, InOrder, Job};

/// Adds the inputs' puzzles to the book. Returns it with the worst exit code that a record earned.
pub fn add_inputs(book: Book, inputs: Vec<Input>, common: &Common) -> Result<(Book, Exit)> {
    let job = CollectJob { collection: InOrder::new(Collection { book, ..Collection::default() }) };
    let exit = stream::run_without_output(inputs, common, &job)?;
    Ok((job.collection.into_inner().book, exit))
}

struct CollectJob {
    collection: InOrder<Collection>,
}

impl Job for CollectJob {
    fn targets(&self) -> &[Target] {
        &[Target::Text]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        self.collection.visit(batch, |collection| {
            collection.count += batch.puzzles().filter(|puzzle| !puzzle.grid().is_full()).count();
            if collection.count > MOST_PUZZLES {
                return answers.abort(format!("a book holds at most {MOST_PUZZLES} puzzles"));
            }
            answers.each_record(batch, |answers, record| {
                collection.add(&batch.input_name, record, answers);
            });
        });
    }

    fn conclude(&self, _: &Batch, exit: Exit, answers: &mut Answers) {
        if exit != Exit::Answered {
            answers.error(exit, "no book was written; mend or remove the puzzles above");
        }
    }
}

/// The book so far.
#[derive(Default)]
struct Collection {
    book: Book,
    /// How many puzzles the inputs have held, whether or not they were usable.
    count: usize,
    solutions: HashSet<Grid>,
    /// The file and the line where each puzzle first came.
    puzzle_places: HashMap<Identity, String>,
    /// The file and the line where each answer first came.
    answer_places: HashMap<Answer, String>,
}

impl Collection {
    fn add(&mut self, input_name: &str, record: &Record, answers: &mut Answers) {
        let puzzle = record.puzzle();
        if self.solutions.contains(puzzle.givens()) {
            let note = "the file's solutions are left out, since the book has its own";
            return answers.note_once(record, note);
        }
        if puzzle.grid().is_full() {
            let reason = "this grid is full, and is not the solution of a puzzle before it";
            return answers.error(Exit::NoAnswer, answers.located(record, reason));
        }
        if let Err(error) = self.book.push(puzzle) {
            return answers.error(Exit::NoAnswer, answers.located(record, error));
        }

        let Ok(solution) = Solver::new().first(puzzle) else { return };
        let identity = Identity::of(puzzle, &Budget::new());
        if let Some(first) = self.puzzle_places.get(&identity) {
            answers.warn(record, format_args!("a duplicate of {first}"));
        } else if let Some(first) = self.answer_places.get(solution.digits()) {
            answers.warn(record, format_args!("it has the same answer as {first}"));
        }
        let place = || format!("{input_name}:{}", record.line());
        self.puzzle_places.entry(identity).or_insert_with(place);
        self.answer_places.entry(solution.digits().into()).or_insert_with(place);
        self.solutions.insert(solution);
    }
}
