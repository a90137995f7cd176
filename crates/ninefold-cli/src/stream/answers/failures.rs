//! Writes what stands in the output for a record that has no answer.

use std::fmt::Display;

use ninefold::{Document, ReadError, ReadErrorKind, Record, SolveError};
use ninefold_protocol::results::{Failure, Status, UnreadableRecord};

use super::Answers;
use crate::exit::Exit;
use crate::options::Target;
use crate::stream::messages::Message;

impl Answers<'_> {
    /// Writes the verdict on a puzzle that has no solution, has several, or ran out of time.
    pub fn no_answer(&mut self, record: &Record, error: SolveError) {
        let status = error.status();
        let failure = self.failure(record, error);
        match self.target() {
            Target::JSON => self.json(record, &failure.record()),
            Target::CSV => self.row(record, &self.status_only_values(status, record.line())),
            _ if self.plan.is_numbered => self.chunk.pictures.push(None),
            target if target.is_picture() => {
                let title = format!("{}: {failure}", record.title().unwrap_or("No answer"));
                self.chunk.document.append(Document::position(record.puzzle()).title(&title));
            }
            _ => self.line(record.puzzle().givens(), &[status]),
        }

        let mut message = Message::note(self.located(record, failure));
        if error == SolveError::MultipleSolutions {
            message = message.with_two_solutions_of(record.puzzle().clone());
        }
        self.report(Exit::NoAnswer, message);
    }

    /// Says why a puzzle has no answer. Finding the rules that conflict takes time, so that is left
    /// out where neither a message nor the output would show them.
    pub fn failure<'r>(&self, record: &'r Record, error: SolveError) -> Failure<'r> {
        let failure = Failure::new(record.puzzle(), record.unread(), error);
        if self.plan.is_quiet && self.target() != Target::JSON {
            failure
        } else {
            failure.examined(&self.plan.budget)
        }
    }

    /// Refuses a record that was read, but does not go with the options.
    pub fn unusable(&mut self, record: &Record, reason: impl Display) {
        self.report(Exit::Unreadable, Message::error(self.located(record, &reason)));
        self.placeholder(record.line(), &reason.to_string());
    }

    /// Refuses a doubtful record, as the reader does for a job that takes none.
    pub fn doubtful(&mut self, record: &Record) {
        self.unreadable(&ReadError::doubtful(record.puzzle().unread()).on_line(record.line()));
    }

    /// Refuses a record that could not be read.
    pub fn unreadable(&mut self, error: &ReadError) {
        let mut place = self.input_name.to_string();
        if let Some(line) = error.line() {
            place += &format!(":{line}");
        }
        if let Some(column) = error.column() {
            place += &format!(":{column}");
        }
        let advice =
            if error.names_cells_to_check() { ". `ninefold scan` shows what was read" } else { "" };
        self.error(Exit::Unreadable, format_args!("{place}: {}{advice}", error.reason()));

        self.chunk.is_incomplete |= error.kind() == ReadErrorKind::Io;
        match error.line() {
            Some(line) if self.target() == Target::JSON => {
                self.json_alone(&UnreadableRecord::new(line, error.reason(), error.unread()));
            }
            Some(line) => self.placeholder(line, error.reason()),
            None => {}
        }
    }

    /// Keeps the place of a refused record, so that the output has a record for each of the input.
    pub fn placeholder(&mut self, line: u64, reason: &str) {
        match self.target() {
            _ if self.plan.is_numbered => self.chunk.pictures.push(None),
            target if target.is_picture() => {}
            Target::JSON => self.json_alone(&UnreadableRecord::new(line, reason, &[])),
            Target::CSV => {
                let values = self.status_only_values(Status::Unreadable.name(), line);
                let mut fields = vec!["-"];
                fields.extend(values.iter().map(String::as_str));
                fields.extend(self.plan.input_columns.iter().map(|_| ""));
                let row = self.plan.row(fields);
                self.start_record().extend(row);
            }
            _ => self.text("-\tunreadable"),
        }
    }

    /// The values of the job's CSV columns, for a record of which only the status is known.
    fn status_only_values(&self, status: &str, line: u64) -> Vec<String> {
        let value_of = |&column: &&str| match column {
            "status" => status.to_owned(),
            "line" => line.to_string(),
            _ => String::new(),
        };
        self.plan.job_columns.iter().map(value_of).collect()
    }
}
