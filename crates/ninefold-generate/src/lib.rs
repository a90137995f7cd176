//! New puzzles. `docs/generating.md` describes the method.
//!
//! A [`Generator`] collects a `request`, and `feasible` refuses one that no puzzle can meet. Then `sampling`
//! makes independent attempts until one is accepted. Each `attempt` draws a full grid of the `variant`, and
//! makes a puzzle of it in one of four ways:
//!
//! | Module | Makes |
//! |---|---|
//! | `dig_classic` | Classic puzzles, many at once |
//! | `dig_variant` | Puzzles of other sizes and rules, without clues |
//! | `clued` | Puzzles with cages, lines and other clues |
//! | `pattern` | Puzzles whose givens lie on chosen cells |
//!
//! In place of `sampling`, `climb` starts from known puzzles and changes a few givens at a time. A `drill`
//! makes attempts of its own, until one leads to a position for its technique.
//!
//! `editing` is for a puzzle that a setter makes by hand.

#![forbid(unsafe_code)]

mod attempt;
mod classic_solution;
mod climb;
mod clued;
mod dig_classic;
mod dig_variant;
pub mod drill;
pub mod editing;
mod error;
mod exchange;
mod feasible;
mod generation;
mod generator;
mod jigsaw;
mod minimize;
mod pattern;
mod request;
mod sampling;
mod settings;
mod symmetry;
mod target;
mod variant;
mod variant_solution;

pub use error::GenerateError;
pub use generation::Generation;
pub use generator::Generator;
pub use minimize::Minimizer;
pub use pattern::Pattern;
pub use symmetry::{Symmetry, UnknownSymmetry};
