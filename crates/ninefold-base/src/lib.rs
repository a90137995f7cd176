//! The vocabulary of the engine: cells, digits, houses, their sets, and the constraints on them. Beside
//! it stand the small tools that every layer needs: budgets, seeded choices, threads, sorting and lists of words.

#![forbid(unsafe_code)]

mod alphabet;
mod bits;
mod budget;
mod candidates;
mod cell;
pub mod classic;
pub mod constraints;
mod geometry;
mod house;
mod moves;
mod random;
mod sets;
mod sort;
mod threads;
mod triads;
pub mod words;

pub use alphabet::{Alphabet, Symbols};
pub use bits::bits;
pub use budget::{Budget, Cancel, Undecided};
pub use candidates::CandidateSet;
pub use cell::{Candidate, Cell, Digit, LARGEST_SIZE};
pub use geometry::{Classic, Geometry, Narrow, Wide};
pub use house::{House, HouseKind, Seat};
pub use moves::Move;
pub use random::{Random, stable_hash};
pub use sets::{CellSet, DigitSet};
pub use sort::CompactSort;
pub use threads::{Threads, share_out};
