//! Difficulty on the scale of Sudoku Explainer 1.2.1. `docs/rating.md` describes the scale.
//!
//! `rater` solves a puzzle with the steps that `ladder` chooses. `grade` gives a level to the puzzles
//! that the scale does not cover, and `effort` estimates the time that a person takes.

#![forbid(unsafe_code)]

mod chains;
mod direct;
mod effort;
mod grade;
mod ladder;
mod rater;
mod rating;
pub mod reach;
mod score;
mod singles;
mod uniqueness;

pub use grade::{grade_up_to, is_solved_up_to};
pub use rater::{RateError, Rater};
pub use rating::Rating;
pub use score::{InvalidScore, Level, Score, UnknownLevel};
