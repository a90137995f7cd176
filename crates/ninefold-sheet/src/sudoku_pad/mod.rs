//! SudokuPad's notations: its own JSON, which is a picture with rules in prose, and two short codes.

mod cages;
mod drawings;
mod native;
mod short_code;
mod svg_path;

pub use native::{parse, read};
pub use short_code::{expand, read_classic, read_scf};
