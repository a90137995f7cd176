//! What the search is given to do.

use std::ops::ControlFlow;

use super::problem::Problem;

/// A visitor, which takes the digits of a solution, from 1, in reading order.
pub type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;
/// Says whether to go on. It is called every millisecond or so, after the same work on every CPU.
pub type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// One call of the search.
pub struct Task<'a> {
    /// The constraints.
    pub problem: &'a Problem,
    /// The candidates of each cell, the lowest bit being digit 1.
    pub start: &'a [u32],
    /// This is called once for each solution.
    pub visit: Visit<'a>,
    /// This may stop the search.
    pub watch: Watch<'a>,
}
