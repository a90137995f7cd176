//! What a player knows of a puzzle that lies under fog.
//!
//! The techniques know nothing of fog. They are given a smaller puzzle, made of the rules and the givens that are
//! in view. Whatever follows from that follows from the whole puzzle too, and its words can name nothing hidden.

mod clear;
mod rules_in_view;
mod seen;

pub use clear::clear_cells;
pub(crate) use rules_in_view::RulesInView;
pub(crate) use seen::Seen;
