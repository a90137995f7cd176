//! Draws lines from an input, feeds them to the pipeline, and hands out the records.

use std::io::Read;
use std::str::FromStr;

use ninefold_base::Budget;
use ninefold_syntax::source::{Next, Source, Stop};

use super::deferred::Judge;
use super::interpreter::Interpreter;
use super::options::Options;
use super::pipeline::Pipeline;
use super::{ReadError, ReadErrorKind, Reading, Record, binary, classic_grid, plain_lines};
use crate::format::Format;
use crate::model::Puzzle;
use crate::rules::Rule;

/// How many plain lines the iterator reads at once, since they are quicker to read by the run.
const ITERATOR_RUN: usize = 256;

/// A batch makes room for at most this many records in advance.
const MOST_RESERVED: usize = 4096;

/// Reads a file that is not text, given its first bytes, the rest of it and the user's rules. It returns
/// `None` for a kind of file that it does not know.
pub type BinaryReader = fn(&[u8], &mut dyn Read, &[Rule]) -> Option<Result<Puzzle, ReadError>>;

/// Streams the puzzles of a text in any known format, in bounded memory. Users know it as
/// `ninefold::Reader`, which adds pictures and has the full account of each method.
pub struct TextReader<R> {
    pub(super) source: Source<R>,
    options: Options,
    pub(super) pipeline: Pipeline,
    binary_reader: Option<BinaryReader>,
}

impl<R: Read> TextReader<R> {
    /// Reads UTF-8, Windows-1252 or, after a byte-order mark, UTF-16.
    pub fn new(input: R) -> TextReader<R> {
        let options = Options::default();
        TextReader {
            source: Source::new(input, binary::has_signature),
            pipeline: Pipeline::new(&options),
            options,
            binary_reader: None,
        }
    }

    /// Hands a file that is not text to this function.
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

    /// Hands the drawings and the prose of each link to this function.
    #[must_use]
    pub fn interpreter(self, interpret: Interpreter) -> TextReader<R> {
        self.with_options(|options| options.interpreter = Some(interpret))
    }

    /// Limits the search that judges each link.
    #[must_use]
    pub fn budget(self, budget: Budget) -> TextReader<R> {
        self.with_options(|options| options.budget = budget)
    }

    /// Takes a doubtful link for a puzzle with the rules that were read, and no others.
    #[must_use]
    pub fn as_read(self, is_as_read: bool) -> TextReader<R> {
        self.with_options(|options| options.is_as_read = is_as_read)
    }

    /// Hands out a doubtful link as a puzzle that says what was not read, in place of an error.
    #[must_use]
    pub fn keep_doubtful(self, keeps_doubtful: bool) -> TextReader<R> {
        self.with_options(|options| options.keeps_doubtful = keeps_doubtful)
    }

    /// Hands out each link before it is judged. The caller must pass every record to the [`judge`](Self::judge).
    #[must_use]
    pub fn defer_judging(self) -> TextReader<R> {
        self.with_options(|options| options.defers_judging = true)
    }

    /// What judges a link as this reader would.
    pub fn judge(&self) -> Judge {
        Judge(self.options.clone())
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

    pub(super) fn batch(&mut self, most: usize, pauses: Pauses) -> Vec<Reading> {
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

    /// Reads on by a run of plain lines or by one other line, or waits for input. Returns whether
    /// there may be more to take now.
    fn advance(&mut self, batch: &mut Vec<Reading>, most: usize, pauses: Pauses) -> bool {
        if plain_lines::is_next(&self.source) && self.pipeline.is_idle() {
            if self.take_plain_lines(batch, most) {
                return true;
            } else if plain_lines::awaits_following_line(&self.source) {
                return self.wait_if_empty(batch);
            }
        }
        match self.source.next_line() {
            Next::Piece(piece) => {
                self.pipeline.take(piece);
                true
            }
            Next::End => {
                self.pipeline.finish();
                !self.pipeline.ready.is_empty()
            }
            Next::Pending => {
                if pauses == Pauses::EndRecords && self.source.has_paused() {
                    self.pipeline.pause();
                }
                !self.pipeline.ready.is_empty() || self.wait_if_empty(batch)
            }
        }
    }

    /// Gives out the record that the pipeline holds or, if it has none, a run of plain lines. Returns
    /// whether there is a new record.
    fn take_plain_lines(&mut self, batch: &mut Vec<Reading>, most: usize) -> bool {
        self.pipeline.release();
        if !self.pipeline.ready.is_empty() {
            return true;
        }
        let before = batch.len();
        batch.reserve(most.min(MOST_RESERVED).saturating_sub(before) + 1);
        plain_lines::take(&mut self.source, most - before, batch);
        batch.len() > before
    }

    /// Waits for more input, unless the batch has records to hand over first. Returns whether it
    /// waited. A failure of the input becomes a record.
    fn wait_if_empty(&mut self, batch: &[Reading]) -> bool {
        if !batch.is_empty() {
            return false;
        }
        if let Err(stop) = self.source.fill() {
            let reading = match stop {
                Stop::Failure(error) => Err(ReadError::new(ReadErrorKind::Io, error.to_string())),
                Stop::Binary(start) => self.read_binary(&start),
            };
            self.pipeline.take_record(reading);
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
pub(super) enum Pauses {
    /// Someone may be waiting for an answer, so a record that looks whole is given out.
    EndRecords,
    MeanNothing,
}

impl<R: Read> Iterator for TextReader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.pipeline.ready.is_empty() {
            let most = if plain_lines::is_next(&self.source) { ITERATOR_RUN } else { 1 };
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
        if let Some(grid) = classic_grid::of_plain_text(text.trim_ascii_end()) {
            return Ok(Puzzle::new(grid));
        }
        TextReader::new(text.as_bytes()).only().map(Record::into_puzzle)
    }
}
