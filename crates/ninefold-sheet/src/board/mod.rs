//! A board as SudokuPad and f-puzzles store it: a rectangle of cells, in which the grid may have a margin.

mod borders;
mod crop;
mod draft;
mod grid_lines;
mod marks;
mod metadata;
mod values;
mod window;

pub(crate) use draft::{Board, Clue, Group, Square};
pub(crate) use marks::{GRAY, PIXELS, cage, center_of, corner_label, fill, shade};
pub(crate) use values::{Place, color, number, parse_json, place_named, plain_text};
