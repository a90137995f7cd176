//! Finds where a table starts, and joins the lines of a row that has a quoted line end in it.

use ninefold_syntax::csv::DELIMITERS;
use ninefold_syntax::source::LINE_LIMIT;

use super::table::{Row, Table};
use crate::format::read::ReadError;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::parser::Parser;
use crate::format::read::stage::Part;

/// How many lines may be held while it is unclear whether the first of them is a header.
const MOST_HELD: usize = 64;

pub(super) struct Tables {
    parser: Parser,
    /// The user's choice of the puzzles' column.
    column: Option<String>,
    /// The last line of words with a delimiter, which the next puzzle may show to be a header.
    header: Option<String>,
    /// That line and the gaps after it. They are passed on only if it is not a header.
    held: Vec<Line>,
    table: Option<Table>,
    open_row: Option<OpenRow>,
    /// The last line was part of a drawn grid, so a row of bare delimiters may be too.
    is_in_grid: bool,
}

/// A row whose quoted field goes on past the end of a line.
struct OpenRow {
    first_line: u64,
    text: String,
}

impl Tables {
    pub fn new(column: Option<String>, parser: Parser) -> Tables {
        Tables {
            parser,
            column,
            header: None,
            held: Vec::new(),
            table: None,
            open_row: None,
            is_in_grid: false,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.table.is_none() && self.column.is_none() && self.held.is_empty()
    }

    pub fn is_in_quotes(&self) -> bool {
        self.open_row.is_some()
    }

    /// Takes the line if it belongs to the open table, and returns whether it does.
    pub fn take_row(&mut self, text: &str, line: u64, out: &mut Vec<Part>) -> bool {
        let Some(table) = &mut self.table else { return false };
        // A quote that is never closed must not swallow the rows after it.
        let is_lost = |row: &mut OpenRow| row.text.len() > LINE_LIMIT || table.is_row(text);
        if let Some(lost) = self.open_row.take_if(is_lost) {
            out.push(lost.into_error());
        }
        let row = match self.open_row.take() {
            Some(row) => OpenRow { text: row.text + "\n" + text, ..row },
            None => OpenRow { first_line: line, text: text.to_owned() },
        };
        let is_continuation = row.first_line < line;
        if is_continuation && text.matches('"').count().is_multiple_of(2) {
            // The open quote has not been closed on this line.
            self.open_row = Some(row);
            return true;
        }
        match table.read_row(&row.text, row.first_line) {
            Row::Outside => return false,
            Row::Skipped => return !self.is_in_grid && !text.trim().is_empty(),
            Row::Record(reading) => {
                self.release(out);
                self.is_in_grid = false;
                out.push(Part::Record(reading));
            }
            Row::Unfinished if is_continuation => out.push(row.into_error()),
            Row::Unfinished => self.open_row = Some(row),
        }
        true
    }

    /// Takes a line that is not a row of the open table. It may start a table, as its header or as its
    /// first row.
    pub fn take_other(&mut self, line: Line, written: &str, out: &mut Vec<Part>) {
        if line.is_filler() && (1..MOST_HELD).contains(&self.held.len()) {
            self.held.push(line);
        } else if matches!(line.kind, LineKind::Puzzle(_)) {
            self.take_puzzle(line, written, out);
        } else {
            self.release(out);
            self.is_in_grid =
                matches!(line.kind, LineKind::Row(_)) || (self.is_in_grid && line.is_gap());
            if may_be_header(&line) {
                self.take_possible_header(line);
            } else {
                out.push(Part::Line(line));
            }
        }
    }

    /// Gives out all that is held, since what follows is not a line.
    pub fn interrupt(&mut self, out: &mut Vec<Part>) {
        self.release(out);
        self.header = None;
        out.extend(self.open_row.take().map(OpenRow::into_error));
    }

    /// Passes on the lines that were held in case they were a header.
    pub fn release(&mut self, out: &mut Vec<Part>) {
        out.extend(self.held.drain(..).map(Part::Line));
    }

    fn take_possible_header(&mut self, line: Line) {
        if matches!(line.kind, LineKind::Words(_))
            && let Some(table) = Table::with_header(&line.text, self.column.as_deref(), self.parser)
        {
            self.table = Some(table);
            self.header = None;
        } else {
            self.header = Some(line.text.clone());
            self.held.push(line);
        }
    }

    fn take_puzzle(&mut self, mut line: Line, written: &str, out: &mut Vec<Part>) {
        let table = self.table_starting_with(written);
        self.release(out);
        self.is_in_grid = false;
        if table.is_some() {
            self.table = table;
            if self.take_row(written, line.number, out) {
                return;
            }
        }
        if let Some(chosen) = &self.column
            && self.table.is_none()
            && written.contains([',', ';', '\t'])
        {
            let reason = format!("no header above this row names a column `{chosen}`");
            let error = ReadError::malformed(reason).on_line(line.number);
            line.kind = LineKind::Puzzle(Box::new(Err(error)));
        }
        out.push(Part::Line(line));
    }

    /// A table starts if this row fits the last words, or if the user chose a column by number.
    fn table_starting_with(&mut self, row: &str) -> Option<Table> {
        let chosen = self.column.as_deref();
        if let Some(header) = self.header.take()
            && let Some(table) = Table::with_header_and_row(&header, row, chosen, self.parser)
        {
            self.held.clear();
            return Some(table);
        }
        Table::without_header(row, chosen?, self.parser)
    }
}

impl OpenRow {
    fn into_error(self) -> Part {
        let error = ReadError::malformed("a quote in this row is never closed");
        Part::Record(Err(error.on_line(self.first_line)))
    }
}

fn may_be_header(line: &Line) -> bool {
    let may_be_words = matches!(line.kind, LineKind::Words(_) | LineKind::Row(_) | LineKind::Code);
    may_be_words && line.text.contains(DELIMITERS) && line.text.contains(char::is_alphabetic)
}
