//! A game in progress, for an app that lets a person play any puzzle.
//!
//! | Module | Says |
//! |---|---|
//! | `trust` | Which rules of a doubtful puzzle may be held against a digit |
//! | `game` | What the player sees, and what that rules out. It makes no search |
//! | `check` | Which entries and marks are wrong |
//! | `advice` | What to do next |
//! | `clues` | The clues in view, in a player's words |

mod advice;
mod check;
mod clues;
mod game;
#[cfg(test)]
mod tests;
mod trust;

pub use advice::is_pencil_mark_puzzle;
pub use check::{Checked, Finding};
pub use clues::{ClueInView, description};
pub use game::{Game, Standing};
