//! What clues leave of the candidates: the arithmetic under the techniques that read them.
//!
//! A `Subproblem` is some cells, and the constraints that one clue or a few put on them. A *filling*
//! gives each of those cells a candidate, so that peers differ and every constraint holds. A candidate has
//! *support* if some filling uses it. There are two ways to find those that have none:
//!
//! | Way | Finds | Is like |
//! |---|---|---|
//! | `Propagator::prune` | Some of them, at once | A glance at a cage's combinations |
//! | `FillingSearch` | All of them | Trying every way on paper |
//!
//! Both work on `Marks`, in which a filled cell has its one digit. Nothing here is generic over a
//! geometry, since the web page would carry the code three times.

mod cage_sets;
mod digit_sets;
mod implied_sums;
mod propagator;
mod regions;
mod search;
mod subproblem;
mod sum;
mod table;
mod values;

pub(crate) use cage_sets::fitting_combinations;
pub(crate) use digit_sets::DigitSets;
pub(crate) use implied_sums::SumLimits;
pub(crate) use propagator::Propagator;
pub(crate) use search::FillingSearch;
pub(crate) use subproblem::Subproblem;
pub(crate) use sum::{Sum, Term};
pub(crate) use table::ClueTable;
pub(crate) use values::{highest, lowest};
