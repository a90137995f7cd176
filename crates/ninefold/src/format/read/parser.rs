//! Sends each line to the format that it belongs to, and holds what spans several lines.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::block::Block;
use super::cell_list::{self, CellList};
use super::row::{self, Shape};
use super::{ReadError, ReadErrorKind, Record, one_line, symbols};
use crate::format::Format;

/// The most bytes in a line of plain text.
const TEXT_LIMIT: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Parser {
    pub expected: Option<Format>,
    pub output: VecDeque<Result<Record, ReadError>>,
    /// The format of the last record; `Line` after an error.
    last_format: Option<Format>,
    title: Option<String>,
    block: Block,
    cell_list: Option<CellList>,
}

impl Parser {
    /// Whether a plain line would be a record, whatever came before it.
    pub fn is_idle(&self) -> bool {
        self.last_format == Some(Format::Line)
            && self.expected.is_none_or(|format| format == Format::Line)
            && self.title.is_none()
            && self.block.is_empty()
            && self.cell_list.is_none()
    }

    pub fn line(&mut self, bytes: &[u8], line: u64) {
        if bytes.len() > TEXT_LIMIT {
            return self.too_long(line);
        }
        let mut text = String::from_utf8_lossy(bytes);
        if !text.is_ascii() || text.contains('\u{1a}') {
            text = Cow::Owned(text.chars().filter_map(symbols::plain).collect());
        }
        self.text(&text, line);
        if self.block.is_full() {
            let grids = self.block.make_room();
            self.emit_all(grids);
        }
    }

    pub fn too_long(&mut self, line: u64) {
        let reason = "this line is too long: the limit is 1 MiB, or 8 MiB for JSON and XML";
        self.emit_after_held(Err(ReadError::new(ReadErrorKind::TooLarge, reason).on_line(line)));
    }

    /// The input has paused: answers what is complete.
    pub fn pause(&mut self) {
        let grids = self.block.settle();
        self.emit_all(grids);
    }

    pub fn finish(&mut self) {
        self.end_held();
        if self.last_format.is_none() {
            self.emit(Err(ReadError::no_puzzle()));
        }
    }

    fn text(&mut self, text: &str, line: u64) {
        let trimmed = text.trim();
        if let Some(comment) = ["#", "//", "%"].iter().find_map(|sign| trimmed.strip_prefix(sign)) {
            let comment = comment.trim().to_owned();
            return if self.block.is_empty() {
                self.title = Some(comment)
            } else {
                self.block.add_comment(comment)
            };
        }
        if let Some(record) = one_line::read(text, line) {
            return self.emit_after_held(record);
        }
        if self.cell_line(text, line) {
            return;
        }
        if trimmed.is_empty() {
            return self.block.add_gap(text, line);
        }
        match row::shape(text, line) {
            Shape::Row(row) => self.block.add_row(row),
            Shape::Rule => {}
            Shape::Text => {
                self.end_held();
                self.title = Some(trimmed.trim_end_matches([',', ';']).to_owned());
            }
        }
    }

    /// Takes the line if it belongs to a cell list.
    fn cell_line(&mut self, text: &str, line: u64) -> bool {
        let among_lists =
            self.last_format == Some(Format::Cells) || self.expected == Some(Format::Cells);
        if let Some(terminator) = cell_list::terminator(text) {
            // With no record open, it ends an empty one, unless it only ends the input.
            let is_first = self.last_format.is_none() && self.block.is_empty();
            let empty =
                (is_first || (among_lists && terminator == "-1")).then(|| CellList::new(line));
            if let Some(list) = self.cell_list.take().or(empty) {
                self.emit(list.finish());
                self.last_format = Some(Format::Cells);
            }
            return true;
        }
        let is_grid_row = || matches!(row::shape(text, line), Shape::Row(row) if row.is_whole());
        if self.cell_list.is_some() {
            if cell_list::is_empty(text) {
                return true;
            } else if !cell_list::starts_record(text) && is_grid_row() && text.len() > 12 {
                self.end_held();
                return false;
            }
        } else if among_lists && cell_list::is_nearly_a_cell(text) && !is_grid_row() {
            self.end_held();
        } else if cell_list::starts_record(text) && !self.block.has_grid_rows() {
            // Lines that looked like short rows were this record's damaged first cells.
            let damaged = self.block.take_stray_line();
            self.end_held();
            self.cell_list = damaged.map(CellList::damaged);
        } else {
            return false;
        }
        self.cell_list.get_or_insert_with(|| CellList::new(line)).add(text, line);
        true
    }

    fn end_held(&mut self) {
        if !self.block.is_empty() {
            let (grids, comment) = self.block.finish();
            self.emit_all(grids);
            self.title = comment.or(self.title.take());
        }
        if let Some(list) = self.cell_list.take() {
            let warning = "this record does not end in -1 or -2, so it may be cut short";
            self.emit(list.finish().map(|record| record.warned(warning.to_owned())));
        }
    }

    pub fn emit_after_held(&mut self, record: Result<Record, ReadError>) {
        self.end_held();
        self.emit(record);
    }

    fn emit_all(&mut self, records: Vec<Result<Record, ReadError>>) {
        records.into_iter().for_each(|record| self.emit(record));
    }

    fn emit(&mut self, record: Result<Record, ReadError>) {
        self.last_format = Some(record.as_ref().map_or(Format::Line, Record::format));
        let title = self.title.take();
        let record = record.and_then(|record| self.expect(record));
        self.output.push_back(record.map(|record| record.titled(title)));
    }

    fn expect(&self, record: Record) -> Result<Record, ReadError> {
        use Format::*;
        let drawn = |format| matches!(format, Grid | Spaced | Boxed | Marks);
        match (self.expected, record.format) {
            (None, _) | (Some(Csv), Line | Spaced) | (Some(Line), Csv) | (Some(Hodoku), Line) => {
                Ok(record)
            }
            (Some(expected), found) if expected == found || (drawn(expected) && drawn(found)) => {
                Ok(record.shaped(expected))
            }
            (Some(expected), found) => Err(ReadError::malformed(format!(
                "this record is in the format `{found}`, not `{expected}`"
            ))
            .on_line(record.line)),
        }
    }
}
