//! Data sets: a header, and a puzzle in one column of each row.

use std::sync::Arc;

use csv_core::ReadRecordResult;
use ninefold_base::CompactSort;

use crate::format::Format;
use crate::format::read::fields::FieldKind;
use crate::format::read::{ReadError, Reading, Record, accidents, names, notation, symbols};
use crate::model::Puzzle;

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// A field with nothing but this sign means "the same as above".
const DITTO: &str = "\"";

pub(super) struct Table {
    csv: Box<csv_core::Reader>,
    delimiter: char,
    names: Vec<Arc<str>>,
    /// Of each column, once a row is read.
    kinds: Vec<FieldKind>,
    /// The last value of each column that can speak of rules, for a ditto mark to repeat.
    above: Vec<String>,
    /// The puzzles' column, once the user or the data has told it.
    column: Option<usize>,
    /// Whether the user chose a column that the header lacks.
    missing: Option<String>,
}

pub(super) enum Row {
    Record(Reading),
    /// An empty row, or the header again.
    Skipped,
    /// A quoted field goes on in the next line.
    Unfinished,
    /// The line is no part of the table.
    Foreign,
}

impl Table {
    /// The table that a line heads, if its names alone show that it is a header.
    pub fn under(header: &str, chosen: Option<&str>) -> Option<Table> {
        let is_known = |name: &Arc<str>| {
            names::is_surely_puzzle(name) || chosen.is_some_and(|chosen| is_named(name, chosen))
        };
        Table::readings(header, chosen).find(|table| table.names.iter().any(is_known))
    }

    /// The table that a line heads, if the row below it has as many fields and a puzzle among them.
    pub fn with_row(header: &str, row: &str, chosen: Option<&str>) -> Option<Table> {
        Table::readings(header, chosen).find_map(|mut table| {
            let fields = table.fields(row)?;
            // A title's commas have spaces after them.
            let is_prose = header.contains(", ") && !row.contains(", ");
            (!is_prose
                && fields.len() == table.names.len()
                && fields.iter().any(|field| puzzle(field).is_some()))
            .then_some(table)
        })
    }

    /// A table without a header, whose columns are known by number.
    pub fn numbered(row: &str, chosen: &str) -> Option<Table> {
        chosen.parse::<usize>().ok()?;
        let mut table = Table::readings(row, Some(chosen)).next()?;
        table.names =
            (1..=table.names.len()).map(|number| format!("column {number}").into()).collect();
        Some(table)
    }

    fn readings<'a>(header: &'a str, chosen: Option<&'a str>) -> impl Iterator<Item = Table> + 'a {
        let mut delimiters = DELIMITERS;
        delimiters
            .compact_sort_by_key(|&delimiter| std::cmp::Reverse(header.matches(delimiter).count()));
        delimiters.into_iter().filter(|&delimiter| header.contains(delimiter)).filter_map(
            move |delimiter| {
                let csv =
                    Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build());
                let mut table = Table {
                    csv,
                    delimiter,
                    names: Vec::new(),
                    kinds: Vec::new(),
                    above: Vec::new(),
                    column: None,
                    missing: None,
                };
                table.names = table.fields(header)?.iter().map(|name| name.trim().into()).collect();
                if let Some(chosen) = chosen {
                    let by_number = chosen
                        .parse()
                        .ok()
                        .filter(|number| (1..=table.names.len()).contains(number))
                        .map(|number: usize| number - 1);
                    table.column =
                        table.names.iter().position(|name| is_named(name, chosen)).or(by_number);
                    table.missing = table.column.is_none().then(|| chosen.to_owned());
                }
                (table.names.len() >= 2).then_some(table)
            },
        )
    }

    /// The fields, less the empty ones past the header's. `None` inside a quoted field.
    fn fields(&mut self, row: &str) -> Option<Vec<String>> {
        if let Some(fields) = self.fields_with_dittos(row) {
            return Some(fields);
        }
        let input = [row.as_bytes(), b"\n"].concat();
        let most = input.iter().filter(|&&byte| DELIMITERS.contains(&char::from(byte))).count() + 1;
        let (mut bytes, mut ends) = (vec![0; input.len()], vec![0; most]);
        self.csv.reset();
        let (result, _, _, count) = self.csv.read_record(&input, &mut bytes, &mut ends);
        let starts = [0].into_iter().chain(ends.iter().copied());
        let mut fields: Vec<String> = starts
            .zip(&ends[..count])
            .map(|(start, &end)| String::from_utf8_lossy(&bytes[start..end]).into_owned())
            .collect();
        while fields.len() > self.names.len()
            && fields.last().is_some_and(|field| field.trim().is_empty())
        {
            fields.pop();
        }
        (result == ReadRecordResult::Record).then_some(fields)
    }

    /// The fields of a whole row whose only quotes are ditto marks, which open nothing.
    fn fields_with_dittos(&self, row: &str) -> Option<Vec<String>> {
        if !row.contains('"') {
            return None;
        }
        let fields = Vec::from_iter(row.split(self.delimiter).map(String::from));
        let has_no_quote = |field: &String| field.trim() == DITTO || !field.contains(DITTO);
        (fields.iter().all(has_no_quote) && self.is_whole(&fields)).then_some(fields)
    }

    /// Whether a line can only be a row of its own, and not the rest of a quoted field.
    pub fn is_row(&mut self, text: &str) -> bool {
        if text.contains('"') {
            return self.fields_with_dittos(text).is_some();
        }
        self.fields(text).is_some_and(|fields| self.is_whole(&fields))
    }

    fn is_whole(&self, fields: &[String]) -> bool {
        fields.len() == self.names.len() && fields.iter().any(|field| puzzle(field).is_some())
    }

    pub fn row(&mut self, text: &str, line: u64) -> Row {
        if text.trim().is_empty() {
            return Row::Skipped;
        }
        let Some(fields) = self.fields(text) else { return Row::Unfinished };
        let repeats_header = fields.len() == self.names.len()
            && fields.iter().zip(&self.names).all(|(field, name)| is_named(name, field));
        if repeats_header || fields.iter().all(|field| field.trim().is_empty()) {
            return Row::Skipped;
        }
        if text.trim_start().starts_with('#') && fields.len() != self.names.len() {
            return Row::Foreign;
        }
        let record = self.record(&fields, line);
        let mut written = fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty());
        let is_note = written.next().is_some_and(|only| only.contains(char::is_whitespace))
            && written.next().is_none();
        let is_foreign = || {
            fields.len() != self.names.len()
                || is_note
                || fields.iter().any(|field| names::is_surely_puzzle(field))
        };
        match record {
            Err(_)
                if is_foreign()
                    && (fields.len() == 1
                        || fields.iter().all(|field| puzzle(field).is_none())) =>
            {
                Row::Foreign
            }
            record => Row::Record(record.map_err(|error| error.moved_to(line))),
        }
    }

    fn record(&mut self, fields: &[String], line: u64) -> Reading {
        if let Some(chosen) = &self.missing {
            return Err(ReadError::malformed(format!(
                "there is no column `{chosen}`; the columns are {:.200}",
                self.names.join(", ")
            )));
        }
        if fields.len() > self.names.len() {
            return Err(ReadError::malformed(format!(
                "this row has {} fields, but the header has {}",
                fields.len(),
                self.names.len()
            )));
        }
        let column = self.column.map_or_else(|| self.choose(fields), Ok)?;
        self.column = Some(column);
        let value = fields.get(column).map_or("", |value| value.trim());
        let record = puzzle(value).unwrap_or_else(|| {
            Err(ReadError::malformed(format!("{:?} is not a puzzle", format!("{value:.30}"))))
        });
        let mut record = accidents::check_padded_number(value)
            .and(record)
            .map_err(|error| error.within(&format!("column `{:.40}`", self.names[column])))?;
        if let Some(drill) = self.drill(&record.puzzle, fields) {
            record.puzzle = drill;
        }
        if self.kinds.is_empty() {
            self.kinds = self.names.iter().map(|name| FieldKind::of(name)).collect();
            self.above = vec![String::new(); self.names.len()];
        }
        for index in (0..self.names.len()).filter(|&index| index != column) {
            let name = &self.names[index];
            let value = fields.get(index).cloned().unwrap_or_default();
            if self.kinds[index] != FieldKind::Other {
                if value.trim() != DITTO {
                    self.above[index].clone_from(&value);
                }
                record = record.judged(self.kinds[index].judge(name, &self.above[index]))?;
            }
            record = record.with_column(name.clone(), value);
        }
        Ok(record.shaped(Format::Csv).on_line(line))
    }

    /// The position in the column `drill`, where `generate` keeps a puzzle's entries and marks.
    fn drill(&self, start: &Puzzle, fields: &[String]) -> Option<Puzzle> {
        let column = self.names.iter().position(|name| name.eq_ignore_ascii_case("drill"))?;
        let drill = puzzle(fields.get(column)?.trim())?.ok().map(Record::into_puzzle);
        drill.filter(|drill| drill.givens() == start.givens())
    }

    /// The column that is named like a puzzle's and holds one; failing that, the only one that does.
    fn choose(&self, fields: &[String]) -> Result<usize, ReadError> {
        let rank = |(index, field): (usize, &String)| {
            let is_full = puzzle(field)?.is_ok_and(|record| record.puzzle.grid().is_full());
            let name = &self.names[index];
            (!names::is_solution(name)).then(|| {
                ((!names::is_surely_puzzle(name), !names::is_puzzle(name), is_full), index)
            })
        };
        let mut ranked: Vec<_> = fields.iter().enumerate().filter_map(rank).collect();
        ranked.compact_sort();
        match ranked[..] {
            [(best, first), (next, second), ..] if best == next => {
                let [first, second] = [first, second].map(|index| &self.names[index]);
                Err(ReadError::malformed(format!(
                    "the columns `{first:.40}` and `{second:.40}` both hold puzzles; choose one with --column"
                )))
            }
            [(_, index), ..] => Ok(index),
            [] => Err(ReadError::malformed("no column of this row holds a puzzle")),
        }
    }
}

fn is_named(name: &str, wanted: &str) -> bool {
    let [name, wanted] =
        [name, wanted].map(|text| text.trim().chars().flat_map(char::to_lowercase));
    name.eq(wanted)
}

/// `None` if the field is nothing like a puzzle.
fn puzzle(field: &str) -> Option<Reading> {
    match field.as_bytes().try_into().ok().and_then(symbols::plain_grid) {
        Some(grid) => Some(Ok(Record::new(grid, Format::Csv, 1))),
        None => notation::in_field(field),
    }
}
