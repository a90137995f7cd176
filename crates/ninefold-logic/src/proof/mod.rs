//! A step is its proof: words, pictures and JSON are all drawn from the values here.

mod cases;
mod chain;
mod clue;
mod conclusions;
mod constraint;
mod deadly;
mod json;
mod reason;

pub use cases::Cases;
pub use cases::Implication;
pub use cases::Inference;
pub(crate) use cases::{Case, Fact};
pub use chain::Chain;
pub use chain::Join;
pub use chain::Node;
pub use clue::ByClue;
pub use clue::Citation;
pub(crate) use clue::Leftover;
pub(crate) use conclusions::Conclusions;
pub use constraint::Constraint;
pub(crate) use deadly::Deadly;
pub use reason::Proof;
pub use reason::Reason;
pub use reason::Role;
pub use reason::SET_NAMES;
