//! What a family of techniques declares about each of them.

use super::finder::Finder;

/// All that there is to know about a technique.
pub(crate) struct Descriptor {
    /// The name in options and JSON. Users' scripts store it, so it never changes.
    pub(super) id: &'static str,
    /// Other names that options accept.
    pub(super) aliases: &'static [&'static str],
    /// The name for people.
    pub(super) name: &'static str,
    /// The name by which options choose it together with its relatives.
    pub(super) group: &'static str,
    /// The idea, in a sentence or two that a beginner can follow. Its lesson explains the terms in it.
    pub(super) summary: &'static str,
    /// Reports every instance that would change the position, the simplest first.
    pub(super) find: Finder,
    pub(super) figure: Figure,
    /// A position, in any format, in which the technique applies.
    pub(super) example: &'static str,
    /// A position in which the technique applies nowhere. It is the example with one candidate put
    /// back or, if the example has no marks, with one given taken out.
    #[cfg_attr(not(test), expect(dead_code, reason = "kept beside the example, for the tests"))]
    pub(super) near_miss: &'static str,
}

/// How a picture shows the constraints of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Truths are shaded, and links are outlined.
    Houses,
    /// Truths and links are lines between candidates.
    Lines,
    /// The proof starts with a chain, whose inferences are arrows.
    Chain,
    /// Lines join whole sets of cells.
    Sets,
}
