//! What a setter's link holds: a grid, the rules that it states as data, drawings, prose and perhaps a
//! solution. Each notation only fills a [`Sheet`]. What the drawings and the prose mean is decided elsewhere.

#![forbid(unsafe_code)]

mod board;
mod bounds;
mod color;
mod colored_lines;
mod cosmetics;
mod drawing;
mod drawing_text;
mod error;
pub mod f_puzzles;
mod figures;
mod fog;
mod fog_text;
mod labelled;
mod lanes;
pub mod penpa;
pub mod puzz_link;
mod quoting;
mod seal;
mod sheet;
pub mod sudoku_maker;
pub mod sudoku_pad;

pub use color::Color;
pub use colored_lines::{ColoredLine, colored_lines};
pub use cosmetics::{Entry, cosmetic_entries};
pub use drawing::{Cage, Drawing, Layer, Line, Point, Shape, Text};
pub use error::SheetError;
pub use fog::{Fog, Trigger};
pub use labelled::Labelled;
pub use lanes::{Lane, Likeness, lanes};
pub use quoting::is_unprintable;
pub use seal::{OWN_KEY, Seal, unsealed};
pub use sheet::{Content, RULE_IN_CODE, Sheet, StatedRule};
