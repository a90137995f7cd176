//! The notation of f-puzzles and its extensions: a key for each kind of rule, and cosmetic entries beside them.

mod clues;
mod cosmetics;
mod key;
mod names;
mod puzzle;

pub use key::{Form, Key};
pub use puzzle::read;
