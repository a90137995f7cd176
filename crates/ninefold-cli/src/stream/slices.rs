//! Reads a file of one-line puzzles on all threads at once.
//!
//! Each thread claims the next *slice* of the file, and reads the lines that start in it. Slices are
//! finished in order. The first that holds anything but one-line puzzles ends the slicing: it and
//! those after it are dropped, and one reader goes on from its start. So the records are always
//! those that one reader would have given.

use std::fs::File;
use std::sync::Arc;

use ninefold_core::format::lines::LineRun;
use positioned_io::ReadAt;

use crate::input::ReadOptions;

/// How many bytes a slice's last line, and the line after it, may reach past its end.
const MOST_OVERHANG: usize = 2048;

/// A range of bytes in a file, which one thread reads by itself.
pub struct Slice {
    pub file: Arc<File>,
    pub options: Arc<ReadOptions>,
    /// This is never 0, since the sequential reader has read a line before the first slice.
    pub start: u64,
    pub end: u64,
    /// How many times slicing had ended when the slice was claimed. If it has ended again since,
    /// the slice is stale.
    pub epoch: u64,
}

/// What a thread has read from its slice.
pub struct SliceContents {
    pub lines: LineRun,
    /// The offset in the file of the line that follows them.
    pub next_line_offset: u64,
}

impl Slice {
    /// Reads the lines that start in the slice, if each is a puzzle. The result is `None` at the
    /// end of the file too, and on an error, which the sequential reader will then meet and report.
    pub fn read(&self) -> Option<SliceContents> {
        // The byte before the slice says whether a line starts with its first byte.
        let offset = self.start - 1;
        let length = (self.end - self.start) as usize;
        let mut bytes = vec![0; length + MOST_OVERHANG];
        self.file.read_exact_at(offset, &mut bytes).ok()?;

        let first_line = start_of_next_line(&bytes, 0)?;
        let next_line = start_of_next_line(&bytes, length)?;
        // One more line is read, to show that no rule or title follows the last puzzle.
        let text = &bytes[first_line..start_of_next_line(&bytes, next_line)?];
        let lines = LineRun::read(text, |text| self.options.reader(text))?;
        Some(SliceContents { lines, next_line_offset: offset + next_line as u64 })
    }
}

/// The index after the first line end that is at `from` or later.
fn start_of_next_line(bytes: &[u8], from: usize) -> Option<usize> {
    let distance = bytes[from..].iter().position(|&byte| byte == b'\n')?;
    Some(from + distance + 1)
}
