//! Puts the answers of all threads back in input order.
//!
//! Batches are numbered as they are read, and `next` is the first that has not been written. There is
//! no writing thread: whoever delivers that batch writes it, and then all that wait behind it.
//!
//! ```text
//! written: 0 1 2      next: 3 (still being answered)      parked: 4 5 7
//! ```
//!
//! The batch `next` never waits, so the run cannot deadlock. The others wait only while too much is
//! parked, which bounds the memory when one puzzle is slow.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use ninefold::Document;

use super::destination::Destination;
use super::layout::Layout;
use super::messages::{Message, Messages};
use super::{Batch, Exit, Painter};
use crate::options::Target;

/// How many bytes may wait for an earlier, slower batch before the threads ahead of it wait too.
const MOST_PARKED: usize = 4 << 20;

/// One file of pictures is held in memory, and no viewer copes with more than this.
const MOST_PAGES: usize = 5000;

/// The output of one batch, or a part of it.
#[derive(Default)]
pub struct Chunk {
    number: u64,
    progress: u64,
    records: u64,
    pub bytes: Vec<u8>,
    /// The length of the separator that starts `bytes`, which the first output goes without.
    separator: usize,
    pub document: Document,
    /// For numbered files. A record with no picture leaves its number unused.
    pub pictures: Vec<Option<Vec<u8>>>,
    pub messages: Vec<Message>,
    pub status: Exit,
    /// How many records of the batch have not been refused, as unreadable or unusable.
    pub unrefused: u64,
    /// An input broke off.
    pub is_incomplete: bool,
    pub may_be_empty: bool,
}

impl Chunk {
    pub fn begin(&mut self, batch: &Batch) {
        (self.number, self.progress, self.records) = (batch.number, batch.progress, batch.size());
        self.unrefused = batch.size();
    }

    #[inline]
    pub fn separate(&mut self, separator: &str) {
        if !separator.is_empty() {
            if self.bytes.is_empty() {
                self.separator = separator.len();
            }
            self.bytes.extend_from_slice(separator.as_bytes());
        }
    }

    fn weight(&self) -> usize {
        let pictures: usize = self.pictures.iter().flatten().map(Vec::len).sum();
        self.bytes.capacity()
            + pictures
            + 200 * (1 + self.messages.len())
            + 1000 * self.document.pages().len()
    }
}

pub struct Writer {
    state: Mutex<State>,
    advanced: Condvar,
    abandoned: AtomicBool,
}

struct State {
    destination: Destination,
    messages: Messages,
    target: Target,
    painter: Painter,
    pictures: u64,
    document: Document,
    header: Vec<u8>,
    trailer: &'static str,
    next: u64,
    parked: BTreeMap<u64, Chunk>,
    parked_weight: usize,
    has_written: bool,
    /// Whether any record has got an answer, if only the verdict that it has no solution.
    has_answered: bool,
    status: Exit,
    is_incomplete: bool,
    failure: Option<io::Error>,
}

impl Writer {
    pub fn new(destination: Destination, messages: Messages, layout: &Layout) -> Writer {
        let state = State {
            destination,
            messages,
            target: layout.target,
            painter: layout.painter,
            pictures: 0,
            document: Document::default(),
            header: layout.header(),
            trailer: layout.trailer(),
            next: 0,
            parked: BTreeMap::new(),
            parked_weight: 0,
            has_written: false,
            has_answered: false,
            status: Exit::Answered,
            is_incomplete: false,
            failure: None,
        };
        Writer {
            state: Mutex::new(state),
            advanced: Condvar::new(),
            abandoned: AtomicBool::new(false),
        }
    }

    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Ordering::Relaxed)
    }

    /// Ends the run early, and leaves an output file as it was.
    pub fn abandon(&self, reason: String) {
        self.wait_until(|_| true).failure.get_or_insert(io::Error::other(reason));
        self.abandoned.store(true, Ordering::Relaxed);
    }

    pub fn status(&self) -> Exit {
        self.wait_until(|_| true).status
    }

    /// Takes a batch's last chunk, and leaves it empty.
    pub fn deliver(&self, chunk: &mut Chunk) {
        let mut state = self
            .wait_until(|state| state.next == chunk.number || state.parked_weight < MOST_PARKED);
        state.has_answered |= chunk.unrefused > 0;
        if state.next != chunk.number {
            state.parked_weight += chunk.weight();
            state.parked.insert(chunk.number, std::mem::take(chunk));
            return;
        }
        state.write(chunk);
        state.next += 1;
        while let Some(mut parked) = state.take_next() {
            state.write(&mut parked);
            state.next += 1;
        }
        self.abandoned.store(state.failure.is_some(), Ordering::Relaxed);
        self.advanced.notify_all();
    }

    /// Waits for the batch's turn, and writes what it has so far.
    pub fn deliver_part(&self, chunk: &mut Chunk) {
        let mut state = self.wait_until(|state| state.next == chunk.number);
        state.write(chunk);
        self.abandoned.store(state.failure.is_some(), Ordering::Relaxed);
    }

    pub fn finish(self) -> Result<Exit> {
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.messages.finish();
        if let Some(failure) = state.failure {
            return Err(failure).context("cannot write the output");
        }
        if !state.document.pages().is_empty() {
            let bytes = state.render()?;
            state.destination.write_all(&bytes)?;
            state.has_written = true;
        }
        if state.has_written {
            state.destination.write_all(state.trailer.as_bytes())?;
        }
        let is_wholly_refused = state.status == Exit::Unreadable && !state.has_answered;
        if state.has_written && !state.is_incomplete && !is_wholly_refused {
            state.destination.commit()?;
        }
        Ok(state.status)
    }

    fn wait_until(&self, ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        self.advanced
            .wait_while(state, |state| !ready(state))
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn render(&mut self) -> Result<Vec<u8>> {
        let warn = |warning| self.messages.show(&[Message::warning(warning, None)]);
        self.painter.paint(std::mem::take(&mut self.document), warn)
    }

    fn take_next(&mut self) -> Option<Chunk> {
        let chunk = self.parked.remove(&self.next)?;
        self.parked_weight -= chunk.weight();
        Some(chunk)
    }

    fn write(&mut self, chunk: &mut Chunk) {
        if self.failure.is_none() {
            self.failure = self.write_bytes(chunk).err();
        }
        if self.failure.is_none() {
            self.messages.show(&chunk.messages);
            self.messages.advance(std::mem::take(&mut chunk.records), chunk.progress);
        }
        self.status = self.status.max(chunk.status);
        self.is_incomplete |= chunk.is_incomplete;
        chunk.bytes.clear();
        chunk.messages.clear();
        chunk.separator = 0;
    }

    fn write_bytes(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        for picture in chunk.pictures.drain(..) {
            self.pictures += 1;
            if let (Some(picture), Destination::Numbered(files, _)) = (picture, &self.destination) {
                files
                    .write(&files.picture(self.pictures), &picture)
                    .map_err(|error| io::Error::other(format!("{error:#}")))?;
            }
        }
        self.document.append(std::mem::take(&mut chunk.document));
        if self.document.pages().len() > MOST_PAGES {
            return Err(io::Error::other(format!(
                "one {} file holds at most {MOST_PAGES} pages; give fewer puzzles, or put {{n}} in its name",
                self.target.name()
            )));
        }
        let mut bytes = &chunk.bytes[..];
        if (chunk.may_be_empty || !bytes.is_empty())
            && !std::mem::replace(&mut self.has_written, true)
        {
            self.destination.write_all(&self.header)?;
            bytes = &bytes[chunk.separator..];
        }
        self.destination.write_all(bytes)?;
        self.destination.flush()
    }
}
