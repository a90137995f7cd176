//! What stands in the output for a record that has no answer.

use std::fmt::Display;

use ninefold::front_ends::{Envelope, Failure, Status};
use ninefold::{Document, Format, ReadError, ReadErrorKind, Record, SolveError};

use super::Answers;
use crate::options::Target;
use crate::stream::messages::Message;
use crate::stream::{Exit, inert};

impl Answers<'_> {
    pub fn no_answer(&mut self, record: &Record, error: SolveError) {
        let several = error == SolveError::MultipleSolutions;
        let (status, failure) = (error.status(), self.failure(record, error));
        match self.target() {
            Target::Format(Format::Json) => self.json(record, failure.record()),
            Target::Format(Format::Csv) => {
                self.row(record, &self.status_only(status, record.line()))
            }
            _ if self.layout.is_numbered => self.chunk.pictures.push(None),
            target if target.is_picture() => {
                let title = format!("{}: {failure}", record.title().unwrap_or("No answer"));
                self.chunk.document.append(Document::position(record.puzzle()).title(&title));
            }
            _ => self.line(record.puzzle().givens(), &[status]),
        }
        let message = Message::verdict(
            self.located(record, failure),
            several.then(|| record.puzzle().clone()),
        );
        self.say(Exit::NoAnswer, message);
    }

    /// A conflict takes time to find, so it is left out where nothing would show it.
    pub fn failure<'r>(&self, record: &'r Record, error: SolveError) -> Failure<'r> {
        let failure = Failure::new(record.puzzle(), record.unread(), error);
        match self.layout.is_quiet && self.target() != Target::Format(Format::Json) {
            true => failure,
            false => failure.examined(&self.layout.budget),
        }
    }

    /// The record was read, but does not go with the options.
    pub fn unusable(&mut self, record: &Record, reason: impl Display) {
        self.say(Exit::Unreadable, Message::error(self.located(record, &reason)));
        self.placeholder(record.line(), &reason.to_string());
    }

    pub fn unreadable(&mut self, error: &ReadError) {
        let place: String = [error.line(), error.column().map(|column| column as u64)]
            .iter()
            .flatten()
            .map(|number| format!(":{number}"))
            .collect();
        let names_cells =
            error.kind() == ReadErrorKind::Picture && error.reason().contains("; check ");
        let advice = if names_cells { ". `ninefold scan` shows what was read" } else { "" };
        self.say(
            Exit::Unreadable,
            Message::error(format!("{}{place}: {}{advice}", self.source, error.reason())),
        );
        self.chunk.is_incomplete |= error.kind() == ReadErrorKind::Io;
        if let Some(line) = error.line() {
            self.placeholder(line, error.reason());
        }
    }

    /// Keeps a bad record's place in the output.
    pub fn placeholder(&mut self, line: u64, reason: &str) {
        match self.target() {
            _ if self.layout.is_numbered => self.chunk.pictures.push(None),
            target if target.is_picture() => {}
            Target::Format(Format::Json) => {
                let record = Envelope::labelled(None, Status::Unreadable);
                self.text(&inert::json(
                    &record.field("line", line).field("message", reason).finish(),
                ));
            }
            Target::Format(Format::Csv) => {
                let carried = self.layout.carried_columns.iter().map(|_| "");
                let values = self.status_only(Status::Unreadable.name(), line);
                let own = ["-"].into_iter().chain(values.iter().map(String::as_str));
                let row = self.layout.row(own.chain(carried).collect());
                self.start_record().extend(row);
            }
            _ => self.text("-\tunreadable"),
        }
    }

    /// The job's CSV values for a record that has a status and nothing else.
    fn status_only(&self, status: &str, line: u64) -> Vec<String> {
        let value = |name: &String| match name.as_str() {
            "status" => status.to_owned(),
            "line" => line.to_string(),
            _ => String::new(),
        };
        self.layout.own_columns[1..].iter().map(value).collect()
    }
}
