//! The labelled lines of one record, such as its title and its drawings, until the record is complete.

use ninefold_sheet::Labelled;

use crate::format::Format;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::rule_names::{Doubt, MOST_DOUBTS};
use crate::format::read::{ReadError, Reading, labels};

/// The most bytes that one record's labelled lines may take.
const MOST_BYTES: usize = 8 << 20;

#[derive(Default)]
pub(super) struct LabelledLines {
    labels: Vec<Labelled>,
    bytes: usize,
    /// What the words under the grid raise. Those above it are judged with the rest of its heading.
    doubts: Vec<Doubt>,
    /// The first fault.
    error: Option<ReadError>,
    /// The first line that holds more than words, and so needs a grid.
    first_data_line: Option<u64>,
}

impl LabelledLines {
    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    pub fn first_data_line(&self) -> Option<u64> {
        self.first_data_line
    }

    /// Passes over a line that has no label.
    pub fn add(&mut self, line: &Line) {
        let LineKind::Labelled(label, words) = &line.kind else { return };
        self.bytes += line.text.len();
        if words.is_none() {
            self.first_data_line.get_or_insert(line.number);
        }
        let error = match &**label {
            _ if self.bytes > MOST_BYTES => {
                ReadError::too_large("this puzzle's words and drawings are over the limit of 8 MiB")
            }
            Ok(label) => return self.labels.push(label.clone()),
            Err(reason) => ReadError::malformed(reason),
        };
        self.error.get_or_insert(error.on_line(line.number));
    }

    pub fn add_doubts(&mut self, doubts: Vec<Doubt>) {
        self.doubts.extend(doubts);
        self.doubts.truncate(MOST_DOUBTS);
    }

    /// Gives the record all that the lines say.
    pub fn finish(self, reading: Reading) -> Reading {
        if self.is_empty() {
            return reading;
        }
        let mut record = reading?;
        if let Some(error) = self.error {
            return Err(error);
        }
        let line = record.line;
        if self.first_data_line.is_some() {
            record = record.with_format(Format::Rules);
        }
        let record = labels::apply(record, self.labels).map_err(|error| error.on_line(line))?;
        Ok(if record.accounts_for_words() { record } else { record.with_doubts(self.doubts) })
    }
}
