//! The records that are ready, each with the title and the rules that the lines around it state.
//!
//! A line that names a variant covers the records below it, up to the next heading that is as long
//! as its own:
//!
//! ```text
//! Sudoku X        covers both grids, since "Grid 02" is one line and this heading is two
//! Grid 01
//! ...
//! Grid 02
//! ...
//! ```
//!
//! It also covers the record above it, if no record follows, or if it touches that one and an empty
//! line parts it from the next. So the last record is held until that is known.

use std::collections::VecDeque;

use super::error::plain_rules;
use super::{ReadError, Reading, Record, rule_names};
use crate::format::Format;
use crate::model::Grid;
use crate::rules::Rule;

#[derive(Default)]
pub(super) struct Output {
    pub expected: Option<Format>,
    /// The user says that words which name a variant mean nothing.
    pub is_classic: bool,
    /// For the puzzles whose text has none.
    pub default_rules: Vec<Rule>,
    /// A line of blanks, which is an empty grid if the input has nothing else.
    pub last_resort: Option<Record>,
    /// For the next record.
    pub title: Option<String>,
    /// The size that the words since the last record give.
    titled_size: Option<usize>,
    ready: VecDeque<Reading>,
    held: Option<Record>,
    /// What the words around the held record say of its rules.
    named: Vec<Named>,
    /// The format of the last record; `Line` after an error.
    last_format: Option<Format>,
    /// How many lines of words stand between the last record and here.
    heading_lines: usize,
    follows_gap: bool,
    rule: Option<RuleLine>,
}

/// Words that speak of a variant.
struct Named {
    evidence: String,
    name: Option<String>,
}

/// A line that names a variant.
#[derive(Default)]
struct RuleLine {
    name: String,
    line: u64,
    /// How many lines of words there are from it to its first record, itself included.
    heading_lines: usize,
    has_records: bool,
    touches_record_above: bool,
    /// Whether a record beside it has been refused, so that it needs no error of its own.
    is_spent: bool,
}

impl Output {
    pub fn pop(&mut self) -> Option<Reading> {
        self.ready.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    pub fn last_format(&self) -> Option<Format> {
        self.last_format
    }

    /// Whether a plain line would be a record with nothing added.
    pub fn is_idle(&self) -> bool {
        self.last_format == Some(Format::Line)
            && self.expected.is_none_or(|format| format == Format::Line)
            && self.title.is_none()
            && self.rule.is_none()
            && self.default_rules.is_empty()
    }

    /// One-line puzzles have come before.
    pub fn follow_lines(&mut self) {
        self.last_format = Some(Format::Line);
    }

    /// Whether the held record may yet be refused.
    pub fn has_doubts(&self) -> bool {
        self.held.is_some() && !self.named.is_empty()
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// No later line will be taken to concern the last record.
    pub fn release(&mut self) {
        if let Some(record) = self.held.take() {
            let reading = self.complete(record);
            self.ready.push_back(reading);
        }
    }

    /// Whether these words could change which records a rule covers.
    pub fn heeds(&self, words: &str) -> bool {
        !self.is_classic && (self.rule.is_some() || rule_names::variant_in_text(words).is_some())
    }

    /// Notes a title or comment. If it is [heeded](Self::heeds), the records above must have come.
    pub fn words(&mut self, words: &str, line: u64) {
        self.heading_lines += 1;
        self.titled_size = rule_names::size_in(words).or(self.titled_size);
        match &mut self.rule {
            Some(rule) if !rule.has_records => rule.heading_lines += 1,
            _ if self.is_classic => {}
            _ => match rule_names::variant_in_text(words) {
                Some(name) => {
                    let touches_record_above = self.heading_lines == 1 && !self.follows_gap;
                    self.rule = Some(RuleLine {
                        name,
                        line,
                        heading_lines: 1,
                        touches_record_above,
                        ..RuleLine::default()
                    });
                }
                None => _ = self.rule.take_if(|_| rule_names::says_classic(words)),
            },
        }
    }

    /// The words on this line have turned out to be a table's header.
    pub fn header(&mut self, line: u64) {
        self.title = None;
        self.rule.take_if(|rule| rule.line == line);
    }

    /// Notes whether the line that has just been read was empty.
    pub fn end_line(&mut self, was_empty: bool) {
        self.follows_gap = was_empty;
        if was_empty && self.rule.as_ref().is_some_and(|rule| rule.touches_record_above) {
            self.refuse_held();
        }
    }

    pub fn push(&mut self, reading: Reading) {
        self.release();
        (self.last_resort, self.titled_size) = (None, None);
        self.last_format = Some(reading.as_ref().map_or(Format::Line, Record::format));
        let title = self.title.take();
        match reading.and_then(|record| self.expect(record.titled(title))) {
            Ok(record) => self.hold(record),
            Err(error) => {
                if let Some(rule) = &mut self.rule {
                    rule.is_spent = true;
                }
                self.ready.push_back(Err(error));
            }
        }
    }

    /// For a reading that is known to be in this format, even if it is an error.
    pub fn push_as(&mut self, format: Format, reading: Reading) {
        self.push(reading);
        self.last_format = Some(format);
    }

    /// For rules with no grid of their own above them. They go with an empty one: of the size that
    /// their title gives, or else one that was written as blanks alone.
    pub fn start_empty_grid(&mut self, line: u64) {
        if let Some(record) = self.last_resort.take() {
            self.push(Ok(record));
        } else if let Some(size) = self.titled_size {
            self.title.take_if(|title| title.to_lowercase().starts_with("size"));
            self.push(
                plain_rules(size)
                    .map(|rules| Record::new(Grid::empty(&rules), Format::Rules, line))
                    .map_err(|error| error.on_line(line)),
            );
        }
    }

    /// The last record, while lines may still add to it.
    pub fn held(&self) -> Option<&Record> {
        self.held.as_ref()
    }

    /// Takes back the last record, to add to it.
    pub fn take_held(&mut self) -> Option<Record> {
        self.held.take()
    }

    /// Gives the last record the rules that stand under it from this line on, or their error.
    pub fn add_rules(&mut self, rules: Result<Vec<Rule>, ReadError>, line: u64) {
        let Some(record) = self.held.take() else { return };
        self.last_format = Some(Format::Rules);
        match rules.and_then(|rules| record.ruled(rules)) {
            Ok(record) => self.held = Some(record),
            Err(error) => self.ready.push_back(Err(error.on_line(line))),
        }
    }

    pub fn follows_gap(&self) -> bool {
        self.follows_gap
    }

    /// Nothing more has arrived, so a rule's line can only concern the record above.
    pub fn pause(&mut self) {
        self.refuse_held();
        self.release();
    }

    pub fn finish(&mut self) {
        if let Some(record) = self.last_resort.take().filter(|_| self.last_format.is_none()) {
            self.push(Ok(record));
        }
        self.pause();
        let unused = self.rule.take().filter(|rule| !rule.has_records && !rule.is_spent);
        match (self.last_format, unused) {
            (None, _) => self.push(Err(ReadError::no_puzzle())),
            (_, Some(rule)) => {
                self.push(Err(ReadError::named_variant(&rule.evidence()).on_line(rule.line)))
            }
            (_, None) => {}
        }
    }

    /// If a rule has been named since the held record.
    fn refuse_held(&mut self) {
        if let Some(rule) = self.rule.as_mut().filter(|rule| !rule.has_records)
            && self.held.is_some()
        {
            rule.is_spent = true;
            self.named.push(Named { evidence: rule.evidence(), name: Some(rule.name.clone()) });
            self.release();
        }
    }

    fn hold(&mut self, mut record: Record) {
        let heading_lines =
            std::mem::take(&mut self.heading_lines).max(record.title().is_some().into());
        self.rule.take_if(|rule| rule.has_records && heading_lines >= rule.heading_lines);
        let own = record.take_named_rule();
        self.named.clear();
        if !self.is_classic {
            let covering = self.rule.as_mut().map(|rule| {
                rule.has_records = true;
                rule.name.clone()
            });
            let titled = covering.or_else(|| rule_names::variant_in_text(record.title()?));
            self.named.extend(titled.map(|name| Named {
                evidence: format!("its title says \"{name}\""),
                name: Some(name),
            }));
            self.named.extend(own.map(|evidence| Named {
                name: evidence.split('"').nth(1).map(String::from),
                evidence,
            }));
        }
        self.held = Some(record);
    }

    /// Once no more rules can follow a record, weighs them against the words around it.
    fn complete(&mut self, record: Record) -> Reading {
        let (rules, line) = (record.puzzle.rules(), record.line);
        if rules.is_plain() && !self.default_rules.is_empty() {
            return record.ruled(self.default_rules.clone()).map_err(|error| error.on_line(line));
        }
        let is_stated = |named: &Named| {
            named.name.as_ref().is_some_and(|name| rule_names::is_among(name, rules))
        };
        match self.named.drain(..).find(|named| !is_stated(named)) {
            // A program's own notation has a place for every rule that the program knows.
            Some(named) if !rules.is_plain() && record.format != Format::Rules => {
                Ok(record
                    .leaving_unread([format!("words that name a variant ({})", named.evidence)]))
            }
            Some(named) => Err(ReadError::named_variant(&named.evidence).on_line(line)),
            None if rules.is_plain()
                && rules.layout().blocks().is_empty()
                && record.format != Format::Json =>
            {
                let warning = format!(
                    "a {0}x{0} has no boxes, so only its rows and columns count",
                    rules.size()
                );
                Ok(record.warned(warning))
            }
            None => Ok(record),
        }
    }

    fn expect(&self, record: Record) -> Reading {
        use Format::*;
        let drawn = |format| matches!(format, Grid | Spaced | Boxed | Marks);
        match (self.expected, record.format) {
            (None, _)
            | (Some(Rules), Line | Grid | Spaced | Boxed)
            | (Some(Csv), Line | Spaced)
            | (Some(Line), Csv)
            | (Some(Hodoku), Line)
            | (Some(FPuzzles), Line | Hodoku) => Ok(record),
            (Some(expected), found) if expected == found || (drawn(expected) && drawn(found)) => {
                Ok(record.shaped(expected))
            }
            (Some(expected), found) => {
                let reason = format!("this record is in the format `{found}`, not `{expected}`");
                Err(ReadError::malformed(reason).on_line(record.line))
            }
        }
    }
}

impl Extend<Reading> for Output {
    fn extend<T: IntoIterator<Item = Reading>>(&mut self, readings: T) {
        readings.into_iter().for_each(|reading| self.push(reading));
    }
}

impl RuleLine {
    fn evidence(&self) -> String {
        format!("line {} says \"{}\"", self.line, self.name)
    }
}
