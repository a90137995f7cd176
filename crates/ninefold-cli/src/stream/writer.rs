//! Puts the answers of all threads back in input order.
//!
//! Batches are numbered as they are read. There is no writing thread: the thread that delivers the
//! next batch in order writes it, and then all that are pending behind it.
//!
//! ```text
//! written: 0 1 2      next: 3 (still being answered)      pending: 4 5 7
//! ```
//!
//! The next batch never waits, so the run cannot deadlock. The others wait only while too much is
//! pending, which bounds the memory when one puzzle is slow.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use ninefold::Document;

use super::chunk::Chunk;
use super::messages::{Message, Messages};
use super::plan::OutputPlan;
use crate::exit::Exit;
use crate::options::Target;
use crate::output::{Destination, PictureEncoder};

/// How many bytes may wait for an earlier, slower batch before the threads ahead of it wait too.
const MOST_PENDING_BYTES: usize = 4 << 20;

/// The most pages in one file. The file is held in memory, and no viewer copes with more.
const MOST_PAGES: usize = 5000;

pub struct Writer {
    state: Mutex<State>,
    advanced: Condvar,
    /// Whether the state holds an error. The threads ask this often, so it needs no lock.
    is_aborted: AtomicBool,
}

struct State {
    destination: Destination,
    messages: Messages,
    target: Target,
    encoder: PictureEncoder,
    header: Vec<u8>,
    trailer: &'static str,

    /// The number of the first batch that has not been written.
    next_batch: u64,
    /// The later batches that have been answered, by their numbers.
    pending: BTreeMap<u64, Chunk>,
    pending_bytes: usize,

    /// The number of the last numbered picture.
    picture_number: u64,
    /// The pages so far, if all pictures go into one file.
    document: Document,

    has_written: bool,
    /// Whether any record has got an answer, if only the verdict that it has no solution.
    has_answered: bool,
    /// Whether an input broke off.
    is_incomplete: bool,
    exit: Exit,
    /// The error that has ended the run. Nothing more is written after it.
    error: Option<io::Error>,
}

impl Writer {
    pub fn new(destination: Destination, messages: Messages, plan: &OutputPlan) -> Writer {
        let state = State {
            destination,
            messages,
            target: plan.target,
            encoder: plan.encoder,
            header: plan.header(),
            trailer: plan.trailer(),
            next_batch: 0,
            pending: BTreeMap::new(),
            pending_bytes: 0,
            picture_number: 0,
            document: Document::default(),
            has_written: false,
            has_answered: false,
            is_incomplete: false,
            exit: Exit::Answered,
            error: None,
        };
        Writer {
            state: Mutex::new(state),
            advanced: Condvar::new(),
            is_aborted: AtomicBool::new(false),
        }
    }

    pub fn is_aborted(&self) -> bool {
        self.is_aborted.load(Ordering::Relaxed)
    }

    /// Ends the run early, and leaves an output file as it was.
    pub fn abort(&self, reason: String) {
        self.lock().error.get_or_insert(io::Error::other(reason));
        self.is_aborted.store(true, Ordering::Relaxed);
    }

    /// The worst exit code of the batches that have been written.
    pub fn exit(&self) -> Exit {
        self.lock().exit
    }

    /// Takes the output of a batch that is complete, and leaves the chunk empty.
    pub fn deliver(&self, chunk: &mut Chunk) {
        let mut state = self.lock_when(|state| {
            state.next_batch == chunk.batch_number || state.pending_bytes < MOST_PENDING_BYTES
        });
        state.has_answered |= chunk.accepted_records > 0;
        if state.next_batch != chunk.batch_number {
            state.pending_bytes += chunk.memory();
            state.pending.insert(chunk.batch_number, mem::take(chunk));
            return;
        }
        state.write(chunk);
        state.next_batch += 1;
        while let Some(mut pending) = state.take_next_pending() {
            state.write(&mut pending);
            state.next_batch += 1;
        }
        self.is_aborted.store(state.error.is_some(), Ordering::Relaxed);
        self.advanced.notify_all();
    }

    /// Waits for the turn of a batch that is not complete, and writes what it has so far.
    pub fn deliver_part(&self, chunk: &mut Chunk) {
        let mut state = self.lock_when(|state| state.next_batch == chunk.batch_number);
        state.write(chunk);
        self.is_aborted.store(state.error.is_some(), Ordering::Relaxed);
    }

    /// Ends the output, and returns the run's exit code.
    pub fn finish(self) -> Result<Exit> {
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.messages.finish();
        if let Some(error) = state.error {
            return Err(error).context("cannot write the output");
        }
        if !state.document.pages().is_empty() {
            state.write_document()?;
        }
        if state.has_written {
            state.destination.write_all(state.trailer.as_bytes())?;
        }
        let is_wholly_refused = state.exit == Exit::Unreadable && !state.has_answered;
        if state.has_written && !state.is_incomplete && !is_wholly_refused {
            state.destination.commit()?;
        }
        Ok(state.exit)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_when(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.advanced
            .wait_while(self.lock(), |state| !is_ready(state))
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn take_next_pending(&mut self) -> Option<Chunk> {
        let chunk = self.pending.remove(&self.next_batch)?;
        self.pending_bytes -= chunk.memory();
        Some(chunk)
    }

    /// Writes the chunk's output and its messages, and leaves it empty.
    fn write(&mut self, chunk: &mut Chunk) {
        if self.error.is_none() {
            self.error = self.write_output(chunk).err();
        }
        if self.error.is_none() {
            self.messages.show(&chunk.messages);
            self.messages.advance(mem::take(&mut chunk.uncounted_records), chunk.progress);
        }
        self.exit = self.exit.max(chunk.exit);
        self.is_incomplete |= chunk.is_incomplete;
        chunk.bytes.clear();
        chunk.messages.clear();
        chunk.leading_separator = 0;
    }

    fn write_output(&mut self, chunk: &mut Chunk) -> io::Result<()> {
        for picture in chunk.pictures.drain(..) {
            self.write_numbered_picture(picture)?;
        }
        self.add_pages(mem::take(&mut chunk.document))?;

        let mut bytes = &chunk.bytes[..];
        if !self.has_written && (chunk.may_be_empty || !bytes.is_empty()) {
            self.has_written = true;
            self.destination.write_all(&self.header)?;
            bytes = &bytes[chunk.leading_separator..];
        }
        self.destination.write_all(bytes)?;
        self.destination.flush()
    }

    fn write_numbered_picture(&mut self, picture: Option<Vec<u8>>) -> io::Result<()> {
        self.picture_number += 1;
        if let Some(picture) = picture
            && let Destination::Numbered(files) = &self.destination
        {
            files
                .write(&files.picture_name(self.picture_number), &picture)
                .map_err(|error| io::Error::other(format!("{error:#}")))?;
        }
        Ok(())
    }

    fn add_pages(&mut self, pages: Document) -> io::Result<()> {
        self.document.append(pages);
        if self.document.pages().len() > MOST_PAGES {
            return Err(io::Error::other(format!(
                "one {} file holds at most {MOST_PAGES} pages; give fewer puzzles, or put {{n}} in its name",
                self.target.name()
            )));
        }
        Ok(())
    }

    fn write_document(&mut self) -> Result<()> {
        let warn = |warning| self.messages.show(&[Message::note(warning)]);
        let bytes = self.encoder.encode_or_drop_titles(mem::take(&mut self.document), warn)?;
        self.destination.write_all(&bytes)?;
        self.has_written = true;
        Ok(())
    }
}
