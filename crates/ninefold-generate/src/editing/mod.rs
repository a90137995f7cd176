//! A puzzle that a setter makes by hand.
//!
//! An [`Edit`] takes one clue away and adds another. `hiding` says which clues give way to a new one,
//! `regions` builds a jigsaw a region at a time, and `words` has the refusals. A [`Review`] judges the result.

mod edit;
mod hiding;
mod regions;
mod review;
#[cfg(test)]
mod tests;
mod words;

pub use edit::{Edit, Edited};
pub use review::{Review, Solutions};
pub use words::Refusal;
