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
pub(crate) mod lines;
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

use std::fmt;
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

/// Streams the puzzles of a file in any known format, in bounded memory.
///
/// A bad record is one `Err`, and the records after it are still read. Input with no record at
/// all is one `Err` too. The reader buffers its input itself. With the feature `scan-files`, a picture
/// is one record, or an `Err` unless its reading is sure.
///
/// ```
/// let file = "My puzzles
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 # easy
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7
/// ";
/// let records: Vec<_> = ninefold::Reader::new(file.as_bytes()).collect();
/// assert_eq!(records[0].as_ref().unwrap().title(), Some("My puzzles"));
/// let error = records[1].as_ref().unwrap_err();
/// assert_eq!(error.to_string(), "line 3, column 80: this puzzle has 80 cells, not 81");
/// ```
pub struct Reader<R> {
    source: Source<R>,
    options: Options,
    pipeline: Pipeline,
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

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, Windows-1252 or, after a byte-order mark, UTF-16.
    pub fn new(input: R) -> Reader<R> {
        let options = Options::default();
        Reader { source: Source::new(input), pipeline: Pipeline::new(&options), options }
    }

    fn with_options(mut self, change: impl FnOnce(&mut Options)) -> Reader<R> {
        change(&mut self.options);
        self.pipeline = Pipeline::new(&self.options);
        self
    }

    /// Makes a record of any other shape an error. The drawn grids count as one shape.
    #[must_use]
    pub fn format(self, format: Format) -> Reader<R> {
        self.with_options(|options| options.format = Some(format))
    }

    /// Takes the puzzles of a table from the column with this name, or this number counted from 1.
    #[must_use]
    pub fn column(self, column: &str) -> Reader<R> {
        self.with_options(|options| options.column = Some(column.to_owned()))
    }

    /// Says that the words of a title, a comment or a field name no rule. A rule that is written as
    /// one, such as a line under the grid or the diagonals in a link, still counts.
    ///
    /// ```
    /// # let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let file = format!("From the Killer Sudoku Club\n{line}");
    /// assert!(ninefold::Reader::new(file.as_bytes()).only().unwrap_err().may_be_classic());
    /// assert!(ninefold::Reader::new(file.as_bytes()).classic(true).only().is_ok());
    /// ```
    #[must_use]
    pub fn classic(self, is_classic: bool) -> Reader<R> {
        self.with_options(|options| options.is_classic = is_classic)
    }

    /// Adds these rules to those of each puzzle. Words that name one of them then refuse nothing.
    ///
    /// ```
    /// let reader = ninefold::Reader::new("1..4.4....2.2..3".as_bytes());
    /// let record = reader.rules(["diagonal".parse()?]).only()?;
    /// assert_eq!(record.puzzle().rules().iter().count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> Reader<R> {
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
    ///
    /// This suits the batch calls of [`Solver`](crate::Solver), without making someone who types
    /// or pipes in one puzzle wait for more. A grid that the input pauses after is taken to be whole,
    /// and a rule that comes later is an error. The iterator never does that: it waits for the next line.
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
        #[cfg(feature = "scan-files")]
        if crate::scan::file::is_picture(start) {
            let scanner = crate::Scanner::new().rules(self.options.rules.clone());
            let puzzle = scanner.scan_file(start.chain(self.source.rest()))?.into_sure_puzzle()?;
            if puzzle.rules().is_classic() {
                return Ok(Record::on_one_line(puzzle, 1));
            }
            return Ok(Record::new(puzzle, Format::Rules, 1));
        }
        Err(binary::refusal(start))
    }
}

/// What it means when the input stops for a while at the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pauses {
    EndRecords,
    MeanNothing,
}

impl<R: Read> Iterator for Reader<R> {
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
        Reader::new(text.as_bytes()).only().map(Record::into_puzzle)
    }
}
