//! Limits the work on one record, so that none can keep the checker busy without end.

use std::cell::Cell;

use crate::rejection::Check;

/// A node of a search costs a unit for each cell of the grid, so this is 50 million nodes of a 16x16.
const MOST_WORK: u64 = 256 * 50_000_000;
/// The caller is asked whether to stop each time that this much work has been done.
const WORK_PER_CHECK: u64 = 1 << 16;

/// How much work one record has taken, and whether it may take more.
pub struct Budget<'a> {
    must_stop: &'a dyn Fn() -> bool,
    work: Cell<u64>,
    has_run_out: Cell<bool>,
}

impl<'a> Budget<'a> {
    pub fn new(must_stop: &'a dyn Fn() -> bool) -> Budget<'a> {
        Budget { must_stop, work: Cell::new(0), has_run_out: Cell::new(false) }
    }

    /// Fails if the caller wants to stop, or if the work is over the limit.
    pub fn check(&self) -> Check {
        let is_late = (self.must_stop)();
        let is_too_hard = self.work.get() > MOST_WORK;
        self.has_run_out.set(is_late || is_too_hard);
        require!(!is_late, "undecided: the time ran out");
        require!(!is_too_hard, "undecided: its puzzle is too hard for the checker's own solver");
        Ok(())
    }

    /// Whether the last check failed. This tells an undecided record from a rejected one.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }

    /// Counts some work, and checks the budget now and then.
    pub fn spend(&self, work: usize) -> Check {
        let before = self.work.get();
        let after = before + work as u64;
        self.work.set(after);
        if before / WORK_PER_CHECK == after / WORK_PER_CHECK { Ok(()) } else { self.check() }
    }
}
