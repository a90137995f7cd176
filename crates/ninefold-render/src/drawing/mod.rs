//! Scenes and puzzles as shapes with coordinates.
//!
//! `screen` draws a scene in colour, and `print` draws a puzzle in black ink. Both add shapes to a `model`
//! drawing, at the places that `measure` gives, and both take the clues from an `artwork`. They leave
//! its lines, shapes and texts to `marks`, and the grid, its cages and its tags to `rules`.

mod accents;
mod artwork;
mod fog;
mod layers;
mod legend;
mod marks;
mod measure;
mod model;
mod outline;
mod palette;
mod print;
mod rules;
mod screen;
mod theme;

pub(crate) use artwork::setters_ring;
pub(crate) use layers::Layers;
pub(crate) use legend::Frame;
pub(crate) use measure::{GRID_SIDE, MARGIN, Measure, WIDTH, plain_cell_side};
pub(crate) use model::Drawing;
pub(crate) use palette::THIN_GRID_LINE;
pub use print::PrintedGrid;
pub(crate) use screen::{draw, draw_plain, draw_unzoomed};
pub(crate) use theme::PAPER;
