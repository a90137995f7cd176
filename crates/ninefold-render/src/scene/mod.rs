//! What a board shows, in Sudoku's terms and whatever it is drawn with.
//!
//! `model` has the scene itself, and `step` makes one from a step's proof. Each other file adds one part of a
//! proof to it.

mod cases;
mod chain;
mod clues;
mod model;
mod sets;
mod single;
mod step;

#[cfg(feature = "png")]
pub(crate) use model::fogged_cells;
pub(crate) use model::{Accent, Line, Scene};
