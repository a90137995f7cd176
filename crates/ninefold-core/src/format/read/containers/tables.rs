//! Finds where a table starts, and joins the lines of a row that has a quoted line end in it.

use super::table::{DELIMITERS, Row, Table};
use crate::format::read::ReadError;
use crate::format::read::classify::{Kind, Line};
use crate::format::read::source::LINE_LIMIT;
use crate::format::read::stage::Part;

/// How many gaps and comments may stand between a header and its first row.
const MOST_ASIDES: usize = 64;

pub(super) struct Tables {
    /// The user's choice of the puzzles' column.
    column: Option<String>,
    /// The last line of words with a delimiter, which the next puzzle may show to be a header.
    header: Option<String>,
    /// That line and the gaps after it. They are passed on only if it is no header.
    held: Vec<Line>,
    table: Option<Table>,
    /// The first line of an unfinished row, and its text so far.
    open_row: Option<(u64, String)>,
    /// The last line was part of a drawn grid, so a row of bare delimiters may be too.
    is_in_grid: bool,
}

impl Tables {
    pub fn new(column: Option<String>) -> Tables {
        Tables {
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

    /// Takes the line if it belongs to the open table.
    pub fn take_row(&mut self, text: &str, line: u64, out: &mut Vec<Part>) -> bool {
        let Some(table) = &mut self.table else { return false };
        // A quote that is never closed must not swallow the rows after it.
        let is_lost = |(_, row): &mut (u64, String)| row.len() > LINE_LIMIT || table.is_row(text);
        out.extend(self.open_row.take_if(is_lost).map(|(line, _)| unclosed_quote(line)));
        let (first_line, row) = match self.open_row.take() {
            Some((first_line, row)) => (first_line, row + "\n" + text),
            None => (line, text.to_owned()),
        };
        let is_still_quoted = first_line < line && text.matches('"').count().is_multiple_of(2);
        let outcome = if is_still_quoted { Row::Unfinished } else { table.row(&row, first_line) };
        match outcome {
            Row::Foreign => return false,
            Row::Skipped => return !self.is_in_grid && !text.trim().is_empty(),
            Row::Record(reading) => {
                self.release(out);
                self.is_in_grid = false;
                out.push(Part::Record(reading));
            }
            Row::Unfinished if is_still_quoted || first_line == line => {
                self.open_row = Some((first_line, row));
            }
            Row::Unfinished => out.push(unclosed_quote(first_line)),
        }
        true
    }

    /// Takes a line that is no row of the open table. It may start a table, as its header or first row.
    pub fn take_other(&mut self, line: Line, written: &str, out: &mut Vec<Part>) {
        if line.is_aside() && (1..MOST_ASIDES).contains(&self.held.len()) {
            return self.held.push(line);
        } else if matches!(line.kind, Kind::Puzzle(_)) {
            return self.take_puzzle(line, written, out);
        }
        self.release(out);
        self.is_in_grid = matches!(line.kind, Kind::Row(_)) || self.is_in_grid && line.is_gap();
        if !may_be_header(&line) {
            return out.push(Part::Line(line));
        }
        let is_words = matches!(line.kind, Kind::Words(_));
        match is_words.then(|| Table::under(&line.text, self.column.as_deref())).flatten() {
            Some(table) => {
                self.table = Some(table);
                self.header = None;
            }
            None => {
                self.header = Some(line.text.clone());
                self.held.push(line);
            }
        }
    }

    /// Something else than a line follows.
    pub fn interrupt(&mut self, out: &mut Vec<Part>) {
        self.release(out);
        self.header = None;
        out.extend(self.open_row.take().map(|(line, _)| unclosed_quote(line)));
    }

    /// The held words may concern the record above, so they cannot wait.
    pub fn pause(&mut self, out: &mut Vec<Part>) {
        self.release(out);
    }

    fn release(&mut self, out: &mut Vec<Part>) {
        out.extend(self.held.drain(..).map(Part::Line));
    }

    /// A table starts here if this row fits the last words, or if the user chose a column by number.
    fn take_puzzle(&mut self, mut line: Line, written: &str, out: &mut Vec<Part>) {
        let chosen = self.column.as_deref();
        let headed =
            self.header.take().and_then(|header| Table::with_row(&header, written, chosen));
        if headed.is_some() {
            self.held.clear();
        }
        let table = headed.or_else(|| Table::numbered(written, chosen?));
        self.release(out);
        self.is_in_grid = false;
        if table.is_some() {
            self.table = table;
            if self.take_row(written, line.number, out) {
                return;
            }
        }
        if let Some(chosen) = self.column.as_ref().filter(|_| self.table.is_none())
            && written.contains([',', ';', '\t'])
        {
            let reason = format!("no header above this row names a column `{chosen}`");
            line.kind =
                Kind::Puzzle(Box::new(Err(ReadError::malformed(reason).on_line(line.number))));
        }
        out.push(Part::Line(line));
    }
}

fn may_be_header(line: &Line) -> bool {
    let may_be_words = matches!(line.kind, Kind::Words(_) | Kind::Row(_) | Kind::Code);
    may_be_words && line.text.contains(DELIMITERS) && line.text.contains(char::is_alphabetic)
}

fn unclosed_quote(line: u64) -> Part {
    Part::Record(Err(ReadError::malformed("a quote in this row is never closed").on_line(line)))
}
