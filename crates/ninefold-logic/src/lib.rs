//! Solving as a person does: proofs, the techniques that find them, explanations and ratings.

#![forbid(unsafe_code)]

pub mod explain;
pub mod filling;
pub mod position;
pub mod proof;
pub mod rate;
pub mod technique;
