//! Sends each line to the open document, to a new one, or to the reader of plain text.

use super::ReadError;
use super::document::{self, Document};
use super::output::Output;
use super::plain::Plain;
use super::source::Piece;

#[derive(Default)]
pub(super) struct Parser {
    pub plain: Plain,
    pub output: Output,
    document: Option<Box<dyn Document>>,
    last_line: u64,
}

impl Parser {
    /// Whether a plain line would be a record, whatever came before it.
    pub fn is_idle(&self) -> bool {
        self.document.is_none() && self.output.is_idle() && self.plain.is_idle()
    }

    pub fn take(&mut self, piece: Piece) {
        self.last_line = piece.line;
        let text = String::from_utf8_lossy(piece.bytes);
        // Joined files have byte-order marks in their midst.
        let mut text = text.trim_start_matches('\u{feff}');
        if piece.starts_line {
            text = self.choose_reader(text, piece.line);
        }
        if let Some(document) = &mut self.document {
            self.output.extend(document.add(&text.replace('\u{a0}', " "), piece.line));
            if piece.ends_line && document.end_line() {
                self.end_document();
            }
        } else if piece.starts_line && piece.ends_line {
            self.plain.line(text, piece.line, &mut self.output);
        } else if piece.starts_line {
            let reason = "this line is too long: the limit is 1 MiB, except in JSON and XML";
            self.fail(ReadError::too_large(reason).on_line(piece.line));
        }
        self.output.end_line(text.trim().is_empty());
    }

    /// The input has paused: answers what is complete.
    pub fn pause(&mut self) {
        self.plain.pause(&mut self.output);
        if !self.plain.awaits_map() {
            self.output.pause();
        }
    }

    pub fn fail(&mut self, error: ReadError) {
        self.plain.end_held(&mut self.output);
        self.output.push(Err(error));
    }

    pub fn finish(&mut self) {
        self.end_document();
        self.plain.finish(&mut self.output);
        self.output.finish();
    }

    /// Ends or starts a document if the line does, and returns the text that is its reader's.
    fn choose_reader<'a>(&mut self, text: &'a str, line: u64) -> &'a str {
        if self.document.as_ref().is_some_and(|document| document.is_interrupted_by(text)) {
            self.end_document();
        }
        if self.document.is_none()
            && !self.plain.is_in_quotes()
            && let Some((document, start)) = document::start(text, line)
        {
            self.plain.end_held(&mut self.output);
            self.document = Some(document);
            return start;
        }
        text
    }

    fn end_document(&mut self) {
        if let Some(mut document) = self.document.take() {
            self.output.extend(document.finish(self.last_line));
        }
    }
}
