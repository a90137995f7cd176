//! Reads a file of one-line puzzles on all threads at once.
//!
//! Each thread borrows the next *slice* of the file, and reads the lines that start in it. Slices are
//! handed back in order. The first that holds anything but one-line puzzles ends the lending: it and
//! those after it are dropped, and one reader goes on from its start. So the records are always those
//! that one reader would have given.

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use ninefold_core::format::lines::LineRun;
use positioned_io::ReadAt;

use super::input::ReadOptions;

/// How far a slice's last line, and the one after it, may reach past its end.
const MOST_OVERHANG: usize = 2048;

/// A plain line, with its line end.
pub const BYTES_PER_LINE: u64 = 82;

pub struct Slice {
    pub file: Arc<File>,
    pub options: Arc<ReadOptions>,
    /// Never 0, since a line comes before the first slice.
    pub start: u64,
    pub end: u64,
    /// Which spell of lending it belongs to.
    pub spell: u64,
}

/// A slice's records, and where the line after them starts.
pub type Contents = Option<(LineRun, u64)>;

impl Slice {
    /// `None` at the end of the file too, and on an error, which the one reader will then meet.
    pub fn read(&self) -> Contents {
        let length = (self.end - self.start) as usize;
        // From the byte before it, which says whether a line starts with the slice.
        let mut bytes = vec![0; length + MOST_OVERHANG];
        self.file.read_exact_at(self.start - 1, &mut bytes).ok()?;
        let line_after = |from: usize| {
            bytes[from..].iter().position(|&byte| byte == b'\n').map(|at| from + at + 1)
        };
        let (first, next) = (line_after(0)?, line_after(length)?);
        let run =
            LineRun::read(&bytes[first..line_after(next)?], |text| self.options.reader(text))?;
        Some((run, self.start - 1 + next as u64))
    }
}

/// How far the lending has come.
pub struct Lending {
    /// Where the reader stopped.
    pub start: u64,
    /// Where the next slice to be lent starts, and the next to be handed back.
    pub lent: u64,
    pub returned: u64,
    /// The offset of the first line that has not been handed back, and the lines before it.
    pub next_line: u64,
    pub lines: u64,
}

/// Reads a file from an offset, without moving the cursor that its other users share.
pub struct FileFrom {
    pub file: Arc<File>,
    pub offset: u64,
}

impl Read for FileFrom {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read_at(self.offset, buffer)?;
        self.offset += count as u64;
        Ok(count)
    }
}
