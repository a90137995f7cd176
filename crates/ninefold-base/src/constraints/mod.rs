//! The few kinds of constraint to which every named rule reduces.
//!
//! A puzzle's rules add up to a [`Layout`]: its houses, its other groups of cells that must differ,
//! and its clues. The searches and the techniques work on that alone.

mod automaton;
mod combinations;
mod constraint;
mod layout;
mod peers;
mod rule_of_45;

pub use automaton::{AddTransition, Automaton, Transition};
pub use combinations::{Run, bounds, combinations};
pub use constraint::{Clue, Constraint, Relation, digits_where, value};
pub use layout::{Bond, Group, Layout, boxes, is_connected, rectangle, usual_boxes};
pub use peers::Peers;
pub use rule_of_45::{InniesAndOuties, Region};

/// The limit on the rules of a puzzle. It is far more than any has.
pub const MOST_RULES: usize = 5000;
