//! The human techniques: one file for each family, and the registry that enrols them.

mod catalog;
mod singles;

use std::ops::ControlFlow;

pub use catalog::{Technique, Techniques, UnknownTechnique};

use crate::model::Position;
use crate::step::Conclusions;

/// Every technique, from the easiest to the hardest.
static REGISTRY: &[&Descriptor] = &[&singles::NAKED_SINGLE, &singles::HIDDEN_SINGLE];

/// All that there is to know about a technique.
pub(crate) struct Descriptor {
    /// Permanent: it is stored in users' scripts and JSON.
    id: &'static str,
    name: &'static str,
    group: &'static str,
    summary: &'static str,
    /// Reports every instance that would change the position.
    find: fn(&Position, Report) -> Flow,
}

pub(crate) type Flow = ControlFlow<()>;

/// Takes each instance that a finder finds, and can stop it.
pub(crate) type Report<'a> = &'a mut dyn FnMut(Conclusions) -> Flow;
