//! Writes each new puzzle, with what a data set needs beside it.

use std::sync::OnceLock;

use clap::ValueEnum;
use ninefold::{Format, Puzzle, Rater, Record, Solver};
use serde_json::{Value, json};

use super::Generate;
use crate::commands::rate;
use crate::stream::{Answers, Batch, Job, Status, Target};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Field {
    None,
    Solution,
    Rating,
    Canonical,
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
        let columns = fields.iter().flat_map(|field| match field {
            Field::Rating => &rate::FIELDS[..],
            Field::Solution => &["solution"],
            _ => &["canonical"],
        });
        let columns =
            options.drill.then_some("drill").into_iter().chain(columns.copied()).collect();
        Rows { options, seed, fields, columns, shortfall }
    }

    /// The values of `columns`. A drill is rated and reduced as the puzzle that it comes from.
    fn values(&self, puzzle: &Puzzle) -> Vec<Value> {
        let givens = Puzzle::new(puzzle.givens().clone());
        let mut values =
            Vec::from_iter(self.options.drill.then(|| puzzle.to_text(Format::Hodoku).into()));
        for field in &self.fields {
            match field {
                Field::Rating => {
                    values.extend(rate::values(Rater::new().rate(&givens).expect("it is proper")))
                }
                Field::Solution => values
                    .push(Solver::new().solve(&givens).expect("it is proper").to_string().into()),
                _ => values
                    .push(givens.givens().canonical().expect("it is proper").to_string().into()),
            }
        }
        values
    }

    fn write(&self, record: &Record, number: u64, answers: &mut Answers) {
        let puzzle = record.puzzle();
        match answers.target() {
            Target::Format(Format::Json) => {
                let mut object = json!({"seed": self.seed, "number": number});
                for (&name, value) in self
                    .columns
                    .iter()
                    .zip(self.values(puzzle))
                    .filter(|(name, _)| **name != "drill")
                {
                    object[name] = value;
                }
                if self.options.drill {
                    object["grid"] = puzzle.grid().to_string().into();
                    object["candidates"] = puzzle.to_text(Format::Sukaku).into();
                }
                answers.json_fields(record, "generated", object);
            }
            Target::Format(Format::Csv) => answers.row(record, &texts(&self.values(puzzle))),
            Target::Format(Format::Line) if self.options.with.is_some() => {
                let texts = texts(&self.values(puzzle));
                answers.line(puzzle.grid(), &Vec::from_iter(texts.iter().map(String::as_str)));
            }
            Target::Format(Format::Line) => answers.line(puzzle.grid(), &[]),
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
        if let Some(format) = format
            .filter(|&format| self.options.drill && !format.keeps_marks() && format != Format::Csv)
        {
            answers.note(format_args!("warning: `{format}` cannot keep a drill's pencil marks, so easier steps may come first; `hodoku` and `json` keep them"));
        }
    }
}

fn texts(values: &[Value]) -> Vec<String> {
    values.iter().map(rate::text).collect()
}

impl Job for Rows<'_> {
    fn follow(&self, _: Format) -> Target {
        Target::Format(if self.options.drill { Format::Hodoku } else { Format::Line })
    }

    fn columns(&self) -> &[&str] {
        &self.columns
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        for (record, index) in batch.records.iter().flatten().zip(batch.first..) {
            self.write(record, self.options.skip + index, answers);
        }
    }

    fn conclude(&self, _: &Batch, _: Status, answers: &mut Answers) {
        self.warn_of_losses(answers);
        self.shortfall
            .get()
            .into_iter()
            .for_each(|shortfall| answers.error(Status::NoAnswer, shortfall));
    }
}
