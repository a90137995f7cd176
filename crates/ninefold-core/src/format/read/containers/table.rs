//! Data sets: a header, and a puzzle in one column of each row.

use std::cmp::Reverse;
use std::sync::Arc;

use ninefold_base::CompactSort;
use ninefold_syntax::csv::{DELIMITERS, Splitter};

use crate::format::Format;
use crate::format::read::fields::FieldKind;
use crate::format::read::parser::Parser;
use crate::format::read::{ReadError, Reading, Record, accidents, classic_grid, field_names};
use crate::model::Puzzle;

/// A field with nothing but this sign means "the same as above".
const DITTO: &str = "\"";

pub(super) struct Table {
    splitter: Splitter,
    parser: Parser,
    names: Vec<Arc<str>>,
    /// What each column holds. It is empty until a row is read, since most headers turn out to be titles.
    kinds: Vec<FieldKind>,
    /// The last value of each column that can speak of rules, for a ditto mark to repeat.
    values_above: Vec<String>,
    puzzle_column: PuzzleColumn,
}

enum PuzzleColumn {
    /// The first row that has a puzzle will show it.
    Unknown,
    Known(usize),
    /// The user chose this column, and the header lacks it.
    Missing(String),
}

/// What a line under a header turns out to be.
pub(super) enum Row {
    Record(Reading),
    /// An empty row, or the header again.
    Skipped,
    /// A quoted field goes on in the next line.
    Unfinished,
    /// The line is not part of the table.
    Outside,
}

/// How unlikely a column that holds a grid is to be the puzzles' column. The lowest is chosen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    lacks_sure_name: bool,
    lacks_likely_name: bool,
    is_full_grid: bool,
}

impl Table {
    /// The table that a line heads, if its names alone show that it is a header. `chosen` is the
    /// user's choice of the puzzles' column.
    pub fn with_header(header: &str, chosen: Option<&str>, parser: Parser) -> Option<Table> {
        let is_known = |name: &Arc<str>| {
            field_names::is_surely_puzzle(name)
                || chosen.is_some_and(|chosen| is_named(name, chosen))
        };
        Table::candidates(header, chosen, parser).find(|table| table.names.iter().any(is_known))
    }

    /// The table that a line heads, if the row below it has as many fields and a puzzle among them.
    pub fn with_header_and_row(
        header: &str,
        row: &str,
        chosen: Option<&str>,
        parser: Parser,
    ) -> Option<Table> {
        // A title's commas have spaces after them.
        if header.contains(", ") && !row.contains(", ") {
            return None;
        }
        Table::candidates(header, chosen, parser).find_map(|mut table| {
            let fields = table.fields(row)?;
            table.is_whole_row(&fields).then_some(table)
        })
    }

    /// The table that this row starts, if the user chose a column by its number.
    pub fn without_header(row: &str, chosen: &str, parser: Parser) -> Option<Table> {
        chosen.parse::<usize>().ok()?;
        let mut table = Table::candidates(row, Some(chosen), parser).next()?;
        table.names =
            (1..=table.names.len()).map(|number| format!("column {number}").into()).collect();
        Some(table)
    }

    /// A table for each delimiter that splits the header, from the commonest delimiter down.
    fn candidates(
        header: &str,
        chosen: Option<&str>,
        parser: Parser,
    ) -> impl Iterator<Item = Table> {
        let mut delimiters = DELIMITERS;
        delimiters.compact_sort_by_key(|&delimiter| Reverse(header.matches(delimiter).count()));
        let present = delimiters.into_iter().filter(|&delimiter| header.contains(delimiter));
        present.filter_map(move |delimiter| Table::new(header, delimiter, chosen, parser))
    }

    /// `None` unless the header has at least two fields.
    fn new(header: &str, delimiter: char, chosen: Option<&str>, parser: Parser) -> Option<Table> {
        let mut table = Table {
            splitter: Splitter::new(delimiter),
            parser,
            names: Vec::new(),
            kinds: Vec::new(),
            values_above: Vec::new(),
            puzzle_column: PuzzleColumn::Unknown,
        };
        table.names = table.fields(header)?.iter().map(|name| name.trim().into()).collect();
        if let Some(chosen) = chosen {
            table.puzzle_column = table.chosen_column(chosen);
        }
        (table.names.len() >= 2).then_some(table)
    }

    /// The column with this name or, failing that, with this number.
    fn chosen_column(&self, chosen: &str) -> PuzzleColumn {
        if let Some(index) = self.names.iter().position(|name| is_named(name, chosen)) {
            return PuzzleColumn::Known(index);
        }
        match chosen.parse() {
            Ok(number) if (1..=self.names.len()).contains(&number) => {
                PuzzleColumn::Known(number - 1)
            }
            _ => PuzzleColumn::Missing(chosen.to_owned()),
        }
    }

    /// The fields of a row, without the empty ones past the header's. `None` if the row ends inside
    /// a quoted field.
    fn fields(&mut self, row: &str) -> Option<Vec<String>> {
        if let Some(fields) = self.fields_with_dittos(row) {
            return Some(fields);
        }
        let mut fields = self.splitter.split(row)?;
        while fields.len() > self.names.len() && fields.last().is_some_and(|last| is_empty(last)) {
            fields.pop();
        }
        Some(fields)
    }

    /// The fields of a whole row whose only quotes are ditto marks, which open nothing.
    fn fields_with_dittos(&self, row: &str) -> Option<Vec<String>> {
        if !row.contains('"') {
            return None;
        }
        let fields = Vec::from_iter(row.split(self.splitter.delimiter()).map(String::from));
        let has_no_quote = |field: &String| field.trim() == DITTO || !field.contains(DITTO);
        (fields.iter().all(has_no_quote) && self.is_whole_row(&fields)).then_some(fields)
    }

    /// Whether a line can only be a row of its own, and not the rest of a quoted field.
    pub fn is_row(&mut self, text: &str) -> bool {
        if text.contains('"') {
            return self.fields_with_dittos(text).is_some();
        }
        self.fields(text).is_some_and(|fields| self.is_whole_row(&fields))
    }

    fn is_whole_row(&self, fields: &[String]) -> bool {
        fields.len() == self.names.len() && self.has_puzzle(fields)
    }

    fn has_puzzle(&self, fields: &[String]) -> bool {
        fields.iter().any(|field| self.puzzle(field).is_some())
    }

    /// `None` if the field is nothing like a puzzle.
    fn puzzle(&self, field: &str) -> Option<Reading> {
        match classic_grid::of_plain_text(field) {
            Some(grid) => Some(Ok(Record::new(grid, Format::Csv, 1))),
            None => self.parser.field(field),
        }
    }

    /// Reads the text of a row, which starts on this line.
    pub fn read_row(&mut self, text: &str, line: u64) -> Row {
        if is_empty(text) {
            return Row::Skipped;
        }
        let Some(fields) = self.fields(text) else { return Row::Unfinished };
        let fits_header = fields.len() == self.names.len();
        let repeats_header = fits_header
            && fields.iter().zip(&self.names).all(|(field, name)| is_named(name, field));
        if repeats_header || fields.iter().all(|field| is_empty(field)) {
            return Row::Skipped;
        }
        if text.trim_start().starts_with('#') && !fits_header {
            return Row::Outside;
        }
        match self.record(&fields) {
            Ok(record) => Row::Record(Ok(record.on_line(line))),
            Err(_) if self.is_outside(&fields) => Row::Outside,
            Err(error) => Row::Record(Err(error.moved_to(line))),
        }
    }

    /// Whether a row that gave no record is something else than a bad row, such as a remark or the
    /// header of another table.
    fn is_outside(&self, fields: &[String]) -> bool {
        let written = fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty());
        let is_remark =
            matches!(Vec::from_iter(written)[..], [only] if only.contains(char::is_whitespace));
        let is_header = fields.iter().any(|field| field_names::is_surely_puzzle(field));
        let is_unlike_a_row = fields.len() != self.names.len() || is_remark || is_header;
        is_unlike_a_row && (fields.len() == 1 || !self.has_puzzle(fields))
    }

    fn record(&mut self, fields: &[String]) -> Reading {
        let column = self.find_puzzle_column(fields)?;
        let value = fields.get(column).map_or("", |value| value.trim());
        let mut record = self
            .required_puzzle(value)
            .map_err(|error| error.within(&format!("column `{:.40}`", self.names[column])))?;
        if let Some(drill) = self.drill(&record.puzzle, fields) {
            record.puzzle = drill;
        }
        Ok(self.add_other_columns(record, fields, column)?.with_format(Format::Csv))
    }

    /// The first row that holds a puzzle fixes the column for all the rows after it.
    fn find_puzzle_column(&mut self, fields: &[String]) -> Result<usize, ReadError> {
        let column = match &self.puzzle_column {
            PuzzleColumn::Missing(chosen) => {
                let names = self.names.join(", ");
                let reason = format!("there is no column `{chosen}`; the columns are {names:.200}");
                let columns = Vec::from_iter(self.names.iter().map(ToString::to_string));
                return Err(ReadError::malformed(reason).with_columns(&columns));
            }
            _ if fields.len() > self.names.len() => {
                return Err(ReadError::malformed(format!(
                    "this row has {} fields, but the header has {}",
                    fields.len(),
                    self.names.len()
                )));
            }
            PuzzleColumn::Known(column) => *column,
            PuzzleColumn::Unknown => self.likeliest_column(fields)?,
        };
        self.puzzle_column = PuzzleColumn::Known(column);
        Ok(column)
    }

    fn likeliest_column(&self, fields: &[String]) -> Result<usize, ReadError> {
        let mut ranked = Vec::new();
        for (index, (name, field)) in self.names.iter().zip(fields).enumerate() {
            if let Some(reading) = self.puzzle(field)
                && !field_names::is_solution(name)
            {
                let rank = Rank {
                    lacks_sure_name: !field_names::is_surely_puzzle(name),
                    lacks_likely_name: !field_names::is_puzzle(name),
                    is_full_grid: reading.is_ok_and(|record| record.puzzle.grid().is_full()),
                };
                ranked.push((rank, index));
            }
        }
        ranked.compact_sort();
        match ranked[..] {
            [(best, _), (next, _), ..] if best == next => {
                let names = ranked.iter().map(|&(_, index)| self.names[index].to_string());
                Err(ReadError::several_puzzle_columns(&Vec::from_iter(names)))
            }
            [(_, index), ..] => Ok(index),
            [] => Err(ReadError::malformed("no column of this row holds a puzzle")),
        }
    }

    fn required_puzzle(&self, value: &str) -> Reading {
        accidents::check_padded_number(value)?;
        self.puzzle(value).unwrap_or_else(|| {
            let start = format!("{value:.30}");
            Err(ReadError::malformed(format!("{start:?} is not a puzzle")))
        })
    }

    /// The position in the column `drill`, where `generate` keeps a puzzle's entries and marks.
    fn drill(&self, start: &Puzzle, fields: &[String]) -> Option<Puzzle> {
        let column = self.names.iter().position(|name| name.eq_ignore_ascii_case("drill"))?;
        let drill = self.puzzle(fields.get(column)?.trim())?.ok()?.into_puzzle();
        (drill.givens() == start.givens()).then_some(drill)
    }

    /// Gives the record its other fields, and what they say about its rules.
    fn add_other_columns(
        &mut self,
        mut record: Record,
        fields: &[String],
        puzzle_column: usize,
    ) -> Reading {
        if self.kinds.is_empty() {
            self.kinds = self.names.iter().map(|name| FieldKind::of(name)).collect();
            self.values_above = vec![String::new(); self.names.len()];
        }
        for index in (0..self.names.len()).filter(|&index| index != puzzle_column) {
            let name = &self.names[index];
            let kind = self.kinds[index];
            let value = fields.get(index).cloned().unwrap_or_default();
            if kind != FieldKind::Other {
                if value.trim() != DITTO {
                    self.values_above[index].clone_from(&value);
                }
                record = record.with_findings(kind.examine(name, &self.values_above[index]))?;
            }
            record = record.with_column(name.clone(), value);
        }
        Ok(record)
    }
}

fn is_empty(text: &str) -> bool {
    text.trim().is_empty()
}

/// Whether two names are the same, apart from case and the spaces around them.
fn is_named(name: &str, wanted: &str) -> bool {
    let [name, wanted] =
        [name, wanted].map(|text| text.trim().chars().flat_map(char::to_lowercase));
    name.eq(wanted)
}
