//! What a batch adds to standard error and to the exit code.

use std::fmt::{Display, Write};

use ninefold::Record;

use super::Answers;
use crate::stream::Exit;
use crate::stream::messages::Message;

impl Answers<'_> {
    /// The record has its answer, and that answer is bad news.
    pub fn fail(&mut self, status: Exit) {
        self.chunk.status = self.chunk.status.max(status);
    }

    /// An error that has no place in the output.
    pub fn error(&mut self, status: Exit, text: impl Display) {
        self.say(status, Message::error(text.to_string()));
    }

    /// A line for standard error that `--quiet` hides.
    pub fn note(&mut self, text: impl Display) {
        self.say(Exit::Answered, Message::warning(text.to_string(), None));
    }

    pub fn advise_once(&mut self, record: &Record, advice: &str) {
        self.say(
            Exit::Answered,
            Message::warning(self.located(record, advice), Some(advice.to_owned())),
        );
    }

    pub fn warn(&mut self, record: &Record, warning: impl Display) {
        self.note(self.located(record, format_args!("warning: {warning}")));
    }

    /// A warning that would be the same for many records is given for the first alone.
    pub fn warn_once(&mut self, record: &Record, warning: impl Display) {
        self.advise_once(record, &format!("warning: {warning}"));
    }

    pub fn located(&self, record: &Record, text: impl Display) -> String {
        // With room for most messages, since growing it would take longer than writing it.
        let mut message = String::with_capacity(self.source.len() + 64);
        let _ = write!(message, "{}:{}: {text}", self.source, record.line());
        message
    }

    pub(super) fn say(&mut self, status: Exit, message: Message) {
        self.fail(status);
        if status == Exit::Unreadable {
            self.chunk.unrefused = self.chunk.unrefused.saturating_sub(1);
        }
        self.chunk.messages.push(message);
    }
}
