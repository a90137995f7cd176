//! Work on other threads, while the caller waits without the GIL and heeds Ctrl-C.
//!
//! Ctrl-C cancels the work, which frees its cores. No pool outlives a call, so a process can fork.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use ninefold::Cancel;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// Pieces grow until they take this long, so fast jobs fill the lanes and slow ones share out evenly.
const PIECE_TIME: Duration = Duration::from_millis(4);
const MOST_THREADS: usize = 1024;

pub fn count(wanted: Option<usize>) -> usize {
    wanted
        .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
        .clamp(1, MOST_THREADS)
}

fn receive<T: Send>(py: Python, results: &mut Receiver<T>) -> PyResult<T> {
    loop {
        let results = &mut *results;
        let received = py.detach(move || results.recv_timeout(SIGNAL_INTERVAL));
        py.check_signals()?;
        match received {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("a thread of ninefold failed"));
            }
        }
    }
}

pub fn interruptibly<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut result) = mpsc::sync_channel(1);
    let cancel = Cancel::new();
    let handle = cancel.clone();
    // The thread is not joined, since drawing a long answer cannot be cancelled.
    thread::Builder::new().spawn(move || _ = sender.send(work(&handle)))?;
    receive(py, &mut result).inspect_err(|_| cancel.cancel())
}

/// How to divide the items from 0 to `items`.
pub struct Division {
    pub items: usize,
    pub threads: usize,
    pub largest_piece: usize,
    /// Cancelled once nobody waits for more results.
    pub cancel: Cancel,
}

impl Division {
    /// `take` gets each piece's first index and result, in any order.
    pub fn run<T: Send>(
        self,
        py: Python,
        work: impl Fn(Range<usize>) -> T + Sync,
        mut take: impl FnMut(usize, T) -> PyResult<()>,
    ) -> PyResult<()> {
        let next = AtomicUsize::new(0);
        let serve = |sender| self.serve(&next, &work, sender);
        thread::scope(|scope| {
            let mut collect = || {
                let (sender, mut results) = mpsc::sync_channel(4 * self.threads);
                let workers = self.threads.min(self.items.div_ceil(self.first_piece()));
                for sender in std::iter::repeat_n(sender, workers) {
                    thread::Builder::new().spawn_scoped(scope, move || serve(sender))?;
                }
                let mut done = 0;
                while done < self.items {
                    let (piece, result) = receive(py, &mut results)?;
                    done += piece.len();
                    take(piece.start, result)?;
                }
                Ok(())
            };
            let ended = collect();
            self.cancel.cancel();
            ended
        })
    }

    fn first_piece(&self) -> usize {
        self.largest_piece.div_ceil(256)
    }

    /// Works on one piece after another, until none is left or wanted.
    fn serve<T>(
        &self,
        next: &AtomicUsize,
        work: impl Fn(Range<usize>) -> T,
        results: SyncSender<(Range<usize>, T)>,
    ) {
        let mut size = self.first_piece();
        loop {
            let start = next.fetch_add(size, Ordering::Relaxed);
            if start >= self.items {
                return;
            }
            let began = Instant::now();
            let piece = start..self.items.min(start + size);
            if results.send((piece.clone(), work(piece))).is_err() {
                return;
            }
            let was_quick = began.elapsed() < PIECE_TIME;
            size = if was_quick { self.largest_piece.min(2 * size) } else { size.div_ceil(2) };
        }
    }
}
