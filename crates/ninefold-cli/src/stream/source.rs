//! Where batches come from.

use super::batch::Batch;
use super::slices::{Slice, SliceContents};

/// Gives the batches of a run, in order. The dispatcher holds a lock while it calls any method.
///
/// Only a file of one-line puzzles is read in [slices](super::slices). Other sources leave those
/// three methods as they are.
pub trait Source: Send {
    type Item;

    /// The next batch, with at most `size` items. It is `None` once there are no more.
    fn next_batch(&mut self, size: usize) -> Option<Batch<Self::Item>>;

    /// Reserves a part of the input with about `size` items, which a thread reads without the lock.
    fn claim_slice(&mut self, _size: usize) -> Option<Slice> {
        None
    }

    /// Whether a slice before this one is still being read.
    fn has_unfinished_slice_before(&self, _slice: &Slice) -> bool {
        false
    }

    /// Turns what a thread has read from its slice into a batch. It is `None` if that part of the
    /// input must be read again, by [`next_batch`](Self::next_batch).
    fn finish_slice(
        &mut self,
        _slice: &Slice,
        _contents: Option<SliceContents>,
    ) -> Option<Batch<Self::Item>> {
        None
    }
}
