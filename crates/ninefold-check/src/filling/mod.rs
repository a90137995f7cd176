//! Fillings: ways to give some cells a digit each, so that peers differ and some parts hold.

mod propagator;
mod reason;
mod search;
mod sums;
mod whole;

pub use reason::Cited;
pub use whole::two_solutions;
