//! Scenes and puzzles as shapes with coordinates.
//!
//! `screen` draws a scene in colour, and `print` draws a puzzle in black ink. Both add shapes to a `model`
//! drawing, at the places that `measure` gives, and both leave the grid and its clues to `rules`.

mod accents;
mod legend;
mod measure;
mod model;
mod outline;
mod palette;
mod print;
mod rules;
mod screen;

pub(crate) use measure::{GRID_SIDE, MARGIN, WIDTH, plain_cell_side};
pub(crate) use model::Drawing;
pub(crate) use palette::TAG;
pub use print::PrintedGrid;
pub(crate) use screen::{draw, draw_plain};
