//! A puzzle that spans lines.

use super::{read, starts};
use crate::format::read::document::Document;
use crate::format::read::{ReadError, Reading};

/// A puzzle with a line for each constraint, as that solver also writes them.
#[derive(Default)]
pub(crate) struct IssLines {
    text: String,
    line: Option<u64>,
}

impl IssLines {
    pub fn start(line: &str) -> Option<IssLines> {
        is_one_constraint(line.trim()).then(IssLines::default)
    }
}

fn is_one_constraint(line: &str) -> bool {
    starts(line) && !line[1..].contains(['.', ',', '\t', ' '])
}

impl Document for IssLines {
    fn add(&mut self, text: &str, line: u64) -> Vec<Reading> {
        self.line.get_or_insert(line);
        if !text.trim().starts_with('#') && self.text.len() < MOST_BYTES {
            self.text += text.trim();
        }
        Vec::new()
    }

    fn end_line(&mut self) -> bool {
        false
    }

    /// A second shape, or a second list of givens, starts another puzzle.
    fn is_interrupted_by(&self, line: &str) -> bool {
        let line = line.trim();
        let is_repeated = |start| line.starts_with(start) && self.text.contains(start);
        let has_many_givens = line.matches('~').count() > 3;
        !line.starts_with('#')
            && (!is_one_constraint(line)
                || is_repeated(".Shape")
                || has_many_givens && is_repeated(".~"))
    }

    fn finish(&mut self, _line: u64) -> Vec<Reading> {
        let line = self.line.unwrap_or(1);
        let reading = match self.text.len() < MOST_BYTES {
            true => read(&self.text),
            false => Err(ReadError::too_large("this puzzle is over the limit of 1 MiB")),
        };
        vec![reading.map(|record| record.on_line(line)).map_err(|error| error.on_line(line))]
    }
}

const MOST_BYTES: usize = 1 << 20;
