//! Gives each record its title and the user's rules, and refuses it if words speak of a rule that it
//! still lacks.
//!
//! A heading that names a variant covers the records below it, up to the next heading that has as
//! many lines as its own:
//!
//! ```text
//! Sudoku X        covers both grids, since "Grid 02" is one line and this heading is two
//! Grid 01
//! ...
//! Grid 02
//! ...
//! ```

use super::line::Words;
use super::options::Options;
use super::record::is_drawn;
use super::rule_names::{self, Doubt, MOST_DOUBTS};
use super::stage::{Part, Stage};
use super::{ReadError, Reading, Record, judging};
use crate::format::Format;

pub(super) struct Titles {
    options: Options,
    /// The title of the next record.
    title: Option<String>,
    /// How many lines of words have come since the last record.
    heading_lines: usize,
    /// Whether any of those lines names a variant, and has no label.
    has_unlabelled_doubts: bool,
    section: Option<Section>,
}

/// The records under a heading that names a variant.
struct Section {
    doubts: Vec<Doubt>,
    /// How many lines its heading has, from the one that names the variant.
    heading_lines: usize,
    has_records: bool,
    /// The size of its first puzzle. A puzzle of another size ends the section.
    size: Option<usize>,
}

impl Stage for Titles {
    fn take(&mut self, part: Part, out: &mut Vec<Part>) {
        match part {
            Part::Line(line) => {
                if let Some(words) = line.words() {
                    self.add_heading(words, line.is_labelled());
                }
            }
            Part::Record(reading) => out.push(Part::Record(self.finish(reading))),
            Part::Pause | Part::End => {}
        }
    }

    fn is_idle(&self) -> bool {
        self.title.is_none()
            && self.section.is_none()
            && self.options.rules.is_empty()
            && self.options.format.is_none_or(|format| format == Format::Line)
    }
}

impl Titles {
    pub fn new(options: Options) -> Titles {
        Titles {
            options,
            title: None,
            heading_lines: 0,
            has_unlabelled_doubts: false,
            section: None,
        }
    }

    /// The puzzle itself holds the words of a line that `is_labelled`, such as `author: Ann`.
    fn add_heading(&mut self, words: &Words, is_labelled: bool) {
        if !is_labelled {
            self.title = Some(words.title.clone());
            self.has_unlabelled_doubts |= !words.doubts.is_empty();
        }
        self.heading_lines += 1;
        if self.options.is_classic {
            return;
        }
        let doubts = Doubt::all_said_by(&words.doubts, "its title");
        if let Some(section) = self.section.as_mut().filter(|section| !section.has_records) {
            section.heading_lines += 1;
            section.doubts.extend(doubts);
            section.doubts.truncate(MOST_DOUBTS);
        } else if !words.doubts.is_empty() {
            self.section =
                Some(Section { doubts, heading_lines: 1, has_records: false, size: None });
        } else if self.section.is_some() && rule_names::says_classic(&words.title) {
            self.section = None;
        }
    }

    fn finish(&mut self, reading: Reading) -> Reading {
        let title = self.title.take();
        self.update_section(reading.as_ref().ok());
        let mut record = reading?;
        let line = record.line;
        let mut doubts = record.take_doubts();
        // The title of a link is weighed when the link is judged.
        if let Some(own_title) = record.heading().filter(|_| !record.has_sheet()) {
            doubts.extend(Doubt::all_said_by(&rule_names::doubts_in(own_title), "its title"));
        }
        self.check_format(record.with_title(title))
            .and_then(|record| self.check_doubts(record, &doubts))
            .map_err(|error| error.on_line(line))
    }

    /// Ends the section if this record is past it, and otherwise counts the record in.
    fn update_section(&mut self, record: Option<&Record>) {
        // A line such as `rules: complete` says that the labelled words above it name no further rule.
        let has_unlabelled_doubts = std::mem::take(&mut self.has_unlabelled_doubts);
        if !has_unlabelled_doubts && record.is_some_and(Record::accounts_for_words) {
            self.section.take_if(|section| !section.has_records);
        }
        let has_own_title =
            record.is_some_and(|record| record.title().is_some() && record.format != Format::Csv);
        let heading_lines = std::mem::take(&mut self.heading_lines).max(has_own_title.into());
        let size = record.map(|record| record.puzzle.rules().size());
        self.section.take_if(|section| {
            let has_other_size = section.size.zip(size).is_some_and(|(first, own)| first != own);
            section.has_records && (heading_lines >= section.heading_lines || has_other_size)
        });
        if let Some(section) = &mut self.section {
            section.has_records = true;
            section.size = section.size.or(size);
        }
    }

    /// Settles the record with its own doubts and those of its section, or leaves that to a `Judge`.
    fn check_doubts(&self, record: Record, doubts: &[Doubt]) -> Reading {
        let covering = self.section.iter().flat_map(|section| &section.doubts);
        let doubts = covering.chain(doubts);
        if self.options.defers_judging && record.has_sheet() {
            return Ok(record.with_doubts(doubts.cloned()));
        }
        settle(record, doubts, &self.options)
    }

    /// Refuses a record in another format than the user asked for.
    fn check_format(&self, record: Record) -> Reading {
        let Some(expected) = self.options.format else { return Ok(record) };
        let found = record.format;
        if expected == found || (is_drawn(expected) && is_drawn(found)) {
            Ok(record.with_format(expected))
        } else if may_be_read_as(expected, found) {
            Ok(record)
        } else {
            let reason = format!("this record is in the format `{found}`, not `{expected}`");
            Err(ReadError::malformed(reason))
        }
    }
}

/// Adds the user's rules, has a link judged, and refuses the record unless its rules then answer every doubt.
pub(super) fn settle<'a>(
    mut record: Record,
    mut doubts: impl Iterator<Item = &'a Doubt>,
    options: &Options,
) -> Reading {
    // These notations have a place for every rule that their program knows, so a title such as
    // "Dark Knight" need not name one.
    let is_self_contained = !record.puzzle.rules().is_plain()
        && matches!(record.format, Format::Iss | Format::FPuzzles);
    if !options.rules.is_empty() {
        record = record.with_rules(options.rules.clone())?;
    }
    record = judging::judge(record, options)?;
    let open_doubt = doubts.find(|doubt| !doubt.is_answered_by(&record.puzzle));
    match open_doubt.filter(|_| !options.is_classic).map(Doubt::evidence) {
        Some(evidence) if is_self_contained => {
            Ok(record.leaving_unread([format!("words that name a variant ({evidence})")]))
        }
        Some(evidence) => Err(ReadError::named_variant(evidence)),
        None => Ok(warn_if_no_boxes(record)),
    }
}

/// Whether a puzzle that was written in one format can come out of the reader marked as another. A
/// classic puzzle in the format `rules`, for one, is just a grid.
fn may_be_read_as(written: Format, found: Format) -> bool {
    use Format::*;
    matches!(
        (written, found),
        (Rules, Line | Grid | Spaced | Boxed)
            | (Csv, Line | Spaced)
            | (Line, Csv)
            | (Hodoku, Line)
            | (FPuzzles, Line | Hodoku)
    )
}

/// A size such as 5 has no boxes, which may surprise someone who meant a jigsaw.
fn warn_if_no_boxes(record: Record) -> Record {
    let rules = record.puzzle.rules();
    if !rules.is_plain() || !rules.layout().blocks().is_empty() || record.format == Format::Json {
        return record;
    }
    let size = rules.size();
    record.with_warning(format!("a {size}x{size} has no boxes, so only its rows and columns count"))
}
