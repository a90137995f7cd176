//! The techniques that read sums, lines and dots.
//!
//! They differ in which clues they take together, and `filling` does the arithmetic for all.
//!
//! | Module | Takes |
//! |---|---|
//! | `one_clue`, with `pairs` and `thermometer` | One clue, at a glance |
//! | `forty_five` | A sum that houses and cages leave |
//! | `required` | One clue or sum, and the cells that see it |
//! | `together`, `in_house` | Every filling of one clue, of two, or of a clue with what its house needs |
//! | `assuming` | Chains and nets through any number |
//! | `wording` | The sentences that they share |

pub(super) mod assuming;
pub(super) mod forty_five;
pub(super) mod in_house;
pub(super) mod one_clue;
mod pairs;
pub(super) mod required;
mod thermometer;
pub(super) mod together;
mod view;
mod wording;

pub(super) use view::with_clues;
use view::{Move, Offer, View};

/// The most empty cells of a sum that a person would work out by the rule of 45.
const MOST_STRAYS: usize = 5;
