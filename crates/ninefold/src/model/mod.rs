//! Cells, digits, houses and their sets; puzzles and positions.

mod alphabet;
mod bits;
mod candidates;
mod cell;
mod clash;
pub(crate) mod classic;
mod geometry;
mod grid;
mod house;
mod marks;
mod memo;
mod position;
mod puzzle;
mod sets;
mod sight;
mod triads;

pub(crate) use alphabet::{Alphabet, Symbols};
pub(crate) use bits::bits;
pub(crate) use candidates::CandidateSet;
pub use cell::{Candidate, Cell};
pub(crate) use cell::{Digit, LARGEST_SIZE};
pub use clash::Clash;
pub(crate) use geometry::{Classic, Geometry, Narrow, Wide, with_geometry};
pub use grid::{Grid, line_of};
pub(crate) use house::{House, HouseKind, Seat};
pub(crate) use marks::Marks;
pub(crate) use memo::Memo;
pub(crate) use position::Position;
pub use puzzle::{ChangedGiven, Puzzle};
pub(crate) use sets::{CellSet, DigitSet};
