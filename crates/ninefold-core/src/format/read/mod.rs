//! Reads puzzles from text, telling the format from its shape. `docs/formats.md` has the rules.
//!
//! `pipeline` lists the stages that the text goes through. A format that announces itself is a file
//! in `notation`, which the stages ask about each line, field and document.

mod accidents;
mod alphabets;
mod binary;
mod classify;
mod containers;
mod error;
mod fields;
mod group;
pub mod lines;
mod names;
mod notation;
mod one_line;
mod pipeline;
mod record;
mod records;
mod regions;
mod rule_names;
mod saved;
mod source;
mod stage;
mod statement;
mod symbols;
mod syntax;
mod titles;

use std::io::Read;
use std::str::FromStr;

pub use error::{ReadError, ReadErrorKind};
use pipeline::Pipeline;
pub use record::Record;
pub use source::Place;
use source::{Next, Source, Stop};

use super::Format;
use crate::model::Puzzle;
use crate::rules::Rule;

type Reading = Result<Record, ReadError>;

/// Reads a file that is no text, given its first bytes, the rest of it and the user's rules. It returns
/// `None` for a kind of file that it does not know.
pub type BinaryReader = fn(&[u8], &mut dyn Read, &[Rule]) -> Option<Result<Puzzle, ReadError>>;

/// Streams the puzzles of a text in any known format, in bounded memory. Users know it as
/// `ninefold::Reader`, which adds pictures and has the full account of each method.
pub struct TextReader<R> {
    source: Source<R>,
    options: Options,
    pipeline: Pipeline,
    binary_reader: Option<BinaryReader>,
}

/// What the user has said about an input.
#[derive(Clone, Default)]
struct Options {
    format: Option<Format>,
    column: Option<String>,
    /// Words that name a variant mean nothing.
    is_classic: bool,
    /// For every puzzle, besides its own.
    rules: Vec<Rule>,
}

impl<R: Read> TextReader<R> {
    /// Reads UTF-8, Windows-1252 or, after a byte-order mark, UTF-16.
    pub fn new(input: R) -> TextReader<R> {
        let options = Options::default();
        TextReader {
            source: Source::new(input),
            pipeline: Pipeline::new(&options),
            options,
            binary_reader: None,
        }
    }

    /// Hands a file that is no text to this function.
    #[must_use]
    pub fn binary_files(self, read: BinaryReader) -> TextReader<R> {
        TextReader { binary_reader: Some(read), ..self }
    }

    fn with_options(mut self, change: impl FnOnce(&mut Options)) -> TextReader<R> {
        change(&mut self.options);
        self.pipeline = Pipeline::new(&self.options);
        self
    }

    /// Makes a record of any other shape an error. The drawn grids count as one shape.
    #[must_use]
    pub fn format(self, format: Format) -> TextReader<R> {
        self.with_options(|options| options.format = Some(format))
    }

    /// Takes the puzzles of a table from the column with this name, or this number counted from 1.
    #[must_use]
    pub fn column(self, column: &str) -> TextReader<R> {
        self.with_options(|options| options.column = Some(column.to_owned()))
    }

    /// Says that the words of a title, a comment or a field name no rule.
    #[must_use]
    pub fn classic(self, is_classic: bool) -> TextReader<R> {
        self.with_options(|options| options.is_classic = is_classic)
    }

    /// Adds these rules to those of each puzzle.
    #[must_use]
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> TextReader<R> {
        self.with_options(|options| options.rules = rules.into_iter().collect())
    }

    /// The record of an input that must hold exactly one.
    pub fn only(mut self) -> Result<Record, ReadError> {
        let first = self.next().unwrap_or_else(|| Err(ReadError::no_puzzle()))?;
        let Some(second) = self.next().transpose()? else { return Ok(first) };
        Err(ReadError::malformed("a second puzzle starts here, but one was expected")
            .on_line(second.line))
    }

    /// Up to `most` records: those that have arrived, waiting only for the first. Empty at the end.
    pub fn next_batch(&mut self, most: usize) -> Vec<Result<Record, ReadError>> {
        self.batch(most, Pauses::EndRecords)
    }

    fn batch(&mut self, most: usize, pauses: Pauses) -> Vec<Reading> {
        let mut batch = Vec::new();
        while batch.len() < most {
            if let Some(reading) = self.pipeline.ready.pop_front() {
                batch.push(reading);
            } else if !self.advance(&mut batch, most, pauses) {
                break;
            }
        }
        batch
    }

    /// Reads on by a run of plain lines or by one other line, or waits for input if the batch is
    /// empty. Returns whether there may be more to take now.
    fn advance(&mut self, batch: &mut Vec<Reading>, most: usize, pauses: Pauses) -> bool {
        if self.source.has_plain_line() && self.pipeline.is_idle() {
            if self.take_plain_lines(batch, most) {
                return true;
            } else if self.source.has_cut_run() {
                return batch.is_empty() && self.wait();
            }
        }
        match self.source.next_line() {
            Next::Piece(piece) => self.pipeline.take(piece),
            Next::End => {
                self.pipeline.finish();
                return !self.pipeline.ready.is_empty();
            }
            Next::Pending => {
                if pauses == Pauses::EndRecords && self.source.has_paused() {
                    self.pipeline.pause();
                }
                return !self.pipeline.ready.is_empty() || batch.is_empty() && self.wait();
            }
        }
        true
    }

    /// Lines of 81 cells skip the pipeline. Returns whether anything has come of it.
    fn take_plain_lines(&mut self, batch: &mut Vec<Reading>, most: usize) -> bool {
        self.pipeline.release();
        if !self.pipeline.ready.is_empty() {
            return true;
        }
        let before = batch.len();
        batch.reserve(most.min(4096).saturating_sub(before) + 1);
        self.source.take_plain_lines(most - before, batch);
        batch.len() > before
    }

    /// Always true, since even a failure is something to take.
    fn wait(&mut self) -> bool {
        match self.source.fill() {
            Ok(()) => {}
            Err(Stop::Failure(error)) => self.pipeline.take_record(Err(error)),
            Err(Stop::Binary(start)) => {
                let reading = self.read_binary(&start);
                self.pipeline.take_record(reading);
            }
        }
        true
    }

    #[cold]
    fn read_binary(&mut self, start: &[u8]) -> Reading {
        let puzzle = self
            .binary_reader
            .and_then(|read| read(start, &mut self.source.rest(), &self.options.rules))
            .unwrap_or_else(|| Err(binary::refusal(start)))?;
        if puzzle.rules().is_classic() {
            Ok(Record::on_one_line(puzzle, 1))
        } else {
            Ok(Record::new(puzzle, Format::Rules, 1))
        }
    }
}

/// What it means when the input stops for a while at the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pauses {
    EndRecords,
    MeanNothing,
}

impl<R: Read> Iterator for TextReader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Plain lines are quicker to read by the run.
        const RUN: usize = 256;
        if self.pipeline.ready.is_empty() {
            let most = if self.source.has_plain_line() { RUN } else { 1 };
            let mut batch = self.batch(most, Pauses::MeanNothing);
            batch.extend(self.pipeline.ready.drain(..));
            self.pipeline.ready = batch.into();
        }
        self.pipeline.ready.pop_front()
    }
}

/// Reads text that holds exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Puzzle, ReadError> {
        if let Some(grid) =
            text.trim_ascii_end().as_bytes().try_into().ok().and_then(symbols::plain_grid)
        {
            return Ok(Puzzle::new(grid));
        }
        TextReader::new(text.as_bytes()).only().map(Record::into_puzzle)
    }
}
