//! Asks a player about what was not read of a doubtful puzzle, and takes the answer.
//!
//! | File | Job |
//! |---|---|
//! | `leftovers` | Finds the drawings again that the puzzle's phrases speak of |
//! | `view` | Cuts those down to what the fog leaves in view |
//! | `offers` | Finds the rules that fit some like drawings |
//! | `doubts` | Lists the items, each with its meanings |
//! | `naming` | Has a player's words for an item |
//! | `signs` | Says whether the link itself speaks for a meaning |
//! | `answering` | Adds the rules of a meaning, and judges the puzzle again |

mod answering;
mod doubts;
mod leftovers;
mod naming;
mod offers;
mod signs;
mod view;

pub use answering::{Answer, Meant, Refusal};
pub use doubts::{Doubts, Item, ItemKind};
pub use offers::Meaning;
