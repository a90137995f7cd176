//! The searches for the one disguise of a grid that stands for all.
//!
//! This crate knows digits, blanks and boxes, but no other rule. `ninefold-core` chooses the search that
//! suits a puzzle's rules. Digits are in reading order, with 0 for a blank, and none may repeat in a house.

#![forbid(unsafe_code)]

mod coloring;
pub mod line_order;
pub mod minlex;
mod relabelling;

pub use relabelling::Relabelling;
