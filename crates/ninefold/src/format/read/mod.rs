//! Reads puzzles from text, telling the format from its shape. `docs/formats.md` has the rules.
//!
//! ```text
//! source ── lines ──> parser ──> document (JSON, XML) ──> notation ──> output
//!                        └─────> plain (rows, tables) ───────┘
//! ```
//!
//! A format that announces itself is a file in `notation`. Everything else is for `plain`, the one
//! tolerant reader, which asks `notation` about each line and field.

mod alphabets;
mod document;
mod error;
pub(crate) mod lines;
mod names;
mod notation;
mod one_line;
mod output;
mod parser;
mod plain;
mod record;
mod regions;
mod rule_names;
mod saved;
mod source;
mod symbols;
mod syntax;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub use error::{ReadError, ReadErrorKind};
use parser::Parser;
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
    parser: Parser,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8 or, after a byte-order mark, UTF-16.
    pub fn new(input: R) -> Reader<R> {
        Reader { source: Source::new(input), parser: Parser::default() }
    }

    /// Makes a record of any other shape an error. The drawn grids count as one shape.
    #[must_use]
    pub fn format(mut self, format: Format) -> Reader<R> {
        self.parser.output.expected = Some(format);
        self
    }

    /// Takes the puzzles of a table from the column with this name, or this number counted from 1.
    #[must_use]
    pub fn column(mut self, column: &str) -> Reader<R> {
        self.parser.plain.tables.column = Some(column.to_owned());
        self
    }

    /// Reads puzzles as classic even where a title, a comment or a field names a variant. Rules
    /// that are part of a notation, such as the diagonals in a link, still count.
    ///
    /// ```
    /// # let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let file = format!("From the Killer Sudoku Club\n{line}");
    /// assert!(ninefold::Reader::new(file.as_bytes()).only().unwrap_err().may_be_classic());
    /// assert!(ninefold::Reader::new(file.as_bytes()).classic(true).only().is_ok());
    /// ```
    #[must_use]
    pub fn classic(mut self, is_classic: bool) -> Reader<R> {
        self.parser.output.is_classic = is_classic;
        self
    }

    /// Gives these rules to each puzzle whose text has none. Words that name a variant then refuse
    /// nothing.
    ///
    /// ```
    /// let reader = ninefold::Reader::new("1..4.4....2.2..3".as_bytes());
    /// let record = reader.rules(["diagonal".parse()?]).only()?;
    /// assert_eq!(record.puzzle().rules().iter().count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Reader<R> {
        self.parser.output.default_rules = rules.into_iter().collect();
        self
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
    /// or pipes in one puzzle wait for more.
    pub fn next_batch(&mut self, most: usize) -> Vec<Result<Record, ReadError>> {
        let mut batch = Vec::new();
        while batch.len() < most {
            if let Some(record) = self.parser.output.pop() {
                batch.push(record);
            } else if self.parser.is_idle() && self.read_plain_lines(&mut batch, most) {
                continue;
            } else if !self.advance(batch.is_empty()) {
                break;
            }
        }
        batch
    }

    fn read_plain_lines(
        &mut self,
        batch: &mut Vec<Result<Record, ReadError>>,
        most: usize,
    ) -> bool {
        if self.parser.output.is_holding() {
            let has_plain_line = self.source.has_plain_line();
            if has_plain_line {
                self.parser.output.release();
            }
            return has_plain_line;
        }
        let before = batch.len();
        batch.reserve(most.min(4096).saturating_sub(before));
        while batch.len() < most
            && let Some((line, grid)) = self.source.next_plain_line()
        {
            batch.push(Ok(Record::new(grid, Format::Line, line)));
        }
        batch.len() > before
    }

    /// Takes one more line, or waits for one. Returns whether there may be more to take now.
    fn advance(&mut self, may_wait: bool) -> bool {
        match self.source.next_line() {
            Next::Piece(piece) => self.parser.take(piece),
            Next::End => {
                self.parser.finish();
                return !self.parser.output.is_empty();
            }
            Next::Pending => {
                if self.source.has_paused() {
                    self.parser.pause();
                } else if !self.source.may_have_words_next()
                    && !self.parser.plain.may_have_map_next()
                {
                    self.parser.output.release();
                }
                if self.parser.output.is_empty() {
                    if !may_wait {
                        return false;
                    }
                    match self.source.fill() {
                        Ok(()) => {}
                        Err(Stop::Failure(error)) => self.parser.fail(error),
                        Err(Stop::Binary(start)) => self.read_binary(&start),
                    }
                }
            }
        }
        true
    }

    #[cold]
    fn read_binary(&mut self, start: &[u8]) {
        #[cfg(feature = "scan-files")]
        if crate::scan::file::is_picture(start) {
            let scanner = crate::Scanner::new().rules(self.parser.output.default_rules.clone());
            let puzzle = scanner
                .scan_file(start.chain(self.source.rest()))
                .and_then(crate::Scan::into_sure_puzzle);
            let record = |puzzle: Puzzle| match puzzle.rules().is_classic() {
                true => Record::on_one_line(puzzle, 1),
                false => Record::new(puzzle, Format::Rules, 1),
            };
            return self.parser.output.push(puzzle.map(record));
        }
        self.parser.fail(source::binary_file(start));
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_batch(1).pop()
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
