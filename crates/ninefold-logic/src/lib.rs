//! Solving as a person does: proofs, the techniques that find them, and explanations.

#![forbid(unsafe_code)]

pub mod course;
pub mod explain;
pub mod filling;
mod fog;
pub mod play;
pub mod position;
pub mod proof;
pub mod technique;
