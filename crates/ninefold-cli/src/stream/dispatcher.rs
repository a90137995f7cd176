//! Hands a source's batches to the threads, and numbers them in input order.

use std::sync::{Condvar, Mutex};

use super::batch::Batch;
use super::source::Source;

pub struct Dispatcher<S> {
    state: Mutex<State<S>>,
    slice_finished: Condvar,
    /// This is false on one thread, which would gain nothing from slices.
    uses_slices: bool,
}

struct State<S> {
    source: S,
    /// How many batches have been handed out.
    batches: u64,
    /// How many items those batches held.
    items: u64,
}

impl<S: Source> Dispatcher<S> {
    pub fn new(source: S, threads: usize) -> Dispatcher<S> {
        let state = Mutex::new(State { source, batches: 0, items: 0 });
        Dispatcher { state, slice_finished: Condvar::new(), uses_slices: threads > 1 }
    }

    /// The next batch. It is `None` at the end of the input, or if another thread has panicked.
    pub fn next_batch(&self, size: usize) -> Option<Batch<S::Item>> {
        let mut state = self.state.lock().ok()?;
        while self.uses_slices
            && let Some(slice) = state.source.claim_slice(size)
        {
            drop(state);
            let contents = slice.read();

            // Slices are finished in the order in which they were claimed.
            let must_wait = |state: &mut State<S>| state.source.has_unfinished_slice_before(&slice);
            state = self.slice_finished.wait_while(self.state.lock().ok()?, must_wait).ok()?;
            self.slice_finished.notify_all();
            if let Some(batch) = state.source.finish_slice(&slice, contents) {
                return Some(state.number(batch));
            }
        }
        let batch = state.source.next_batch(size)?;
        Some(state.number(batch))
    }

    /// An empty batch that follows all the others, for what a job writes at its end.
    pub fn into_final_batch(self) -> Option<Batch<S::Item>> {
        let mut state = self.state.into_inner().ok()?;
        Some(state.number(Batch::new("".into(), Vec::new(), 0)))
    }
}

impl<S> State<S> {
    fn number<T>(&mut self, mut batch: Batch<T>) -> Batch<T> {
        batch.number = self.batches;
        batch.items_before = self.items;
        self.batches += 1;
        self.items += batch.items.len() as u64;
        batch
    }
}
