//! Shares work among threads: those of rayon's pool, behind the feature `rayon`, or some of our own.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// What `work` makes of each index below `count`, in order. The calling thread is one of `threads`.
pub fn share_out<A: Send + Sync>(
    threads: usize,
    count: usize,
    work: &(dyn Fn(usize) -> A + Sync),
) -> Vec<A> {
    let answers = Vec::from_iter((0..count).map(|_| OnceLock::new()));
    run_on_threads(threads, count, &|index| _ = answers[index].set(work(index)));
    answers.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn run_on_threads(threads: usize, count: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let serve = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                break;
            }
            work(index);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        serve();
    });
}

/// Whether a batch call may use other threads.
#[derive(Clone, Copy, Debug, Default)]
pub enum Threads {
    /// Only the calling thread works.
    #[default]
    One,
    /// The threads of rayon's current pool work.
    #[cfg(feature = "rayon")]
    Pool,
}

impl Threads {
    /// The pool, or else one thread.
    #[cfg(feature = "rayon")]
    pub fn pool_if(is_parallel: bool) -> Threads {
        if is_parallel { Threads::Pool } else { Threads::One }
    }

    /// The answers of `work` to all items, in order. A thread takes at most `largest` at a time.
    #[cfg_attr(not(feature = "rayon"), expect(unused_variables))]
    pub fn map<T: Sync, A: Send>(
        self,
        items: &[T],
        largest: usize,
        work: impl Fn(&[T]) -> Vec<A> + Send + Sync,
    ) -> Vec<A> {
        match self {
            Threads::One => work(items),
            #[cfg(feature = "rayon")]
            Threads::Pool => {
                use rayon::prelude::*;
                // Several pieces for each thread, so that a slow one does not hold up the rest.
                let size = items.len() / (4 * rayon::current_num_threads());
                items.par_chunks(size.clamp(1, largest)).flat_map_iter(work).collect()
            }
        }
    }
}
