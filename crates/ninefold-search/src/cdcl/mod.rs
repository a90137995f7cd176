//! A small SAT solver, by conflict-driven clause learning (CDCL). It knows nothing of Sudoku.
//!
//! A plain depth-first search can guess its way through a free part of the grid, and prove again under each
//! guess that some other part is broken. This search does not thrash like that, for three reasons:
//!
//! 1. Conflict `analysis` turns each conflict into a learnt clause, so that it is never met again.
//! 2. It decides on the variables with the most `activity` in recent conflicts. A variable is any candidate,
//!    so it branches on a digit's place in a house as readily as on a cell's digit.
//! 3. It restarts now and then, so that what it has learnt chooses the first decisions too.

mod activity;
mod analysis;
mod clauses;
mod formula;
mod solver;
mod trail;
mod tuning;

pub(crate) use formula::{Formula, Literal};
pub(crate) use solver::CdclSolver;
pub(crate) use tuning::Tuning;
