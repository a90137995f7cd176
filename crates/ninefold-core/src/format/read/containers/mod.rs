//! Cuts out the text whose lines mean nothing by themselves: documents such as JSON, and tables.
//! Every other line is classified, and passed on.

mod document;
mod drawing;
mod table;
mod tables;

use document::Document;
use ninefold_syntax::source::Piece;
use tables::Tables;

use super::ReadError;
use super::classify::classify;
use super::parser::Parser;
use super::stage::Part;

pub(super) struct Containers {
    parser: Parser,
    document: Option<Box<dyn Document>>,
    tables: Tables,
    last_line: u64,
}

impl Containers {
    /// `column` is the user's choice of the puzzles' column.
    pub fn new(column: Option<String>, parser: Parser) -> Containers {
        Containers { parser, document: None, tables: Tables::new(column, parser), last_line: 0 }
    }

    pub fn is_idle(&self) -> bool {
        self.document.is_none() && self.tables.is_idle()
    }

    pub fn take(&mut self, piece: Piece, out: &mut Vec<Part>) {
        self.last_line = piece.line;
        // Files that were joined together have byte-order marks in the middle.
        let mut text = piece.text.trim_start_matches('\u{feff}');
        if piece.starts_line {
            text = self.start_or_end_document(text, piece.line, out);
        }
        if let Some(document) = &mut self.document {
            let readings = document.add(&text.replace('\u{a0}', " "), piece.line);
            out.extend(readings.into_iter().map(Part::Record));
            if piece.ends_line && document.end_line() {
                self.end_document(out);
            }
        } else if piece.starts_line && piece.ends_line {
            if !self.tables.take_row(text, piece.line, out) {
                self.tables.take_other(classify(text, piece.line, self.parser), text, out);
            }
        } else if piece.starts_line {
            let reason = "this line is too long: the limit is 1 MiB, except in JSON and XML";
            self.signal(Part::Record(Err(ReadError::too_large(reason).on_line(piece.line))), out);
        }
    }

    /// Passes on a part that is not text, after whatever has to come before it.
    pub fn signal(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            // The held words may concern the record above them, so they cannot wait.
            Part::Pause => self.tables.release(out),
            Part::End => {
                self.end_document(out);
                self.tables.interrupt(out);
            }
            _ => self.tables.interrupt(out),
        }
        out.push(part);
    }

    /// Ends the open document if the line cannot be part of it, and starts any that begins on the line.
    /// Returns the part of the line that is to be read.
    fn start_or_end_document<'a>(
        &mut self,
        text: &'a str,
        line: u64,
        out: &mut Vec<Part>,
    ) -> &'a str {
        if self.document.as_ref().is_some_and(|document| document.is_interrupted_by(text)) {
            self.end_document(out);
        }
        if self.document.is_none()
            && !self.tables.is_in_quotes()
            && let Some((document, start)) = document::start(text, line, self.parser)
        {
            self.tables.interrupt(out);
            self.document = Some(document);
            return start;
        }
        text
    }

    fn end_document(&mut self, out: &mut Vec<Part>) {
        if let Some(mut document) = self.document.take() {
            out.extend(document.finish(self.last_line).into_iter().map(Part::Record));
        }
    }
}
