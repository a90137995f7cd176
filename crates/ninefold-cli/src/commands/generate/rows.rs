//! Writes each new puzzle, with what a data set needs beside it.

use std::sync::OnceLock;

use clap::ValueEnum;
use ninefold::{Budget, Format, Puzzle, Rater, Record, Solver};
use ninefold_protocol::options::{GenerateOptions, Parsed, RateOptions};
use ninefold_protocol::results::{Difficulty, GenerateRecord, WrittenPosition, json_line};

use crate::commands::rate::{RATING_COLUMNS, rating_values};
use crate::exit::Exit;
use crate::options::Target;
use crate::stream::{Answers, Batch, Job};

const PROPER: &str = "a generated puzzle has exactly one solution";

/// What `--with` can name.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Field {
    None,
    Solution,
    Rating,
    Canonical,
    Effort,
}

/// The fields of CSV and JSON without `--with`. A line has none then.
const DEFAULT_FIELDS: &[Field] = &[Field::Solution, Field::Rating, Field::Canonical];

pub struct RowJob<'a> {
    options: &'a GenerateOptions,
    /// The value of `--with`. Its order does not matter.
    requested_fields: Option<&'a [Field]>,
    seed: u64,
    timeout_message: &'a OnceLock<String>,
}

impl<'a> RowJob<'a> {
    pub fn new(
        options: &'a GenerateOptions,
        requested_fields: Option<&'a [Field]>,
        seed: u64,
        timeout_message: &'a OnceLock<String>,
    ) -> RowJob<'a> {
        RowJob { options, requested_fields, seed, timeout_message }
    }

    fn has(&self, field: Field) -> bool {
        self.requested_fields.unwrap_or(DEFAULT_FIELDS).contains(&field)
    }

    fn is_drill(&self) -> bool {
        self.options.generator_options.drill
    }

    /// Works out the fields. A drill gets those of the puzzle that it comes from.
    fn describe(&self, puzzle: &Puzzle, number: u64) -> GenerateRecord {
        let start = Puzzle::new(puzzle.givens().clone());
        let mut result = GenerateRecord::new(puzzle.givens(), self.seed, number);
        if self.has(Field::Solution) {
            result.solution = Some(json_line(&Solver::new().solve(&start).expect(PROPER)));
        }
        if self.has(Field::Rating) {
            let rating = Rater::new().rate(&start);
            let difficulty =
                Difficulty::of(&start, rating, &RateOptions::default(), &Budget::new());
            result.difficulty = Some(difficulty.expect(PROPER));
        }
        if self.has(Field::Canonical) && puzzle.rules().is_classic() {
            result.canonical = Some(puzzle.givens().canonical().expect(PROPER).to_string());
        }
        if self.has(Field::Effort) {
            result.effort = Some(Rater::new().effort(&start).expect(PROPER));
        }
        if self.is_drill() {
            result.drill = Some(WrittenPosition::of(puzzle));
        }
        result
    }

    /// The values of the job's [columns](Job::columns).
    fn values(&self, puzzle: &Puzzle, number: u64) -> Vec<String> {
        let result = self.describe(puzzle, number);
        let mut values = Vec::new();
        if self.is_drill() {
            let is_classic = puzzle.rules().is_classic();
            values.push(puzzle.to_text(if is_classic { Format::Hodoku } else { Format::FPuzzles }));
        }
        if let Some(solution) = result.solution {
            values.push(solution);
        }
        if let Some(difficulty) = &result.difficulty {
            values.extend(rating_values(difficulty));
        }
        if self.has(Field::Canonical) {
            values.push(result.canonical.unwrap_or_default());
        }
        if let Some(effort) = result.effort {
            values.push(effort.to_string());
        }
        values
    }

    fn write(&self, puzzle: &Puzzle, number: u64, answers: &mut Answers) {
        if let Target::Format(format) = answers.target()
            && let Err(error) = format.check(puzzle.rules())
        {
            return answers.abort(error.to_string());
        }
        let record = || Record::from(puzzle.clone());
        match answers.target() {
            Target::JSON => answers.json_alone(&self.describe(puzzle, number)),
            Target::CSV => answers.row(&record(), &self.values(puzzle, number)),
            Target::LINE if self.requested_fields.is_none() => answers.line(puzzle.grid(), &[]),
            Target::LINE => {
                let values = self.values(puzzle, number);
                answers.line(puzzle.grid(), &Vec::from_iter(values.iter().map(String::as_str)));
            }
            _ => answers.position(&record(), puzzle),
        }
    }

    fn warn_of_losses(&self, answers: &mut Answers) {
        if self.requested_fields.is_some() && !Target::FOR_VALUES.contains(&answers.target()) {
            answers.note("warning: only `line`, `csv` and `json` have a place for --with");
        }
        if let Target::Format(format) = answers.target()
            && self.is_drill()
            && !format.keeps_marks()
            && format != Format::Csv
        {
            answers.note(format_args!(
                "warning: `{format}` cannot keep a drill's pencil marks, so easier steps may come \
                first; `hodoku` and `json` keep them"
            ));
        }
    }
}

impl Job<Puzzle> for RowJob<'_> {
    /// The plainest format that holds all of a puzzle.
    fn default_target(&self, _input: Format) -> Target {
        let options = &self.options.generator_options;
        // A technique for clues brings its own rules, if none are given.
        let needs_clues = options.needs.is_some_and(|Parsed(technique)| technique.reads_clues());
        let has_rules = needs_clues || !options.rules.is_empty();
        let is_classic = !has_rules && matches!(options.size, None | Some(Parsed(9)));
        Target::Format(if options.drill {
            if is_classic { Format::Hodoku } else { Format::Json }
        } else if has_rules {
            Format::Rules
        } else {
            Format::Line
        })
    }

    fn columns(&self) -> Vec<&'static str> {
        let mut columns = Vec::new();
        if self.is_drill() {
            columns.push("drill");
        }
        if self.has(Field::Solution) {
            columns.push("solution");
        }
        if self.has(Field::Rating) {
            columns.extend(RATING_COLUMNS);
        }
        if self.has(Field::Canonical) {
            columns.push("canonical");
        }
        if self.has(Field::Effort) {
            columns.push("effort");
        }
        columns
    }

    fn answer(&self, batch: &Batch<Puzzle>, answers: &mut Answers) {
        for (puzzle, index) in batch.items.iter().zip(batch.items_before..) {
            self.write(puzzle, self.options.skip + index, answers);
        }
    }

    fn conclude(&self, _: &Batch<Puzzle>, _: Exit, answers: &mut Answers) {
        self.warn_of_losses(answers);
        if let Some(message) = self.timeout_message.get() {
            answers.error(Exit::NoAnswer, message);
        }
    }
}
