//! Alternating inference chains. One search finds them all, and the inferences that it is given
//! decide their name.
//!
//! `strong` lists the strong inferences, `graph` finds the shortest chain through them for a
//! candidate, and `search` reports those chains. `turbot` has the named chains of two conjugate pairs.

mod graph;
mod node_set;
mod search;
mod strong;
mod targets;
pub(super) mod turbot;
mod wording;

pub(super) use search::{AIC, X_CHAIN, XY_CHAIN};
