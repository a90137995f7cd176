//! Proofs: why a step's conclusions hold. A step's words, picture and JSON are all drawn from the
//! values here, and `docs/proofs.md` defines them.

mod cases;
mod chain;
mod clue;
mod conclusions;
mod constraint;
mod deadly;
mod fact;
mod json;
mod reason;
mod renumber;

pub(crate) use cases::Case;
pub use cases::{Cases, Implication, Inference};
pub use chain::{Chain, ChainNode, Join};
pub(crate) use clue::ImpliedSum;
pub use clue::{ByClue, Citation};
pub use conclusions::Conclusions;
pub use constraint::ProofConstraint;
pub use deadly::Deadly;
pub(crate) use fact::Fact;
pub use reason::{Proof, Reason, Role, SET_NAMES};
pub(crate) use renumber::Source;
