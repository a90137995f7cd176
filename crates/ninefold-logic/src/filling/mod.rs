//! What clues leave of the candidates: the arithmetic under the techniques that read them.
//!
//! A *demand* is some cells, and what one clue or a few ask of them. A *filling* gives each of those cells
//! a candidate, so that peers differ and all that is asked holds. There are two ways to reason:
//!
//! | Way | Finds | Is like |
//! |---|---|---|
//! | [`Part::narrow`] | Some of the candidates that no filling uses, at once | A glance at a cage's combinations |
//! | [`Search`] | All of them | Trying every way on paper |
//!
//! Nothing here is generic over a geometry, since the page would carry it three times.

mod cage_sets;
mod demand;
mod house_sets;
mod part;
mod regions;
mod search;
mod sheet;
mod sum;
mod table;

pub use cage_sets::cage_sets;
pub(crate) use demand::Demand;
pub(crate) use ninefold_core::rules::Peers;
pub(crate) use part::{Part, fitting_sets};
pub(crate) use search::Search;
pub(crate) use sheet::{Sheet, highest, lowest};
pub(crate) use sum::Sum;
pub(crate) use table::{ClueTable, Piece};
