//! Chains and nets that follow an assumption through naked and hidden singles.
//!
//! | Module | Job |
//! |---|---|
//! | `truth`, `domains` | The candidates that each truth has left, so that a single shows up at once |
//! | `chains` | What follows from one candidate, by one fact at a time |
//! | `graph` | What follows from it by several facts together: the implication graph of a net |
//! | `reach` | What the chains or the nets from all the candidates of a truth agree on |
//! | `nested` | Assumptions within assumptions, for when nothing else works |
//! | `finders` | The techniques, and the order in which they report |

mod chains;
mod domains;
mod finders;
mod graph;
mod nested;
mod reach;
mod truth;

pub(super) use finders::{find_chains, find_nets, find_nishio};
