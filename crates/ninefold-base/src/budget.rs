//! Bounds on work that can run long.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
#[cfg(not(feature = "web-time"))]
use std::time::Instant;

#[cfg(feature = "web-time")]
use web_time::Instant;

/// How long work may take, and who may stop it. Work that runs out is [`Undecided`].
///
/// Give one to a `Solver`, an `Explainer`, a `Rater` or a `Generator`. It is looked at every few
/// milliseconds, so quicker work may finish whatever the limit.
///
/// ```
/// use std::time::Duration;
/// use ninefold::{Budget, Puzzle, Solver};
///
/// let empty: Puzzle = ".".repeat(81).parse()?;
/// let solver = Solver::new().budget(Budget::new().time_limit(Duration::from_millis(20)));
/// assert!(solver.count(&empty, u64::MAX).is_err());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// Until the clock is started.
    time_limit: Option<Duration>,
    /// From then on.
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
}

impl Budget {
    /// A budget with no limit.
    pub fn new() -> Budget {
        Budget::default()
    }

    /// Allows this much time, by the wall clock, for each puzzle.
    ///
    /// In a browser the standard library has no clock: turn on the feature `web-time`.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Budget {
        Budget { time_limit: Some(limit), deadline: None, ..self }
    }

    /// Runs out as soon as this handle is cancelled.
    #[must_use]
    pub fn cancelled_by(self, cancel: &Cancel) -> Budget {
        Budget { cancel: Some(cancel.clone()), ..self }
    }

    /// This budget with its clock running, so that all the work that is given it shares one time
    /// limit.
    #[must_use]
    #[inline]
    pub fn started(&self) -> Budget {
        // A limit beyond the clock's range is no limit.
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Budget {
            time_limit: None,
            deadline: deadline.or(self.deadline),
            cancel: self.cancel.clone(),
        }
    }

    /// Fails once the budget is cancelled, or it was [started](Self::started) and its time is up.
    #[inline]
    pub fn check(&self) -> Result<(), Undecided> {
        let is_cancelled = self.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_cancelled || is_late { Err(Undecided) } else { Ok(()) }
    }
}

#[doc(hidden)]
impl Budget {
    /// Whether each puzzle needs a clock of its own.
    pub fn times_each_puzzle(&self) -> bool {
        self.time_limit.is_some()
    }
}

/// A handle by which one thread stops the work of others. Its clones are the same handle.
///
/// ```
/// use ninefold::{Budget, Cancel, Puzzle, Solver};
///
/// let empty: Puzzle = ".".repeat(81).parse()?;
/// let cancel = Cancel::new();
/// let solver = Solver::new().budget(Budget::new().cancelled_by(&cancel));
/// let counting = std::thread::spawn(move || solver.count(&empty, u64::MAX));
/// cancel.cancel();
/// assert!(counting.join().unwrap().is_err());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that is not cancelled yet.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Stops all work, now and later, whose budget has this handle.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Work ran out of its [`Budget`] before it had an answer. That says nothing about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("undecided: the time ran out")]
pub struct Undecided;
