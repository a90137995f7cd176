//! How a search reports to its caller, and how the caller stops it.

use std::ops::ControlFlow;

/// Gets the digits of each solution in reading order, and may stop the search.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Is called after each *turn*, which is a fixed amount of work, and may stop the search.
pub(crate) type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// Why a search that can be resumed has returned.
#[derive(Debug, PartialEq, Eq)]
pub enum SearchEvent {
    /// It has found a solution, which can be read until it is advanced again.
    Solution,
    /// There are no more solutions.
    Exhausted,
    /// It has used up its allowance. Advance it again to go on.
    Paused,
}

/// Breaks if the condition holds, and continues otherwise.
#[inline]
pub fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
