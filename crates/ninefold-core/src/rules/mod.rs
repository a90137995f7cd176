//! Rules are data.
//!
//! Each kind of rule has a descriptor in `kinds/`, which says all that is known of it: what it takes,
//! how it constrains the grid, how it is drawn, and what people and other programs call it. The searches
//! and the techniques see only the [`Layout`] that a puzzle's [`Rules`] add up to.

mod catalogue;
mod descriptor;
mod drawings;
mod error;
pub(crate) mod foreign;
mod kind;
mod kinds;
pub mod note;
mod plan;
mod prepared;
mod rule;
mod rule_set;
pub mod sketch;
mod statement;
mod text;
mod trial;
mod turn;

pub(crate) use descriptor::DigitSymmetry;
pub use descriptor::{Category, Generated, Placement, Reasoning, Shape, Takes, Tip};
pub use error::{RuleError, RuleErrorKind, WHERE_RULES_ARE_LISTED};
pub use kind::RuleKind;
pub(crate) use ninefold_base::constraints::MOST_RULES;
pub use ninefold_base::constraints::{
    Automaton, Bond, Constraint, InniesAndOuties, Layout, Peers, Region, Relation, bounds,
    combinations, usual_boxes, value,
};
pub use prepared::Prepared;
pub use rule::Rule;
pub use rule_set::Rules;
pub(crate) use rule_set::SIZES;
pub(crate) use statement::only_restates;
pub use statement::{lexicon, statement};
pub(crate) use text::cells_named;
pub use trial::Trial;
pub(crate) use turn::Turn;
