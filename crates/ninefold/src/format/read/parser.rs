//! Sends each line to the format that it belongs to, and holds what spans several lines.

use std::collections::VecDeque;

use super::block::Block;
use super::cell_list::{self, CellList};
use super::json_lines::{self, JsonLines};
use super::row::{self, Shape};
use super::table::{Row, Table};
use super::xml::{self, Xml};
use super::{ReadError, ReadErrorKind, Record, names, one_line, symbols};
use crate::format::Format;

/// The most bytes in a line of plain text.
const TEXT_LIMIT: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Parser {
    pub expected: Option<Format>,
    pub column: Option<String>,
    pub output: VecDeque<Result<Record, ReadError>>,
    /// The format of the last record; `Line` after an error.
    last_format: Option<Format>,
    title: Option<String>,
    /// The variant that the last title named, which holds until the next title.
    variant: Option<&'static str>,
    block: Block,
    cell_list: Option<CellList>,
    json: Option<JsonLines>,
    xml: Option<Xml>,
    /// The last line of text, which the next row may show to be a header.
    header: Option<String>,
    table: Option<Table>,
    /// The start of a table's row that has a quoted line end in it.
    open_row: Option<(u64, String)>,
    /// A puzzle whose `[State]` section is being read.
    awaiting_state: Option<Record>,
    last_line: u64,
}

impl Parser {
    /// Whether a plain line would be a record, whatever came before it.
    pub fn is_idle(&self) -> bool {
        self.last_format == Some(Format::Line)
            && self.expected.is_none_or(|format| format == Format::Line)
            && self.title.is_none()
            && self.variant.is_none()
            && self.block.is_empty()
            && self.cell_list.is_none()
            && self.json.is_none()
            && self.xml.is_none()
            && self.table.is_none()
            && self.column.is_none()
            && self.awaiting_state.is_none()
    }

    pub fn line(&mut self, bytes: &[u8], line: u64) {
        self.last_line = line;
        let text = String::from_utf8_lossy(bytes);
        // Joined files have byte-order marks in their midst.
        let text = text.trim_start_matches('\u{feff}');
        if self.open_row.is_none() && self.document_line(text, line) {
            return;
        } else if bytes.len() > TEXT_LIMIT {
            return self.too_long(line);
        } else if !self.table_line(text, line) {
            self.text(text, line);
        }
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
        if let Some(error) = self.xml.take().and_then(|xml| xml.cut_short(self.last_line)) {
            self.emit(Err(error));
        }
        self.output.extend(self.awaiting_state.take().map(Ok));
        if self.last_format.is_none() {
            self.emit(Err(ReadError::no_puzzle()));
        }
    }

    /// Takes the line if it belongs to JSON or XML.
    fn document_line(&mut self, text: &str, line: u64) -> bool {
        if self.json.as_ref().is_some_and(|json| json.is_interrupted_by(text)) {
            self.end_held();
        }
        let mut text = text;
        if self.json.is_none() && self.xml.is_none() {
            if let Some(start) = json_lines::start(text) {
                self.end_held();
                (self.json, text) = (Some(JsonLines::new(line)), start);
            } else if xml::starts(text) {
                self.end_held();
                self.xml = Some(Xml::default());
            } else {
                return false;
            }
        }
        let text = text.replace('\u{a0}', " ");
        if let Some(xml) = &mut self.xml {
            let records = xml.add(&text, line);
            self.xml.take_if(|xml| xml.has_ended());
            self.emit_all(records);
        } else if self.json.as_mut().is_some_and(|json| json.add(&text)) {
            self.end_held();
        }
        true
    }

    /// Takes the line if it is a row of the open table.
    fn table_line(&mut self, text: &str, line: u64) -> bool {
        let Some(table) = &mut self.table else { return false };
        let (line, row) = match self.open_row.take() {
            // A quote that is never closed must not swallow the rows after it.
            Some((first, row))
                if row.len() > TEXT_LIMIT || (!text.contains('"') && table.is_row(text)) =>
            {
                self.emit(Err(unclosed_quote(first)));
                return self.table_line(text, line);
            }
            Some((first, mut row)) => {
                row.extend(["\n", text]);
                if text.matches('"').count().is_multiple_of(2) {
                    self.open_row = Some((first, row));
                    return true;
                }
                (first, row)
            }
            None => (line, text.to_owned()),
        };
        match table.row(&row, line) {
            Row::Record(record) => self.emit_after_held(record),
            Row::Skipped => return self.block.is_empty(),
            Row::Unfinished if line == self.last_line => self.open_row = Some((line, row)),
            Row::Unfinished => self.emit(Err(unclosed_quote(line))),
            Row::Foreign => return false,
        }
        true
    }

    fn text(&mut self, written: &str, line: u64) {
        let text = &*symbols::plain_text(written);
        let trimmed = text.trim();
        let comment = ["#", "//", "%"].iter().find_map(|sign| trimmed.strip_prefix(sign));
        if let Some(comment) = comment.filter(|comment| !comment.starts_with([',', ';', '\t'])) {
            let comment = comment.trim().to_owned();
            return if self.block.is_empty() {
                self.title = Some(comment)
            } else {
                self.block.add_comment(comment)
            };
        }
        if let Some(record) = one_line::read(text, line) {
            return self.one_line(record, written, line);
        }
        if self.cell_line(text, line) {
            return;
        }
        if trimmed.is_empty() {
            return self.block.add_gap(text, line);
        }
        if text.contains(char::is_alphabetic) {
            self.header = Some(text.to_owned());
        }
        match row::shape(text, line) {
            Shape::Row(row) => self.block.add_row(row),
            Shape::Rule => {}
            Shape::Text => self.prose(written.trim()),
        }
    }

    /// A line with a puzzle in it, which may turn out to be the first row of a table.
    fn one_line(&mut self, record: Result<Record, ReadError>, written: &str, line: u64) {
        let chosen = self.column.as_deref();
        let table = self.header.take().and_then(|header| Table::with_row(&header, written, chosen));
        if let Some(table) = table.or_else(|| Table::numbered(written, chosen?)) {
            self.end_held();
            (self.table, self.title) = (Some(table), None);
            if self.table_line(written, line) {
                return;
            }
        }
        let record = match self.column.as_deref() {
            Some(chosen) if self.table.is_none() && written.contains([',', ';', '\t']) => Err(
                ReadError::malformed(format!("no header above this row names a column `{chosen}`"))
                    .on_line(line),
            ),
            _ => record,
        };
        self.emit_after_held(record);
    }

    /// A title, a header or a section's name.
    fn prose(&mut self, text: &str) {
        self.end_held();
        if text.eq_ignore_ascii_case("[state]") {
            self.awaiting_state =
                self.output.pop_back_if(|record| record.is_ok()).and_then(Result::ok);
        } else if let Some(table) =
            self.header.as_ref().and_then(|header| Table::under(header, self.column.as_deref()))
        {
            (self.table, self.header) = (Some(table), None);
        } else if !text.eq_ignore_ascii_case("[puzzle]") {
            self.title = Some(text.trim_end_matches([',', ';']).to_owned());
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
        if let Some(json) = self.json.take() {
            self.emit_all(json.finish());
        }
        if let Some((first, _)) = self.open_row.take() {
            self.emit(Err(unclosed_quote(first)));
        }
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
        let record = match (self.awaiting_state.take(), record) {
            (Some(start), Ok(state)) => match start.puzzle.with_progress(&state.puzzle) {
                Ok(puzzle) => Ok(Record::new(puzzle, start.format, start.line)
                    .titled(start.title().map(String::from))),
                Err(error) => Err(ReadError::malformed(error.to_string()).on_line(state.line)),
            },
            (_, record) => record,
        };
        let title = self.title.take();
        let record = record.and_then(|record| self.expect(record.titled(title)));
        let record = record.and_then(|record| {
            self.variant = record.title().map_or(self.variant, names::variant_in_title);
            match self.variant {
                Some(name) => Err(ReadError::variant(format_args!("its title says \"{name}\""))
                    .on_line(record.line)),
                None => Ok(record),
            }
        });
        self.output.push_back(record);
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

fn unclosed_quote(line: u64) -> ReadError {
    ReadError::malformed("a quote in this row is never closed").on_line(line)
}
