//! Chains and nets that may go through clues, and through the sums of the rule of 45.
//!
//! A clue more often narrows a cell than fills it, so here a fact may also be that a cell has lost some
//! candidates. Nothing here is generic over a geometry.
//!
//! | Module | Job |
//! |---|---|
//! | `network` | The clues and sums of a position, and what each rules out under an assumption |
//! | `links`, `chains` | What follows from one fact alone; the chains of such facts |
//! | `trail` | All that follows from some assumptions together, in a form that can be taken back |
//! | `conflict`, `derivation` | The part of a trail that its contradiction needs |
//! | `nets` | Which candidates to assume, and which further ones under them |

mod chains;
mod conflict;
mod derivation;
mod links;
mod nets;
mod network;
mod trail;

pub(super) use chains::find_chains;
pub(super) use nets::{find_nets, find_nets_of_one_digit};
