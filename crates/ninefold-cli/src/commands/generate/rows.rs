//! Writes each new puzzle, with what a data set needs beside it.

use std::sync::OnceLock;

use clap::ValueEnum;
use ninefold::front_ends::{Envelope, RATING_FIELDS, Status, json_line, rating_or_grade};
use ninefold::{Budget, Format, Puzzle, Rater, Record, Solver};
use serde_json::Value;

use super::Generate;
use crate::commands::rate;
use crate::exit::Exit;
use crate::options::Target;
use crate::stream::{Answers, Batch, Job};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Field {
    None,
    Solution,
    Rating,
    Canonical,
    Effort,
}

pub struct Rows<'a> {
    options: &'a Generate,
    seed: u64,
    fields: Vec<Field>,
    columns: Vec<&'static str>,
    shortfall: &'a OnceLock<String>,
}

impl<'a> Rows<'a> {
    pub fn new(options: &'a Generate, seed: u64, shortfall: &'a OnceLock<String>) -> Rows<'a> {
        let mut fields = vec![Field::Solution, Field::Rating, Field::Canonical];
        fields.retain(|field| options.with.as_ref().is_none_or(|with| with.contains(field)));
        if options.with.as_ref().is_some_and(|with| with.contains(&Field::Effort)) {
            fields.push(Field::Effort);
        }
        let columns = fields.iter().flat_map(|field| match field {
            Field::Rating => &RATING_FIELDS[..],
            Field::Solution => &["solution"],
            Field::Effort => &["effort"],
            _ => &["canonical"],
        });
        let columns =
            options.is_drill().then_some("drill").into_iter().chain(columns.copied()).collect();
        Rows { options, seed, fields, columns, shortfall }
    }

    /// The values of `columns`. A drill is rated and reduced as the puzzle that it comes from.
    fn values(&self, puzzle: &Puzzle) -> Vec<Value> {
        let givens = Puzzle::new(puzzle.givens().clone());
        let mut values = Vec::from_iter(self.options.is_drill().then(|| drill_text(puzzle).into()));
        for field in &self.fields {
            match field {
                Field::Rating => {
                    let rating =
                        rating_or_grade(&givens, Rater::new().rate(&givens), &Budget::new());
                    values.extend(rating.expect("it is proper"))
                }
                Field::Effort => {
                    values.push(Rater::new().effort(&givens).expect("it is proper").into())
                }
                Field::Solution => values
                    .push(json_line(&Solver::new().solve(&givens).expect("it is proper")).into()),
                _ if !puzzle.rules().is_classic() => values.push(Value::Null),
                _ => values
                    .push(givens.givens().canonical().expect("it is proper").to_string().into()),
            }
        }
        values
    }

    fn write(&self, record: &Record, number: u64, answers: &mut Answers) {
        let puzzle = record.puzzle();
        if let Target::Format(format) = answers.target()
            && let Err(error) = format.check(puzzle.rules())
        {
            return answers.abort(error.to_string());
        }
        match answers.target() {
            Target::JSON => {
                let fields = self.columns.iter().copied().zip(self.values(puzzle));
                let object = Envelope::new(puzzle.givens(), Status::Generated)
                    .field("seed", self.seed)
                    .field("number", number)
                    .fields(fields.filter(|(name, value)| match *name {
                        "drill" => false,
                        // Only a classic puzzle has these.
                        "er" | "ep" | "ed" | "canonical" => !value.is_null(),
                        _ => true,
                    }));
                answers.json(
                    record,
                    if self.options.is_drill() { object.position(puzzle) } else { object },
                );
            }
            Target::CSV => answers.row(record, &texts(&self.values(puzzle))),
            Target::LINE if self.options.with.is_some() => {
                let texts = texts(&self.values(puzzle));
                answers.line(puzzle.grid(), &Vec::from_iter(texts.iter().map(String::as_str)));
            }
            Target::LINE => answers.line(puzzle.grid(), &[]),
            _ => answers.position(record, puzzle),
        }
    }

    fn warn_of_losses(&self, answers: &mut Answers) {
        let format =
            if let Target::Format(format) = answers.target() { Some(format) } else { None };
        if self.options.with.is_some()
            && !matches!(format, Some(Format::Line | Format::Csv | Format::Json))
        {
            answers.note("warning: only `line`, `csv` and `json` have a place for --with");
        }
        if let Some(format) = format.filter(|&format| {
            self.options.is_drill() && !format.keeps_marks() && format != Format::Csv
        }) {
            answers.note(format_args!("warning: `{format}` cannot keep a drill's pencil marks, so easier steps may come first; `hodoku` and `json` keep them"));
        }
    }
}

fn drill_text(puzzle: &Puzzle) -> String {
    puzzle.to_text(if puzzle.rules().is_classic() { Format::Hodoku } else { Format::FPuzzles })
}

fn texts(values: &[Value]) -> Vec<String> {
    values.iter().map(rate::text).collect()
}

impl Job for Rows<'_> {
    fn default_target(&self, _: Format) -> Target {
        let texts = |name| self.options.request.texts(name);
        let is_plain = texts("rules").is_empty();
        Target::Format(match self.options.is_drill() {
            true if is_plain && texts("size").iter().all(|size| size.trim() == "9") => {
                Format::Hodoku
            }
            true => Format::Json,
            false if is_plain => Format::Line,
            false => Format::Rules,
        })
    }

    fn columns(&self) -> &[&str] {
        &self.columns
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        for (record, index) in batch.records().zip(batch.items_before..) {
            self.write(record, self.options.skip + index, answers);
        }
    }

    fn conclude(&self, _: &Batch, _: Exit, answers: &mut Answers) {
        self.warn_of_losses(answers);
        if let Some(shortfall) = self.shortfall.get() {
            answers.error(Exit::NoAnswer, shortfall);
        }
    }
}
