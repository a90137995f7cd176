//! Reads puzzles from text, telling the format from its shape. `docs/formats.md` has the rules.
//!
//! `text_reader` is the way in, and `pipeline` lists the stages that the text goes through. A format
//! that announces itself is a file in `notation`, which `parser` asks about each line, field and
//! document. The crate `ninefold-syntax` takes the text apart.

mod accidents;
mod alphabets;
mod binary;
mod classic_grid;
mod classify;
mod containers;
mod deferred;
mod error;
mod field_names;
mod fields;
mod group;
mod interpreter;
mod json_values;
mod judging;
mod labels;
mod line;
pub mod lines;
mod link;
mod notation;
mod one_line;
mod options;
mod parser;
mod pipeline;
mod plain_lines;
mod record;
mod records;
mod regions;
mod rule_names;
mod saved;
mod sheets;
mod stage;
mod stated_solution;
mod statement;
mod text_reader;
mod titles;

pub use deferred::Judge;
pub use error::{ReadError, ReadErrorKind};
pub use interpreter::{Interpretation, Interpreter};
pub use ninefold_syntax::source::Place;
use record::Reading;
pub use record::Record;
pub use text_reader::{BinaryReader, TextReader};
