//! Decodes a stream and cuts it into lines, in bounded memory. It reads only when it is asked to, so
//! that its caller can answer what has arrived before waiting for more.

use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chardetng::EncodingDetector;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes of a line that are given out at once. A longer line comes in pieces.
pub const LINE_LIMIT: usize = 1 << 20;

const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 128 << 10;

/// A file is checked for being binary until this many bytes of it have been read.
const INSPECTED_BYTES: u64 = 1024;
/// This many bytes are enough to tell what kind of binary file it is.
const SIGNATURE_BYTES: u64 = 64;

/// The lines of a stream of UTF-8, Windows-1252 or, after a byte-order mark, UTF-16.
pub struct Source<R> {
    input: DecodeReaderBytes<ShortReadDetector<R>, Vec<u8>>,
    /// Whether the last read of the undecoded bytes gave fewer than it had room for.
    last_read_was_short: Arc<AtomicBool>,
    has_binary_signature: fn(&[u8]) -> bool,
    /// `buffer[start..end]` has been read and not yet taken.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes from `start` are known to hold no line end.
    searched: usize,
    /// The number of the line that `start` is in.
    line: u64,
    /// The last line ended in CR, so an LF that comes next belongs to that line end.
    after_carriage_return: bool,
    /// `start` is inside a line whose first piece has been given out.
    in_long_line: bool,
    bytes_read: u64,
    /// The last read filled the buffer, so more input is probably ready.
    filled_buffer: bool,
    ended: bool,
    is_file_start: bool,
}

/// A line, or part of a long one.
pub struct Piece<'a> {
    /// Its text, without the line end.
    pub text: Cow<'a, str>,
    /// The number of its line, from 1.
    pub line: u64,
    /// Whether it is the first piece of its line.
    pub starts_line: bool,
    /// Whether it is the last piece of its line.
    pub ends_line: bool,
}

/// Where a line starts in its input.
pub struct Place {
    /// The bytes before it, as UTF-8 and without a byte-order mark.
    pub offset: u64,
    /// The bytes that have been read, counted likewise.
    pub bytes_read: u64,
    /// The lines before it.
    pub lines: u64,
}

/// Why there will be no more lines.
pub enum Stop {
    /// The input failed.
    Failure(io::Error),
    /// The input is a binary file, which starts with these bytes.
    Binary(Vec<u8>),
}

/// What [`Source::next_line`] finds.
pub enum Next<'a> {
    /// A line, or part of a long one.
    Piece(Piece<'a>),
    /// No whole line has arrived yet. [`Source::fill`] waits for more.
    Pending,
    /// The input has ended.
    End,
}

impl<R: Read> Source<R> {
    /// `has_binary_signature` recognises the binary files whose first bytes could pass for text.
    pub fn new(input: R, has_binary_signature: fn(&[u8]) -> bool) -> Source<R> {
        let last_read_was_short = Arc::new(AtomicBool::new(false));
        let input = ShortReadDetector { input, last_read_was_short: last_read_was_short.clone() };
        Source {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            last_read_was_short,
            has_binary_signature,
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
        let line_end = self.find_line_end();
        if line_end.unwrap_or(self.end) - self.start > LINE_LIMIT {
            return Next::Piece(self.take_piece_of_long_line());
        }
        match line_end {
            Some(line_end) => Next::Piece(self.take_rest_of_line(line_end)),
            None => {
                self.searched = self.end - self.start;
                if self.ended { Next::End } else { Next::Pending }
            }
        }
    }

    /// The end of the input ends its last line too.
    fn find_line_end(&self) -> Option<usize> {
        let from = self.start + self.searched;
        let found = memchr::memchr2(b'\n', b'\r', &self.buffer[from..self.end]);
        let is_last_line = self.ended && (self.start < self.end || self.in_long_line);
        found.map(|offset| from + offset).or(is_last_line.then_some(self.end))
    }

    fn take_piece_of_long_line(&mut self) -> Piece<'_> {
        // A character has at most three bytes after its first, and must not be cut.
        let starts_character = |&at: &usize| self.buffer[at] & 0b1100_0000 != 0b1000_0000;
        let limit = self.start + LINE_LIMIT;
        let stop = (limit - 3..=limit).rfind(starts_character).unwrap_or(limit);
        let text = decode(&self.buffer[self.start..stop]);
        let starts_line = !self.in_long_line;
        self.start = stop;
        self.searched = 0;
        self.in_long_line = true;
        Piece { text, line: self.line, starts_line, ends_line: false }
    }

    fn take_rest_of_line(&mut self, line_end: usize) -> Piece<'_> {
        let text = decode(&self.buffer[self.start..line_end]);
        let piece =
            Piece { text, line: self.line, starts_line: !self.in_long_line, ends_line: true };
        self.after_carriage_return = line_end < self.end && self.buffer[line_end] == b'\r';
        self.start = self.end.min(line_end + 1);
        self.searched = 0;
        self.line += 1;
        self.in_long_line = false;
        piece
    }

    /// The bytes that have arrived, from the start of the next line. In the middle of a long line,
    /// there are none.
    #[inline]
    pub fn lines_ahead(&self) -> &[u8] {
        if self.in_long_line {
            return &[];
        }
        match &self.buffer[self.start..self.end] {
            [b'\n', rest @ ..] if self.after_carriage_return => rest,
            unread => unread,
        }
    }

    /// Takes this many whole lines from [`lines_ahead`](Self::lines_ahead), which leaves `bytes_left`.
    #[inline]
    pub fn consume_lines(&mut self, lines: u64, bytes_left: usize) {
        self.start = self.end - bytes_left;
        self.line += lines;
        self.searched = 0;
        self.after_carriage_return = false;
    }

    /// The number of the next line, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the end of the input has been read.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether the last read filled the buffer, so that more input is probably ready.
    pub fn has_filled_buffer(&self) -> bool {
        self.filled_buffer
    }

    /// Whether the input stopped short at the end of a line, as when someone is typing.
    pub fn has_paused(&self) -> bool {
        let was_short = self.last_read_was_short.load(Ordering::Relaxed);
        was_short && !self.filled_buffer && self.start == self.end
    }

    /// Where the next line starts, if some of it has arrived.
    pub fn place(&self) -> Option<Place> {
        let ahead = self.lines_ahead().len() as u64;
        let bytes_read = self.bytes_read;
        (ahead > 0).then(|| Place { offset: bytes_read - ahead, bytes_read, lines: self.line - 1 })
    }

    /// Says that the input starts in the middle of a file, after this many lines.
    pub fn start_after_lines(&mut self, lines: u64) {
        self.line += lines;
        self.is_file_start = false;
    }

    /// Waits for more input. After an error, the source is at its end.
    pub fn fill(&mut self) -> Result<(), Stop> {
        self.make_room();
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(count) => break count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.abandon(Stop::Failure(error))),
            }
        };
        let held = &self.buffer[..self.end + count];
        if self.is_file_start && self.bytes_read < INSPECTED_BYTES && self.is_binary(held) {
            // Three bytes can show that it is binary, but not what kind of file it is.
            let mut start = held.to_vec();
            let _ = self.input.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut start);
            return Err(self.abandon(Stop::Binary(start)));
        }
        self.bytes_read += count as u64;
        self.end += count;
        self.filled_buffer = self.end == self.buffer.len();
        self.ended = count == 0;
        Ok(())
    }

    /// Moves the unread bytes to the front, and grows the buffer while the input keeps filling it.
    fn make_room(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
        }
        let is_full = self.end == self.buffer.len();
        if is_full || (self.filled_buffer && self.buffer.len() < LARGEST_READ) {
            self.buffer.resize((4 * self.buffer.len()).min(self.end + LARGEST_READ), 0);
        }
    }

    fn is_binary(&self, start: &[u8]) -> bool {
        content_inspector::inspect(start).is_binary() || (self.has_binary_signature)(start)
    }

    /// The bytes of a binary file after those in [`Stop::Binary`].
    pub fn rest(&mut self) -> impl Read {
        &mut self.input
    }

    fn abandon(&mut self, stop: Stop) -> Stop {
        self.start = self.end;
        self.searched = 0;
        self.ended = true;
        stop
    }
}

/// Notes whether each read of its input is short. The decoder hides that, since it gives out UTF-16 in
/// short pieces all along.
struct ShortReadDetector<R> {
    input: R,
    last_read_was_short: Arc<AtomicBool>,
}

impl<R: Read> Read for ShortReadDetector<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.last_read_was_short.store(count < buffer.len(), Ordering::Relaxed);
        Ok(count)
    }
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| decode_legacy(bytes), Cow::Borrowed)
}

#[inline(never)] // A gate in web/parts.json.
fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    // One line is little to go by, so the hint favours Windows-1252, in which Excel saves Western text.
    const WESTERN_DOMAIN: &[u8] = b"fr";
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), true).decode_without_bom_handling(bytes).0
}
