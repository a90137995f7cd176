//! Exhaustive search: solving, counting and listing.
//!
//! [`Solver`] sends each puzzle to one of three searches:
//!
//! | Module | Searches | By |
//! |---|---|---|
//! | `classic` | A classic 9x9 | The kernel's SIMD lanes, or `dlx` |
//! | `general` | Other sizes and rules, without clues | Backtracking, or `dlx` |
//! | `clued` | Puzzles with sums, lines and other clues | The kernel's search for clues |
//!
//! When one of the first two stalls, it shares its time with the SAT solver in `cdcl`.

#![forbid(unsafe_code)]

mod candidates;
mod cdcl;
mod choice_table;
mod classic;
mod clued;
mod conflict;
mod control;
mod dlx;
mod encoding;
mod engine;
mod error;
mod flat_lists;
mod general;
mod redundancy;
mod solver;
mod stall;

pub use choice_table::ChoiceTable;
pub use classic::solvable;
pub use clued::first_two_within;
pub use conflict::Conflict;
pub use control::{SearchEvent, stop_if};
pub use engine::Engine;
pub use error::SolveError;
pub use general::{Backtracker, OptionOrder};
pub use solver::Solver;

#[cfg(test)]
mod tests;
