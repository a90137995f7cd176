//! A step is its proof: words, pictures and JSON are all drawn from the values here.

mod cases;
mod chain;
mod clue;
mod conclusions;
mod constraint;
mod deadly;
mod json;
mod reason;

pub(crate) use cases::{Case, Cases, Fact, Implication, Inference};
pub(crate) use chain::{Chain, Join, Node};
pub(crate) use clue::{ByClue, Citation, Leftover};
pub(crate) use conclusions::Conclusions;
pub(crate) use constraint::Constraint;
pub(crate) use deadly::Deadly;
pub(crate) use reason::{Proof, Reason, Role, SET_NAMES};
