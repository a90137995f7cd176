//! The saved games and puzzle codes of other programs, with a module for each.
//!
//! A module takes its text apart into what the cells hold and the rules that it states, mostly as a
//! [`Game`]. `ninefold-core` finds such a text in its input, checks the rules and makes a puzzle.

#![forbid(unsafe_code)]

mod error;
pub mod forum_killer;
mod game;
pub mod iss;
pub mod ksudoku;
pub mod open_sudoku;
mod rules;
pub mod solo;
pub mod solo_save;
pub mod sudoku_wiki;

pub use error::GameError;
pub use game::Game;
