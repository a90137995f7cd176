//! Opens a file of any kind: text in every format and, with the feature `scan-files`, pictures.

use std::fmt;
use std::io::Read;

use ninefold_core::format::TextReader;

use crate::{Budget, Format, ReadError, Record, Rule};

/// Streams the puzzles of a file in any known format, in bounded memory.
///
/// A bad record is one `Err`, and the records after it are still read. Input with no record at
/// all is one `Err` too. The reader buffers its input itself. With the feature `scan-files`, a picture
/// is one record, or an `Err` unless its reading is sure. So is a link, whose drawings and prose are judged by a
/// search. The error of a doubtful one has [`unread`](ReadError::unread).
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
pub struct Reader<R>(TextReader<R>);

impl<R: Read> Reader<R> {
    /// Reads UTF-8, Windows-1252 or, after a byte-order mark, UTF-16.
    pub fn new(input: R) -> Reader<R> {
        let reader = TextReader::new(input).interpreter(ninefold_interpret::interpret);
        #[cfg(feature = "scan-files")]
        let reader = reader.binary_files(ninefold_scan::read_picture);
        Reader(reader)
    }

    /// Makes a record of any other shape an error. The drawn grids count as one shape.
    #[must_use]
    pub fn format(self, format: Format) -> Reader<R> {
        Reader(self.0.format(format))
    }

    /// Takes the puzzles of a table from the column with this name, or this number counted from 1.
    #[must_use]
    pub fn column(self, column: &str) -> Reader<R> {
        Reader(self.0.column(column))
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
        Reader(self.0.classic(is_classic))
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
        Reader(self.0.rules(rules))
    }

    /// Limits the search that judges each link. A link that is not judged in time is doubtful.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Reader<R> {
        Reader(self.0.budget(budget))
    }

    /// Takes a doubtful link for a puzzle with the rules that were read, and no others. The record's
    /// [`warning`](Record::warning) says what was left out.
    #[must_use]
    pub fn as_read(self, is_as_read: bool) -> Reader<R> {
        Reader(self.0.as_read(is_as_read))
    }

    /// Hands out a doubtful link as a puzzle, in place of an error. Its [`unread`](crate::Puzzle::unread) says what
    /// was not read. It can be drawn, converted and given to an [`Explainer`](crate::Explainer). Any other answer
    /// is about the rules that were read, and so perhaps about a different puzzle.
    #[must_use]
    pub fn keep_doubtful(self, keeps_doubtful: bool) -> Reader<R> {
        Reader(self.0.keep_doubtful(keeps_doubtful))
    }

    /// The record of an input that must hold exactly one.
    pub fn only(self) -> Result<Record, ReadError> {
        self.0.only()
    }

    /// Up to `most` of the records that have arrived. It waits only for the first, and the batch is empty
    /// only at the end of the input.
    ///
    /// This suits the batch calls of [`Solver`](crate::Solver), without making someone who types
    /// or pipes in one puzzle wait for more. If the input pauses after a grid, that grid is taken to be
    /// whole, and a rule that comes later is an error. The iterator instead waits for the next line.
    pub fn next_batch(&mut self, most: usize) -> Vec<Result<Record, ReadError>> {
        self.0.next_batch(most)
    }
}

#[doc(hidden)]
impl<R> Reader<R> {
    /// The reader that this one wraps, with the same options.
    pub fn into_text_reader(self) -> TextReader<R> {
        self.0
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
