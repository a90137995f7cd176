//! The search for a puzzle of any size with sums and other clues.
//!
//! Sixteen branches of one puzzle are searched at once, each in a lane of a vector. All have the same
//! constraints, so a `sweep` runs through those in a fixed order and prunes every lane with the same
//! instructions. That does far more work than following up each change would, and is still many times
//! faster, since no step depends on the data. Between sweeps, `tree` splits the lanes that have stalled
//! and refills those that are done.
//!
//! The number of lanes is the same on every CPU, and so is the order of the solutions.

mod automata;
mod choice;
mod groups;
mod lanes;
mod problem;
mod sums;
mod sweep;
mod tree;

use std::ops::ControlFlow;

pub use problem::{Automaton, Crossing, Group, Link, Move, Pointing, Problem, Sum, Term};

/// Takes the digits of a solution, from 1, in reading order.
pub type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;
/// Is called every millisecond or so, after the same work on every CPU.
pub type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// One call of the search.
pub struct Task<'a> {
    /// The constraints.
    pub problem: &'a Problem,
    /// The candidates of each cell, the lowest bit being digit 1.
    pub start: &'a [u32],
    /// Gets each solution once.
    pub visit: Visit<'a>,
    /// May stop the search.
    pub watch: Watch<'a>,
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(crate) fn search_avx2(task: Task) {
    match task.problem.fits_16_bits() {
        true => tree::search::<crate::vector::avx2::Avx2>(task),
        false => search_anywhere(task),
    }
}

#[inline(never)]
pub(crate) fn search_anywhere(task: Task) {
    match task.problem.fits_16_bits() {
        true => tree::search::<lanes::plain::Narrow>(task),
        false => tree::search::<lanes::plain::Wide>(task),
    }
}
