//! Rules, puzzles, their canonical forms and their text formats.

#![forbid(unsafe_code)]

pub mod canonical;
pub mod format;
mod model;
pub mod rules;

pub use model::{ChangedGiven, Clash, Grid, Marks, Presentation, Puzzle, line_of};
