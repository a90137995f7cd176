//! State that the threads share, and that batches visit in input order.

use std::sync::{Condvar, Mutex, PoisonError};

use super::batch::Batch;

/// A value that depends on all earlier records, such as the set of puzzles seen so far. Every batch
/// must visit it exactly once, or the later ones would wait for ever.
#[derive(Default)]
pub struct InOrder<T> {
    state: Mutex<State<T>>,
    advanced: Condvar,
}

#[derive(Default)]
struct State<T> {
    /// The number of the batch whose turn it is.
    next_batch: u64,
    value: T,
}

impl<T> InOrder<T> {
    pub fn new(value: T) -> InOrder<T> {
        InOrder { state: Mutex::new(State { next_batch: 0, value }), advanced: Condvar::new() }
    }

    pub fn into_inner(self) -> T {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).value
    }

    /// Waits until all earlier batches have had their turn, and then calls `visit` with the value.
    pub fn visit<R>(&self, batch: &Batch, visit: impl FnOnce(&mut T) -> R) -> R {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let mut state = self
            .advanced
            .wait_while(state, |state| state.next_batch != batch.number)
            .unwrap_or_else(PoisonError::into_inner);
        state.next_batch += 1;
        self.advanced.notify_all();
        visit(&mut state.value)
    }
}
