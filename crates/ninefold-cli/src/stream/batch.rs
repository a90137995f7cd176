//! The unit of work that a thread takes.

use std::io;
use std::sync::Arc;

use ninefold::{Puzzle, ReadError, Record};

/// A record, or the reason why it could not be read.
pub type ReadResult = Result<Record, ReadError>;

/// Consecutive items of one input. For most commands, the items are records.
pub struct Batch<T = ReadResult> {
    /// How many batches came before this one. The dispatcher sets it.
    pub(super) number: u64,
    /// How many items came before this batch, in all inputs. The dispatcher sets it.
    pub items_before: u64,
    /// The name by which messages refer to the input.
    pub input_name: Arc<str>,
    pub items: Vec<T>,
    /// The position of the progress bar after this batch: bytes read, or puzzles generated.
    pub progress: u64,
    /// Why the input could not be opened, or broke off.
    pub io_error: Option<io::Error>,
    /// A line for standard error, such as how a slow search is going.
    pub notice: Option<String>,
}

impl<T> Batch<T> {
    pub fn new(input_name: Arc<str>, items: Vec<T>, progress: u64) -> Batch<T> {
        Batch {
            number: 0,
            items_before: 0,
            input_name,
            items,
            progress,
            io_error: None,
            notice: None,
        }
    }

    /// A batch with no items, which reports that its input could not be opened.
    pub fn failed(input_name: Arc<str>, error: io::Error, progress: u64) -> Batch<T> {
        Batch { io_error: Some(error), ..Batch::new(input_name, Vec::new(), progress) }
    }
}

impl Batch {
    /// The records that could be read.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.items.iter().flatten()
    }

    /// The puzzles of the records that could be read.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.records().map(Record::puzzle)
    }
}
