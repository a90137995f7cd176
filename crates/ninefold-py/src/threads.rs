//! Work on other threads, while the caller waits without the GIL and heeds Ctrl-C.
//!
//! No thread is joined, so Ctrl-C returns at once; an abandoned thread ends with the piece that it
//! holds. No pool outlives a call, so a process can fork.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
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
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut results) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    receive(py, &mut results)
}

/// How to divide the items from 0 to `items`.
pub struct Division {
    pub items: usize,
    pub threads: usize,
    pub largest_piece: usize,
}

impl Division {
    /// `take` gets each piece's first index and result, in any order.
    pub fn run<T: Send + 'static>(
        self,
        py: Python,
        work: impl Fn(Range<usize>) -> T + Send + Sync + 'static,
        mut take: impl FnMut(usize, T) -> PyResult<()>,
    ) -> PyResult<()> {
        let Division { items, threads, largest_piece } = self;
        let first_piece = largest_piece.div_ceil(256);
        let shared = Arc::new((work, AtomicUsize::new(0)));
        let (sender, mut results) = mpsc::sync_channel(4 * threads);
        for _ in 0..threads.min(items.div_ceil(first_piece)) {
            let (shared, sender) = (shared.clone(), sender.clone());
            thread::Builder::new().spawn(move || {
                let ((work, next), mut size) = (&*shared, first_piece);
                loop {
                    let (start, began) = (next.fetch_add(size, Ordering::Relaxed), Instant::now());
                    let piece = start..items.min(start + size);
                    if piece.is_empty() || sender.send((piece.clone(), work(piece))).is_err() {
                        return;
                    }
                    size = if began.elapsed() < PIECE_TIME {
                        largest_piece.min(2 * size)
                    } else {
                        size.div_ceil(2)
                    };
                }
            })?;
        }
        drop(sender);
        let mut done = 0;
        while done < items {
            let (piece, result) = receive(py, &mut results)?;
            done += piece.len();
            take(piece.start, result)?;
        }
        Ok(())
    }
}
