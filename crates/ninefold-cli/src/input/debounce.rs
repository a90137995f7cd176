//! Tells a real pause in a pipe or a terminal from the gap between two writes.
//!
//! The puzzle reader takes a grid to be complete when its input stops at the end of a line. But a
//! paste arrives a line at a time, and a long pipe in blocks, so the grid's rules may be just behind
//! it. This module holds back the last line ends until more input comes or a timeout has passed.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// This is long for a program that is still writing, and short for a person who waits.
const TIMEOUT: Duration = Duration::from_millis(200);

/// A reader whose reads end in a line end only if the input has really paused there.
pub struct DebouncedReader {
    input: File,
    /// The line ends that have been read from the input, but not passed on.
    held_line_ends: Vec<u8>,
    timeout: Duration,
    has_ended: bool,
}

impl DebouncedReader {
    pub fn new(input: File) -> DebouncedReader {
        DebouncedReader { input, held_line_ends: Vec::new(), timeout: TIMEOUT, has_ended: false }
    }

    /// Waits for more input, and returns whether it came before the timeout.
    fn wait_for_more(&mut self) -> io::Result<bool> {
        let timeout = Timespec::try_from(self.timeout).map_err(io::Error::other)?;
        let has_more = poll(&mut [PollFd::new(&self.input, PollFlags::IN)], Some(&timeout))? > 0;
        // A program that has once stopped to wait for its answer will do so after every puzzle, and
        // must not pay for the timeout each time.
        if !has_more && !self.input.is_terminal() {
            self.timeout = Duration::ZERO;
        }
        Ok(has_more)
    }
}

impl Read for DebouncedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let held = self.held_line_ends.len().min(buffer.len());
            buffer[..held].copy_from_slice(&self.held_line_ends[..held]);
            if self.has_ended || held == buffer.len() || (held > 0 && !self.wait_for_more()?) {
                self.held_line_ends.drain(..held);
                return Ok(held);
            }

            let count = self.input.read(&mut buffer[held..])?;
            self.has_ended = count == 0;
            let arrived = &buffer[..held + count];
            let last_text_byte = arrived.iter().rposition(|byte| !b"\r\n".contains(byte));
            let text_length = last_text_byte.map_or(0, |last| last + 1);
            self.held_line_ends = arrived[text_length..].to_vec();
            if text_length > 0 {
                return Ok(text_length);
            }
        }
    }
}
