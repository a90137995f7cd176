//! The search for a puzzle without clues that is not a classic 9x9.
//!
//! `propagation` deduces what follows from the rules, and `backtracking` guesses. When that stalls,
//! `portfolio` shares its time with clause learning.

mod backtracking;
mod portfolio;
mod propagation;

pub use backtracking::{Backtracker, OptionOrder};
pub(crate) use portfolio::list;
