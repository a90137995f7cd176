//! Turns one batch's results into output.

mod failures;
mod remarks;

use std::sync::Arc;

use ninefold::front_ends::{Envelope, line_of, rules_field, solution_text};
use ninefold::{Document, Format, Grid, Puzzle, Record, Rules};
use serde_json::Map;

use super::layout::Layout;
use super::messages::Message;
use super::writer::{Chunk, Writer};
use super::{Batch, Exit, inert};
use crate::options::Target;

/// Output beyond this goes out before its batch is done.
const LARGEST_CHUNK: usize = 1 << 20;
const MOST_PICTURES: usize = 64;

pub struct Answers<'a> {
    layout: &'a Layout,
    writer: &'a Writer,
    source: Arc<str>,
    chunk: Chunk,
}

impl<'a> Answers<'a> {
    pub(super) fn new(layout: &'a Layout, writer: &'a Writer) -> Answers<'a> {
        Answers { layout, writer, source: "".into(), chunk: Chunk::default() }
    }

    pub(super) fn begin(&mut self, batch: &Batch) {
        self.source = batch.source.clone();
        self.chunk.begin(batch);
        if let Some(error) = &batch.failure {
            self.say(Exit::Unreadable, Message::error(format!("{}: {error}", self.source)));
        }
        if let Some(notice) = &batch.notice {
            self.note(notice);
        }
    }

    pub(super) fn end(&mut self) {
        self.writer.deliver(&mut self.chunk);
    }

    pub fn target(&self) -> Target {
        self.layout.target
    }

    /// Whether the output has closed, so that further work is wasted.
    pub fn is_abandoned(&self) -> bool {
        self.writer.is_abandoned()
    }

    /// Calls `answer` for each readable record, and reports the others in their places.
    pub fn each(&mut self, batch: &Batch, mut answer: impl FnMut(&mut Self, &Record)) {
        for record in &batch.records {
            match record {
                Ok(record) => {
                    if let Some(warning) = record.warning() {
                        self.warn(record, warning);
                    }
                    // A record with several answers may be refused for each, and counts once.
                    let least = self.chunk.unrefused.saturating_sub(1);
                    answer(self, record);
                    self.chunk.unrefused = self.chunk.unrefused.max(least);
                }
                Err(error) => self.unreadable(error),
            }
        }
    }

    /// As `each`, with the results of a batch call on `batch.puzzles()`.
    pub fn each_with<T>(
        &mut self,
        batch: &Batch,
        results: &[T],
        mut answer: impl FnMut(&mut Self, &Record, &T),
    ) {
        let mut results = results.iter();
        self.each(batch, |answers, record| {
            answer(answers, record, results.next().expect("a result for each puzzle"))
        });
    }

    /// Sets the next records apart from those before, where the format does not already.
    pub fn start_group(&mut self) {
        if matches!(
            self.target(),
            Target::Format(
                Format::Line | Format::Sukaku | Format::Hodoku | Format::Iss | Format::FPuzzles
            )
        ) {
            self.chunk.separate("\n");
        }
    }

    /// A puzzle, further fields and then any rules, separated by tabs.
    #[inline]
    pub fn line(&mut self, givens: &Grid, fields: &[&str]) {
        if givens.rules().iter().len() == 0 {
            self.line_without_rules(givens, fields);
        } else {
            let rules = rules_field(givens.rules());
            self.line_without_rules(givens, &[fields, &[&rules]].concat());
        }
    }

    /// For a solution, which is an answer and no puzzle.
    #[inline]
    pub fn line_without_rules(&mut self, grid: &Grid, fields: &[&str]) {
        let bytes = self.start_record();
        match line_of(grid) {
            Some(line) => bytes.extend_from_slice(&line),
            None => bytes.extend_from_slice(grid.to_string().as_bytes()),
        }
        for field in fields {
            bytes.push(b'\t');
            bytes.extend_from_slice(field.as_bytes());
        }
        bytes.push(b'\n');
    }

    pub fn text(&mut self, text: &str) {
        let bytes = self.start_record();
        bytes.extend_from_slice(text.as_bytes());
        bytes.push(b'\n');
    }

    /// Bytes that are set apart from nothing.
    pub fn raw(&mut self, bytes: &[u8]) {
        self.chunk.bytes.extend_from_slice(bytes);
    }

    /// A result: its filled cells and, where the format has a place for them, its marks.
    pub fn position(&mut self, record: &Record, position: &Puzzle) {
        match self.target() {
            Target::Text | Target::Svg | Target::Html | Target::Pdf | Target::Png => {
                self.document(record, Document::position(position))
            }
            Target::Format(format) if !has_room(format, position.rules()) => {
                self.in_another_format(record, position)
            }
            // A list of cells has no place for rules, which only a solution can do without.
            Target::Format(Format::Cells)
                if !position.grid().is_full() && !position.rules().is_classic() =>
            {
                self.in_another_format(record, position)
            }
            Target::Format(format) => {
                let text = if format.keeps_marks() {
                    position.to_text(format)
                } else if position.grid().is_full() {
                    solution_text(position.grid(), format)
                } else {
                    Puzzle::new(position.grid().clone()).to_text(format)
                };
                // The layout ends each cell list, as only it knows which is the last.
                match text.strip_suffix("-2").filter(|_| format == Format::Cells) {
                    Some(cells) => self.start_record().extend_from_slice(cells.as_bytes()),
                    None => self.text(&text),
                }
            }
        }
    }

    /// A position with all its candidates. A grid that the format has no room for is drawn, unless
    /// the user named that format.
    pub fn marks(&mut self, record: &Record, position: &Puzzle) {
        let drawn = || Document::position(position).with_candidates();
        match self.target() {
            Target::Format(format) if has_room(format, position.rules()) => {
                self.position(record, position)
            }
            Target::Format(_) if self.layout.is_named => self.in_another_format(record, position),
            Target::Format(_) => self.text(&drawn().to_text(&self.layout.text_style)),
            _ => self.document(record, drawn()),
        }
    }

    /// For a puzzle that the output's format cannot hold: an error if the user named that format, and
    /// otherwise the format `rules`, between empty lines.
    pub fn in_another_format(&mut self, record: &Record, position: &Puzzle) {
        let Target::Format(format) = self.target() else { return };
        match format.check(position.rules()) {
            Err(error) if self.layout.is_named || format == Format::Csv => {
                self.unusable(record, error)
            }
            _ => {
                let (text, gap) = (
                    Puzzle::new(position.grid().clone()).to_text(Format::Rules),
                    if self.layout.separator().is_empty() { "\n" } else { "" },
                );
                self.text(&format!("{gap}{text}{gap}"));
            }
        }
    }

    pub fn document(&mut self, record: &Record, document: Document) {
        let document = match record.title() {
            Some(title) => document.title(title),
            None => document,
        };
        match self.target() {
            Target::Text => self.text(&document.to_text(&self.layout.text_style)),
            _ => self.picture(if self.layout.is_plain { document.plain() } else { document }),
        }
    }

    fn picture(&mut self, document: Document) {
        if !self.layout.is_numbered {
            return self.chunk.document.append(document);
        }
        let painter = self.layout.painter;
        let warn =
            |text: String| self.say(Exit::Answered, Message::warning(text.clone(), Some(text)));
        match painter.paint(document, warn) {
            Ok(picture) => self.chunk.pictures.push(Some(picture)),
            Err(error) => self.abandon(error.to_string()),
        }
        if self.chunk.pictures.len() >= MOST_PICTURES {
            self.writer.deliver_part(&mut self.chunk);
        }
    }

    pub fn json_or_document(
        &mut self,
        record: &Record,
        json: impl FnOnce() -> String,
        document: impl FnOnce() -> Document,
    ) {
        match self.target() {
            Target::Format(_) => self.json(record, Envelope::reopened(json())),
            _ => self.document(record, document()),
        }
    }

    /// A CSV row: the puzzle, the job's values, and the input's other columns.
    pub fn row(&mut self, record: &Record, values: &[impl AsRef<str>]) {
        let mut unused: Vec<_> = record.columns().collect();
        let carried: Vec<&str> = (self.layout.carried_columns.iter())
            .map(|wanted| {
                unused
                    .iter()
                    .position(|(name, _)| name == wanted)
                    .map_or("", |at| unused.remove(at).1)
            })
            .collect();
        // With rules, that is a JSON record.
        let puzzle = Puzzle::new(record.puzzle().givens().clone()).to_string();
        let own = [puzzle.as_str()].into_iter().chain(values.iter().map(AsRef::as_ref));
        let row = self.layout.row(own.chain(carried).collect());
        self.start_record().extend(row);
        if let Some((name, _)) = unused.iter().find(|(_, value)| !value.is_empty()) {
            self.warn_once(record, format_args!("the column `{name}` is left out, since the first record has none; JSON keeps it"));
        }
    }

    /// A JSON record, to which the input's other columns are added.
    pub fn json(&mut self, record: &Record, mut object: Envelope) {
        let mut columns = Map::new();
        for (name, value) in record.columns() {
            let mut name = name.to_owned();
            while columns.contains_key(&name) {
                name.push('_');
            }
            columns.insert(name, value.into());
        }
        if !columns.is_empty() {
            object = object.field("columns", columns);
        }
        self.text(&inert::json(&object.finish()));
    }

    /// No record at all is the answer, so an older output file must not stay.
    pub fn write_even_if_empty(&mut self) {
        self.chunk.may_be_empty = true;
    }

    pub fn abandon(&self, reason: String) {
        self.writer.abandon(reason);
    }

    #[inline]
    fn start_record(&mut self) -> &mut Vec<u8> {
        if self.chunk.bytes.len() > LARGEST_CHUNK {
            self.writer.deliver_part(&mut self.chunk);
        }
        self.chunk.separate(self.layout.separator());
        &mut self.chunk.bytes
    }
}

/// Whether a format has room for a grid of this size. One that writes rules must hold them all.
fn has_room(format: Format, rules: &Rules) -> bool {
    match format {
        Format::Iss | Format::FPuzzles => format.check(rules).is_ok(),
        _ => Rules::new(rules.size()).is_ok_and(|plain| format.check(&plain).is_ok()),
    }
}
