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
mod task;
mod tree;
mod violations;

pub use problem::{Automaton, Crossing, Group, Link, Move, Pointing, Problem, Sum, Term};
pub use task::{Task, Visit, Watch};

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(crate) fn search_avx2(task: Task) {
    if task.problem.fits_16_bits() {
        tree::search::<crate::vector::avx2::Avx2>(task)
    } else {
        search_anywhere(task)
    }
}

#[inline(never)]
pub(crate) fn search_anywhere(task: Task) {
    if task.problem.fits_16_bits() {
        tree::search::<lanes::plain::Narrow>(task)
    } else {
        tree::search::<lanes::plain::Wide>(task)
    }
}
