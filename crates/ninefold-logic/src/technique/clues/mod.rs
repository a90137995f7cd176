//! The techniques that read sums, lines and dots.
//!
//! They differ in which clues they take together, and `filling` does the arithmetic for all of them. The
//! chains and nets that go through clues are in `forcing`.
//!
//! | Module | Takes |
//! |---|---|
//! | `one_clue`, with `pairs` and `thermometer` | One clue, at a glance |
//! | `forty_five` | A sum that houses and cages imply |
//! | `required` | One clue or sum, and the cells that see it |
//! | `together`, `in_house` | Every filling of one clue, of two, or of a clue with what its house needs |
//!
//! They share `view` (the position as they see it), `clue_move` (what they report), `subjects` (the clues
//! and sums that are small enough to work through) and `wording` (their sentences).

pub(super) mod clue_move;
pub(super) mod forty_five;
pub(super) mod in_house;
pub(super) mod one_clue;
mod pairs;
pub(super) mod required;
mod subjects;
mod thermometer;
pub(super) mod together;
pub(super) mod view;
pub(super) mod wording;
