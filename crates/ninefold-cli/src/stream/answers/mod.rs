//! Turns one batch's results into output and messages.
//!
//! This file has plain text and messages. The others add the methods for each kind of answer.

mod failures;
mod positions;
mod records;
mod traversal;

use std::fmt::{Display, Write};
use std::sync::Arc;

use ninefold::{Format, Grid, Record};
use ninefold_core::format::rules_field;
use ninefold_core::line_of;

use super::batch::Batch;
use super::chunk::Chunk;
use super::messages::Message;
use super::plan::OutputPlan;
use super::writer::Writer;
use crate::exit::Exit;
use crate::options::Target;

/// Once a batch has this many bytes of output, they are written before the batch is complete.
const LARGEST_CHUNK: usize = 1 << 20;

/// Most messages are shorter than this, without the name of their input.
const USUAL_MESSAGE_LENGTH: usize = 64;

/// What a job writes its answers to. Each thread has its own.
pub struct Answers<'a> {
    plan: &'a OutputPlan,
    writer: &'a Writer,
    /// The name of the current batch's input.
    input_name: Arc<str>,
    chunk: Chunk,
}

/// The course of a run.
impl<'a> Answers<'a> {
    pub(super) fn new(plan: &'a OutputPlan, writer: &'a Writer) -> Answers<'a> {
        Answers { plan, writer, input_name: "".into(), chunk: Chunk::default() }
    }

    pub(super) fn begin_batch<T>(&mut self, batch: &Batch<T>) {
        self.input_name = batch.input_name.clone();
        self.chunk.begin(batch);
        if let Some(error) = &batch.io_error {
            self.error(Exit::Unreadable, format_args!("{}: {error}", batch.input_name));
        }
        if let Some(notice) = &batch.notice {
            self.note(notice);
        }
    }

    pub(super) fn end_batch(&mut self) {
        self.writer.deliver(&mut self.chunk);
    }

    pub fn target(&self) -> Target {
        self.plan.target
    }

    /// Ends the run early, and leaves an output file as it was.
    pub fn abort(&self, reason: String) {
        self.writer.abort(reason);
    }

    /// Whether the run has ended early, so that further work is wasted.
    pub fn is_aborted(&self) -> bool {
        self.writer.is_aborted()
    }

    /// Says that no record at all is a valid output, which must replace an older file.
    pub fn write_even_if_empty(&mut self) {
        self.chunk.may_be_empty = true;
    }
}

/// Plain text.
impl Answers<'_> {
    /// Writes a puzzle, the fields, and then any rules, as one line with tabs between them.
    #[inline]
    pub fn line(&mut self, givens: &Grid, fields: &[&str]) {
        if givens.rules().iter().len() == 0 {
            self.line_without_rules(givens, fields);
        } else {
            let rules = rules_field(givens.rules());
            self.line_without_rules(givens, &[fields, &[&rules]].concat());
        }
    }

    /// Writes a grid and the fields as one line. A solution needs no rules beside it.
    #[inline]
    pub fn line_without_rules(&mut self, grid: &Grid, fields: &[&str]) {
        let bytes = self.start_record();
        match line_of(grid) {
            Some(line) => bytes.extend_from_slice(&line),
            None => bytes.extend_from_slice(grid.to_string().as_bytes()),
        }
        for field in fields {
            bytes.push(b'\t');
            bytes.extend_from_slice(field.as_bytes());
        }
        bytes.push(b'\n');
    }

    /// Writes the text as one record, and ends its last line.
    pub fn text(&mut self, text: &str) {
        let bytes = self.start_record();
        bytes.extend_from_slice(text.as_bytes());
        bytes.push(b'\n');
    }

    /// Writes the text as it is, with no separator before it and no line end after it.
    pub fn raw(&mut self, text: &str) {
        self.chunk.bytes.extend_from_slice(text.as_bytes());
    }

    /// Puts an empty line before the next records, if the format has one line for each record.
    pub fn start_group(&mut self) {
        if let Target::Format(
            Format::Line | Format::Sukaku | Format::Hodoku | Format::Iss | Format::FPuzzles,
        ) = self.target()
        {
            self.chunk.push_separator("\n");
        }
    }

    /// Writes the separator, and returns the buffer to which the record must be added.
    #[inline]
    fn start_record(&mut self) -> &mut Vec<u8> {
        if self.chunk.bytes.len() > LARGEST_CHUNK {
            self.writer.deliver_part(&mut self.chunk);
        }
        self.chunk.push_separator(self.plan.separator());
        &mut self.chunk.bytes
    }
}

/// Standard error, and the exit code.
impl Answers<'_> {
    /// Makes the run end with this exit code, or a worse one.
    pub fn fail(&mut self, exit: Exit) {
        self.chunk.exit = self.chunk.exit.max(exit);
    }

    /// Shows an error that has no place in the output.
    pub fn error(&mut self, exit: Exit, text: impl Display) {
        self.report(exit, Message::error(text.to_string()));
    }

    /// Shows a line that `--quiet` hides.
    pub fn note(&mut self, text: impl Display) {
        self.report(Exit::Answered, Message::note(text.to_string()));
    }

    /// Shows a note about a record, unless an earlier record has had the same.
    pub fn note_once(&mut self, record: &Record, text: &str) {
        let message = Message::note(self.located(record, text)).once_per_topic(text.to_owned());
        self.report(Exit::Answered, message);
    }

    pub fn warn(&mut self, record: &Record, warning: impl Display) {
        self.note(self.located(record, format_args!("warning: {warning}")));
    }

    /// Shows a warning about a record, unless an earlier record has had the same.
    pub fn warn_once(&mut self, record: &Record, warning: impl Display) {
        self.note_once(record, &format!("warning: {warning}"));
    }

    /// The text, with the record's file and line before it.
    pub fn located(&self, record: &Record, text: impl Display) -> String {
        // Growing the string would take longer than writing it.
        let mut message = String::with_capacity(self.input_name.len() + USUAL_MESSAGE_LENGTH);
        let _ = write!(message, "{}:{}: {text}", self.input_name, record.line());
        message
    }

    fn report(&mut self, exit: Exit, message: Message) {
        self.fail(exit);
        if exit == Exit::Unreadable {
            self.chunk.accepted_records = self.chunk.accepted_records.saturating_sub(1);
        }
        self.chunk.messages.push(message);
    }
}
