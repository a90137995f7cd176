//! Lets a front end read a file of one-line puzzles on many threads.
//!
//! What a line means can depend on the lines before it. But while a reader is *between lines*, and
//! each line is a puzzle by itself, it stays between lines. So such a run can be read anywhere, and
//! a new reader can take over after it.

use std::io::Read;

use super::text_reader::{Pauses, TextReader};
use super::{Place, Reading, classic_grid};
use crate::format::Format;
use crate::model::Puzzle;

/// The puzzle of a text that is just 81 digits and dots, which needs no reader.
#[inline]
pub fn plain_puzzle(text: &str) -> Option<Puzzle> {
    classic_grid::of_plain_text(text.trim_ascii_end()).map(Puzzle::new)
}

/// Where this reader stands, if its last record was a line and no title or rule waits for the next.
pub fn between_lines<R: Read>(reader: &TextReader<R>) -> Option<Place> {
    reader.source.place().filter(|_| reader.pipeline.is_idle() && reader.pipeline.ready.is_empty())
}

/// The record that a reader holds back in case words about it follow, once it is known that none do.
pub fn held_record<R: Read>(reader: &mut TextReader<R>) -> Option<Reading> {
    reader.pipeline.release();
    reader.pipeline.ready.pop_front()
}

/// Makes a new reader go on as one would that had read this many one-line puzzles.
pub fn after_lines<R: Read>(mut reader: TextReader<R>, lines: u64) -> TextReader<R> {
    reader.source.start_after_lines(lines);
    reader
}

/// The records of a run of lines.
pub struct LineRun(Vec<Reading>);

impl LineRun {
    /// Reads `text` if each of its lines is a puzzle. The last line is left out, since it only shows
    /// that no words follow the run. `reader` makes a reader with the user's options.
    pub fn read<'a>(
        text: &'a [u8],
        reader: impl FnOnce(&'a [u8]) -> TextReader<&'a [u8]>,
    ) -> Option<LineRun> {
        let lines = memchr::memchr_iter(b'\n', text).count();
        let mut reader = after_lines(reader(text), 0);
        let mut records = Vec::with_capacity(lines);
        loop {
            let more = reader.batch(lines, Pauses::MeanNothing);
            if more.is_empty() {
                break;
            }
            records.extend(more);
        }
        let is_its_line = |(reading, line): (&Reading, u64)| {
            reading
                .as_ref()
                .is_ok_and(|record| record.line == line && record.format == Format::Line)
        };
        let is_run = records.len() == lines && records.iter().zip(1..).all(is_its_line);
        records.pop();
        is_run.then_some(LineRun(records))
    }

    /// How many lines it has.
    pub fn lines(&self) -> u64 {
        self.0.len() as u64
    }

    /// Its records, given how many lines come before them.
    pub fn after(mut self, lines: u64) -> Vec<Reading> {
        for record in self.0.iter_mut().flatten() {
            record.line += lines;
        }
        self.0
    }
}
