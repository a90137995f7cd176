//! Drills: new positions in which one technique is what a person would reach for.
//!
//! A drill is a puzzle that has been played until the easier techniques are stuck, and in which the technique
//! then applies. The puzzle is generated, in the technique's `home` unless the player asks for another kind.
//! For a rare classic pattern it comes from a small stock, and is disguised.

mod home;
mod search;
#[cfg(test)]
mod tests;

pub use home::home_rules;
pub use search::{Drill, DrillRequest};
