//! The few kinds of constraint to which every named rule reduces.
//!
//! A puzzle's rules add up to a [`Layout`]: its houses, its other groups of cells that must differ,
//! and its clues. The searches and the techniques work on that alone.

mod automaton;
mod combinations;
mod constraint;
mod layout;
mod peers;

pub use automaton::{AddTransition, Automaton, Transition};
pub use combinations::{Run, bounds, combinations};
pub use constraint::{Clue, Constraint, Relation, digits_where, value};
pub use layout::{Bond, Group, Layout, boxes, rectangle, usual_boxes};
pub use peers::Peers;
