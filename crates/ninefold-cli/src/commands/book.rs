//! `book`: a print-ready PDF with answers.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{Book, Length, PdfError};

use crate::args::Common;
use crate::identity::Identity;
use crate::stream::{self, Answers, Batch, InOrder, Job, Status, Target};

/// The PDF is held in memory.
const MOST_PUZZLES: u64 = 10_000;

#[derive(Args)]
pub struct PrintBook {
    /// The title, for the first page and the foot of the others
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    title: String,

    /// The puzzles on a page
    #[arg(long, value_name = "N", default_value = "4",
        value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>()))]
    per_page: usize,

    /// Extra margin on the bound side of each page, such as 6mm or 0.25in
    #[arg(long, value_name = "LENGTH", default_value = "6mm")]
    gutter: Length,

    /// Put the easier levels first
    #[arg(long)]
    sort: bool,

    #[command(flatten)]
    common: Common,
}

/// The book so far, and where each of its puzzles came from.
struct Binding(InOrder<(Book, HashMap<Identity, String>)>);

impl PrintBook {
    pub fn run(&self) -> Result<Status> {
        let book = Book::new().title(&self.title).paper(self.common.output.paper);
        let book = book.gutter(self.gutter).per_page(self.per_page).sort(self.sort);
        // An empty book shows any fault of the options before a puzzle is read.
        match book.to_pdf() {
            Err(error @ PdfError::MissingGlyph(_)) => Err(error).context("--title"),
            Err(error) => Err(error.into()),
            Ok(_) => stream::run(&self.common, &Binding(InOrder::new((book, HashMap::new())))),
        }
    }
}

impl Job for Binding {
    fn targets(&self) -> Vec<Target> {
        vec![Target::Pdf]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        self.0.visit(batch, |(book, places)| {
            if batch.first + batch.records.len() as u64 > MOST_PUZZLES {
                return answers.abandon(format!("a book holds at most {MOST_PUZZLES} puzzles"));
            }
            answers.each(batch, |answers, record| {
                let puzzle = record.puzzle();
                if let Err(error) = book.push(puzzle) {
                    return answers.error(Status::NoAnswer, answers.located(record, error));
                } else if puzzle.grid().is_full() {
                    return answers.error(
                        Status::NoAnswer,
                        answers.located(record, "this grid is full, so it is no puzzle"),
                    );
                }
                match places.entry(Identity::of(puzzle)) {
                    Entry::Occupied(first) => {
                        answers.warn(record, format_args!("a duplicate of {}", first.get()))
                    }
                    Entry::Vacant(place) => {
                        _ = place.insert(format!("{}:{}", batch.source, record.line()))
                    }
                }
            });
        });
    }

    fn conclude(&self, batch: &Batch, status: Status, answers: &mut Answers) {
        if status != Status::Answered {
            return answers.error(status, "no book was written; mend or remove the puzzles above");
        }
        match self.0.visit(batch, |(book, _)| book.to_pdf()) {
            Ok(pdf) => answers.raw(&pdf),
            Err(error) => answers.error(Status::Unreadable, error),
        }
    }
}
