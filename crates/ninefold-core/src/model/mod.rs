//! Grids, pencil marks and puzzles.

mod clash;
mod grid;
mod marks;
mod presentation;
mod puzzle;

pub use clash::Clash;
pub use grid::{Grid, line_of};
pub use marks::Marks;
pub use presentation::Presentation;
pub(crate) use presentation::word_index;
pub use puzzle::{ChangedGiven, Puzzle};
