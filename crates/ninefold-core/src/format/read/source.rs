//! Decodes a stream and cuts it into lines, in bounded memory, and reads only when asked to.

use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chardetng::EncodingDetector;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{ReadError, ReadErrorKind, Reading, Record, binary, regions, symbols};
use crate::format::Format;
use crate::model::Grid;

/// A longer line comes in pieces.
pub(super) const LINE_LIMIT: usize = 1 << 20;

const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 128 << 10;

pub(super) struct Source<R> {
    input: DecodeReaderBytes<Watched<R>, Vec<u8>>,
    /// Whether the last read of the bytes gave fewer than it had room for.
    ran_dry: Arc<AtomicBool>,
    buffer: Vec<u8>,
    /// The bytes that have been read and not yet taken.
    start: usize,
    end: usize,
    /// How many of them are known to hold no line end.
    searched: usize,
    /// The number of the line that `start` is in.
    line: u64,
    after_carriage_return: bool,
    in_long_line: bool,
    bytes_read: u64,
    filled_buffer: bool,
    ended: bool,
    is_file_start: bool,
}

/// A line, or part of a long one.
pub(super) struct Piece<'a> {
    pub text: Cow<'a, str>,
    pub line: u64,
    pub starts_line: bool,
    pub ends_line: bool,
}

/// The start of a line.
pub struct Place {
    /// The bytes before it, as UTF-8 and without a byte-order mark.
    pub offset: u64,
    /// The bytes that have been read, counted likewise.
    pub bytes_read: u64,
    /// The lines before it.
    pub lines: u64,
}

/// Why there will be no more lines.
pub(super) enum Stop {
    Failure(ReadError),
    /// With its first bytes.
    Binary(Vec<u8>),
}

pub(super) enum Next<'a> {
    Piece(Piece<'a>),
    /// No whole line has arrived yet.
    Pending,
    End,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        let ran_dry = Arc::new(AtomicBool::new(false));
        let input = Watched { input, ran_dry: ran_dry.clone() };
        Source {
            ran_dry,
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            buffer: vec![0; FIRST_READ],
            start: 0,
            end: 0,
            searched: 0,
            line: 1,
            after_carriage_return: false,
            in_long_line: false,
            bytes_read: 0,
            filled_buffer: false,
            ended: false,
            is_file_start: true,
        }
    }

    /// Takes the next line if it has arrived. Lines end in LF, CRLF or CR.
    pub fn next_line(&mut self) -> Next<'_> {
        if self.after_carriage_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_carriage_return = false;
        }
        let (start, line, starts_line) = (self.start, self.line, !self.in_long_line);
        let unsearched = &self.buffer[start + self.searched..self.end];
        let found = memchr::memchr2(b'\n', b'\r', unsearched).map(|at| start + self.searched + at);
        let is_last = self.ended && (start < self.end || self.in_long_line);
        let line_end = found.or(is_last.then_some(self.end));
        if line_end.unwrap_or(self.end) - start > LINE_LIMIT {
            // A character has at most three bytes after its first, and must not be cut.
            let is_first_byte = |&at: &usize| self.buffer[at] & 0b1100_0000 != 0b1000_0000;
            let limit = start + LINE_LIMIT;
            let stop = (limit - 3..=limit).rfind(is_first_byte).unwrap_or(limit);
            (self.start, self.searched, self.in_long_line) = (stop, 0, true);
            let text = decoded(&self.buffer[start..stop]);
            return Next::Piece(Piece { text, line, starts_line, ends_line: false });
        }
        let Some(stop) = line_end else {
            self.searched = self.end - start;
            return if self.ended { Next::End } else { Next::Pending };
        };
        self.after_carriage_return = stop < self.end && self.buffer[stop] == b'\r';
        (self.start, self.searched, self.line) = (self.end.min(stop + 1), 0, line + 1);
        self.in_long_line = false;
        let text = decoded(&self.buffer[start..stop]);
        Next::Piece(Piece { text, line, starts_line, ends_line: true })
    }

    /// Adds up to `most` lines of 81 digits and dots to a batch, as most lines of most large files are.
    /// A line is taken only if the next is one too, since anything else may add a rule to it.
    #[inline]
    pub fn take_plain_lines(&mut self, most: usize, batch: &mut Vec<Reading>) {
        if self.in_long_line {
            return;
        }
        let mut rest = self.unread();
        let mut last = rest;
        let mut count = 0;
        while count <= most
            && let Some((grid, after)) = plain_line(rest)
        {
            batch.push(Ok(Record::new(grid, Format::Line, self.line + count as u64)));
            last = rest;
            rest = after;
            count += 1;
        }
        // The last one has only vouched for the one before it, and is left unread.
        if count > 0 {
            batch.pop();
            self.start = self.end - last.len();
            self.line += count as u64 - 1;
            self.searched = 0;
            self.after_carriage_return = false;
        }
    }

    pub fn has_plain_line(&self) -> bool {
        self.first_plain_line().is_some()
    }

    /// Whether the next line is a plain one, and more is on its way to show the one after it.
    pub fn has_cut_run(&self) -> bool {
        let Some((_, rest)) = self.first_plain_line() else { return false };
        let has_no_line = rest.len() <= 81 && memchr::memchr2(b'\n', b'\r', rest).is_none();
        has_no_line && !self.ended && (self.filled_buffer || !rest.is_empty())
    }

    #[inline]
    fn first_plain_line(&self) -> Option<(Grid, &[u8])> {
        plain_line(self.unread()).filter(|_| !self.in_long_line)
    }

    #[inline]
    fn unread(&self) -> &[u8] {
        let unread = &self.buffer[self.start..self.end];
        unread.strip_prefix(b"\n").filter(|_| self.after_carriage_return).unwrap_or(unread)
    }

    /// Where the next line starts, if that is known.
    pub fn place(&self) -> Option<Place> {
        let (ahead, bytes_read) = (self.unread().len() as u64, self.bytes_read);
        let place = Place { offset: bytes_read - ahead, bytes_read, lines: self.line - 1 };
        (ahead > 0 && !self.in_long_line).then_some(place)
    }

    /// The input starts in the middle of a file, after this many lines.
    pub fn skip_lines(&mut self, lines: u64) {
        self.line += lines;
        self.is_file_start = false;
    }

    /// Whether the input stopped short at the end of a line, as when someone is typing.
    pub fn has_paused(&self) -> bool {
        self.ran_dry.load(Ordering::Relaxed) && !self.filled_buffer && self.start == self.end
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> Result<(), Stop> {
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
                Err(error) => {
                    return Err(self.abandon(Stop::Failure(ReadError::new(
                        ReadErrorKind::Io,
                        error.to_string(),
                    ))));
                }
                Ok(count) => break count,
            }
        };
        let held = &self.buffer[..self.end + count];
        if self.is_file_start && self.bytes_read < 1024 && binary::is_binary(held) {
            // Three bytes can show that it is binary, but not what kind of file it is.
            let mut start = held.to_vec();
            let _ = self.input.by_ref().take(64).read_to_end(&mut start);
            return Err(self.abandon(Stop::Binary(start)));
        }
        self.bytes_read += count as u64;
        self.end += count;
        self.filled_buffer = self.end == self.buffer.len();
        self.ended = count == 0;
        Ok(())
    }

    /// What has not been read of a binary file.
    pub fn rest(&mut self) -> impl Read {
        &mut self.input
    }

    fn abandon(&mut self, stop: Stop) -> Stop {
        (self.start, self.searched, self.ended) = (self.end, 0, true);
        stop
    }
}

/// Notes when its input runs dry. Decoding hides that: UTF-16 comes in short pieces all along.
struct Watched<R> {
    input: R,
    ran_dry: Arc<AtomicBool>,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.ran_dry.store(count < buffer.len(), Ordering::Relaxed);
        Ok(count)
    }
}

fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    // One line is little to go by, so the hint favours Windows-1252, in which Excel saves Western text.
    const WESTERN_DOMAIN: &[u8] = b"fr";
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), true).decode_without_bom_handling(bytes).0
}

/// The grid on the first line and the bytes after that line, if it is 81 digits and dots.
#[inline(always)]
fn plain_line(bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let (cells, [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..]) =
        bytes.split_first_chunk()?
    else {
        return None;
    };
    // A jigsaw's map has each label nine times. A puzzle has more blanks than that, and nearly
    // always within its first rows.
    let blanks: u8 = cells[..48].iter().map(|&byte| u8::from(byte <= b'0')).sum();
    if blanks <= 9 && is_map(cells) {
        return None;
    }
    Some((symbols::plain_grid(cells)?, rest))
}

#[cold]
fn is_map(cells: &[u8; 81]) -> bool {
    regions::is_map(cells)
}
