//! The output of one batch, on its way from a thread to the writer.

use ninefold::Document;

use super::batch::Batch;
use super::messages::Message;
use crate::exit::Exit;

/// Rough sizes in bytes, for [`Chunk::memory`].
const MESSAGE_BYTES: usize = 200;
const PAGE_BYTES: usize = 1000;

/// The output of one batch, or as much of it as has not been written yet. A thread reuses its
/// chunk, so that its buffers are allocated once.
#[derive(Default)]
pub struct Chunk {
    pub batch_number: u64,
    /// The position of the progress bar after the batch.
    pub progress: u64,
    /// How many records of the batch the progress bar has yet to count.
    pub uncounted_records: u64,
    /// How many records of the batch have not been refused as unreadable or unusable.
    pub accepted_records: u64,

    /// The output, if the target is text of any kind.
    pub bytes: Vec<u8>,
    /// The length of the separator that `bytes` starts with. The run's first output leaves it out.
    pub leading_separator: usize,
    /// The output, if all pictures go into one file.
    pub document: Document,
    /// The output, if each picture gets a file. A record with no picture leaves its number unused.
    pub pictures: Vec<Option<Vec<u8>>>,

    pub messages: Vec<Message>,
    pub exit: Exit,
    /// Whether an input broke off, so that the output must not replace an older file.
    pub is_incomplete: bool,
    /// Whether the output must replace an older file, even if it holds no record.
    pub may_be_empty: bool,
}

impl Chunk {
    pub fn begin<T>(&mut self, batch: &Batch<T>) {
        self.batch_number = batch.number;
        self.progress = batch.progress;
        self.uncounted_records = batch.items.len() as u64;
        self.accepted_records = batch.items.len() as u64;
    }

    #[inline]
    pub fn push_separator(&mut self, separator: &str) {
        if !separator.is_empty() {
            if self.bytes.is_empty() {
                self.leading_separator = separator.len();
            }
            self.bytes.extend_from_slice(separator.as_bytes());
        }
    }

    /// Roughly how many bytes the chunk takes. Even an empty one counts for something.
    pub fn memory(&self) -> usize {
        let picture_bytes: usize = self.pictures.iter().flatten().map(Vec::len).sum();
        self.bytes.capacity()
            + picture_bytes
            + MESSAGE_BYTES * (1 + self.messages.len())
            + PAGE_BYTES * self.document.pages().len()
    }
}
