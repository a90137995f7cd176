//! Cuts a stream into lines, in bounded memory, and reads only when asked to.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{ReadError, ReadErrorKind, symbols};
use crate::model::Grid;

/// The most bytes in a line or a record.
pub(super) const RECORD_LIMIT: usize = 8 << 20;

const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 128 << 10;

pub(super) struct Source<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    /// The bytes that have been read and not yet taken.
    start: usize,
    end: usize,
    /// How many of them are known to hold no line end.
    searched: usize,
    /// The number of the line that `start` is in.
    line: u64,
    after_carriage_return: bool,
    skipping_long_line: bool,
    bytes_read: u64,
    filled_buffer: bool,
    ended: bool,
}

pub(super) enum Next<'a> {
    Line(u64, &'a [u8]),
    TooLong(u64),
    /// No whole line has arrived yet.
    Pending,
    End,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        Source {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            buffer: vec![0; FIRST_READ],
            start: 0,
            end: 0,
            searched: 0,
            line: 1,
            after_carriage_return: false,
            skipping_long_line: false,
            bytes_read: 0,
            filled_buffer: false,
            ended: false,
        }
    }

    /// Takes the next line if it has arrived. Lines end in LF, CRLF or CR.
    pub fn next_line(&mut self) -> Next<'_> {
        loop {
            if self.after_carriage_return && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_carriage_return = false;
            }
            let (start, line) = (self.start, self.line);
            let unsearched = &self.buffer[start + self.searched..self.end];
            let found =
                memchr::memchr2(b'\n', b'\r', unsearched).map(|at| start + self.searched + at);
            let Some(stop) = found.or((self.ended && start < self.end).then_some(self.end)) else {
                self.searched = self.end - start;
                if self.searched > RECORD_LIMIT || self.skipping_long_line {
                    (self.start, self.searched) = (self.end, 0);
                    if !std::mem::replace(&mut self.skipping_long_line, true) {
                        return Next::TooLong(line);
                    }
                }
                return if self.ended { Next::End } else { Next::Pending };
            };
            self.after_carriage_return = stop < self.end && self.buffer[stop] == b'\r';
            (self.start, self.searched, self.line) = (self.end.min(stop + 1), 0, line + 1);
            if !std::mem::take(&mut self.skipping_long_line) {
                return Next::Line(line, &self.buffer[start..stop]);
            }
        }
    }

    /// Takes the next line if it is 81 digits and dots, as most lines of most large files are.
    #[inline]
    pub fn next_plain_line(&mut self) -> Option<(u64, Grid)> {
        let unread = &self.buffer[self.start..self.end];
        let unread = if self.after_carriage_return { unread.strip_prefix(b"\n")? } else { unread };
        let (cells, [line_end @ (b'\n' | b'\r'), rest @ ..]) = unread.split_first_chunk()? else {
            return None;
        };
        let grid = symbols::plain_grid(cells).filter(|_| !self.skipping_long_line)?;
        self.after_carriage_return = *line_end == b'\r';
        (self.start, self.searched, self.line) = (self.end - rest.len(), 0, self.line + 1);
        Some((self.line - 1, grid))
    }

    /// Whether the input stopped short at the end of a line, as when someone is typing.
    pub fn has_paused(&self) -> bool {
        !self.filled_buffer && self.start == self.end
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() || (self.filled_buffer && self.buffer.len() < LARGEST_READ)
        {
            self.buffer.resize((4 * self.buffer.len()).min(self.end + LARGEST_READ), 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.abandon(ReadErrorKind::Io, error.to_string())),
                Ok(count) => break count,
            }
        };
        let held = &self.buffer[..self.end + count];
        if self.bytes_read < 1024 && content_inspector::inspect(held).is_binary() {
            let reason = "this is a picture or another binary file, not UTF-8 text";
            return Err(self.abandon(ReadErrorKind::Binary, reason.to_owned()));
        }
        self.bytes_read += count as u64;
        self.end += count;
        self.filled_buffer = self.end == self.buffer.len();
        self.ended = count == 0;
        Ok(())
    }

    fn abandon(&mut self, kind: ReadErrorKind, reason: String) -> ReadError {
        (self.start, self.searched, self.ended) = (self.end, 0, true);
        ReadError::new(kind, reason)
    }
}
