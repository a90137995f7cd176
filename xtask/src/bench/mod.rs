//! Benchmarks. They report, and never fail on a time.

pub mod awkward;
mod chart;
pub mod climb;
pub mod clues;
pub mod explaining;
pub mod generating;
pub mod killers;
mod race;
pub mod rating;
pub mod solving;
pub mod variants;
