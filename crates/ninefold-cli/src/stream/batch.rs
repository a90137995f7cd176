//! The unit of work, and state that batches must visit in input order.

use std::io;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use ninefold::{Puzzle, ReadError, Record};

use super::Input;
use super::slices::{Contents, Slice};

/// Consecutive records of one source.
#[derive(Default)]
pub struct Batch {
    pub(super) number: u64,
    /// How many records came before it.
    pub first: u64,
    /// How messages name its source.
    pub source: Arc<str>,
    /// How far the source has come, in the units of its length.
    pub progress: u64,
    pub records: Vec<Result<Record, ReadError>>,
    /// For `verify`, in place of records: the JSON of each, or why it has none.
    pub proofs: Vec<Result<String, String>>,
    /// How many came before them in their input.
    pub proofs_before: u64,
    /// For `scan`, in place of records: the input to read.
    pub picture: Option<Input>,
    /// Why the input could not be opened, or broke off.
    pub failure: Option<io::Error>,
    /// News of a slow source, for standard error.
    pub notice: Option<String>,
}

impl Batch {
    pub fn new(source: Arc<str>, records: Vec<Result<Record, ReadError>>, progress: u64) -> Batch {
        Batch { source, records, progress, ..Batch::default() }
    }

    pub fn of_picture(input: Input) -> Batch {
        Batch { source: input.name().into(), picture: Some(input), ..Batch::default() }
    }

    pub fn size(&self) -> u64 {
        (self.records.len() + self.proofs.len() + usize::from(self.picture.is_some())) as u64
    }

    /// The puzzles of the readable records.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.records.iter().flatten().map(Record::puzzle)
    }
}

/// Where batches come from.
pub trait Source: Send {
    /// Up to `size` records, unless there are no more.
    fn next(&mut self, size: usize) -> Option<Batch>;

    /// A part of the input that a thread can read by itself, in place of [`next`](Self::next).
    fn lend(&mut self, _size: usize) -> Option<Slice> {
        None
    }

    /// Whether a slice before this one is still out.
    fn awaits_earlier(&self, _slice: &Slice) -> bool {
        false
    }

    /// The batch of a slice, unless that part of the input must be read again.
    fn take_back(&mut self, _slice: &Slice, _contents: Contents) -> Option<Batch> {
        None
    }
}

/// State that depends on all earlier records. Every batch must visit it exactly once.
#[derive(Default)]
pub struct InOrder<T> {
    state: Mutex<(u64, T)>,
    advanced: Condvar,
}

impl<T> InOrder<T> {
    pub fn new(state: T) -> InOrder<T> {
        InOrder { state: Mutex::new((0, state)), advanced: Condvar::new() }
    }

    pub fn into_inner(self) -> T {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).1
    }

    /// Waits until the batches before this one have had their turn.
    pub fn visit<R>(&self, batch: &Batch, visit: impl FnOnce(&mut T) -> R) -> R {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.advanced.wait_while(state, |(next, _)| *next != batch.number);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        state.0 += 1;
        self.advanced.notify_all();
        visit(&mut state.1)
    }
}
