//! The rules that ask more than that cells differ, worked out afresh. `docs/clues.md` defines each.
//!
//! A clue is read as *parts*, each a condition on a few cells, and holds if they all do. Parts are
//! as small as the rule allows, so that a proof can cite two cells of a long line.
//!
//! To add a rule, give it an entry in [`kinds`].

mod addition;
mod builder;
mod clue;
pub mod digits;
mod equation;
mod kind;
mod kinds;
mod narrowing;
mod part;
mod reading;
mod stated;
mod walking;

pub use clue::Clues;
pub use equation::Equation;
pub use narrowing::Quota;
pub use part::{Condition, Part};
pub use reading::StatedClues;
