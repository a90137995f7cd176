//! The sentences of steps that read clues: what a clue asks, and why that rules something out.
//!
//! | Module | Words for |
//! |---|---|
//! | `phrases` | Digits, candidates and cells |
//! | `statement`, with `equation`, `implied_sum` and `sandwich` | What a clue or a sum asks |
//! | `inference`, with `arithmetic` | Why that allows a move |

mod arithmetic;
mod equation;
mod implied_sum;
mod inference;
mod phrases;
mod sandwich;
mod statement;

pub(super) use inference::{describe_pruning, fillings_left, possible_sets_in_words};
pub(crate) use phrases::{after_removal, among, cells_by_digits, digits_left_if_fewer};
pub(super) use phrases::{in_cells, sentences};
pub(crate) use statement::statement;
pub(super) use statement::{focus_on, rule_sentence};
