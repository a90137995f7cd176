//! Tells a real pause in a pipe or a terminal from the seam between two writes.
//!
//! The reader answers a grid when its input stops at the end of a line. But a paste arrives a line at
//! a time, and a long pipe in blocks, so a grid's rules may be just behind it. This holds back the line
//! ends at the end of what has arrived, until more comes or a moment has passed.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Long for a program that is still writing, and short for a person who waits.
const MOMENT: Duration = Duration::from_millis(200);

pub struct Patient {
    input: File,
    line_ends: Vec<u8>,
    patience: Duration,
    has_ended: bool,
}

impl Patient {
    pub fn new(input: File) -> Patient {
        Patient { input, line_ends: Vec::new(), patience: MOMENT, has_ended: false }
    }

    fn has_more(&mut self) -> io::Result<bool> {
        let timeout = Timespec::try_from(self.patience).map_err(io::Error::other)?;
        let has_more = poll(&mut [PollFd::new(&self.input, PollFlags::IN)], Some(&timeout))? > 0;
        // A program that has once stopped to wait for its answer must not pay for that each time.
        if !has_more && !self.input.is_terminal() {
            self.patience = Duration::ZERO;
        }
        Ok(has_more)
    }
}

impl Read for Patient {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let held = self.line_ends.len().min(buffer.len());
            buffer[..held].copy_from_slice(&self.line_ends[..held]);
            if self.has_ended || held == buffer.len() || held > 0 && !self.has_more()? {
                self.line_ends.drain(..held);
                return Ok(held);
            }
            let count = self.input.read(&mut buffer[held..])?;
            self.has_ended = count == 0;
            let arrived = &buffer[..held + count];
            let text = arrived.iter().rposition(|byte| !b"\r\n".contains(byte));
            let length = text.map_or(0, |last| last + 1);
            self.line_ends = arrived[length..].to_vec();
            if length > 0 {
                return Ok(length);
            }
        }
    }
}
