//! Lets a front end judge links on many threads, since each takes a search.

use ninefold_base::Cancel;

use super::options::Options;
use super::{ReadError, Reading, Record, titles};

/// Does the last step of reading for a reader that defers its judging.
#[derive(Clone)]
pub struct Judge(pub(super) Options);

impl Judge {
    /// The same judge, whose searches this handle can stop.
    #[must_use]
    pub fn cancelled_by(mut self, cancel: &Cancel) -> Judge {
        self.0.budget = self.0.budget.cancelled_by(cancel);
        self
    }

    /// Whether the record is a link that has yet to be judged. Until then, its puzzle may lack rules.
    #[inline]
    pub fn is_awaited_by(reading: &Reading) -> bool {
        reading.as_ref().is_ok_and(Record::has_sheet)
    }

    /// Makes of the record what a reader that does not defer would have given.
    #[inline]
    pub fn settle(&self, reading: &mut Reading) {
        if Judge::is_awaited_by(reading) {
            let deferred = std::mem::replace(reading, Err(ReadError::no_puzzle()));
            *reading = deferred.and_then(|record| self.settled(record));
        }
    }

    fn settled(&self, mut record: Record) -> Reading {
        let line = record.line;
        let doubts = record.take_doubts();
        titles::settle(record, doubts.iter(), &self.0).map_err(|error| error.on_line(line))
    }
}
