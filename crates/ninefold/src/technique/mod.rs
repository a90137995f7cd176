//! The human techniques: one file for each family, and the registry that enrols them.
//!
//! A finder may assume that its position has a solution.

pub(crate) mod aligned_exclusion;
mod als;
mod catalog;
mod chains;
mod coloring;
mod empty_rectangle;
mod finned_fish;
pub(crate) mod fish;
mod forcing;
pub(crate) mod intersections;
mod links;
mod locked_sets;
mod medusa;
mod remote_pair;
mod singles;
mod step;
pub(crate) mod subsets;
#[cfg(test)]
mod tests;
pub(crate) mod uniqueness;
mod w_wing;
pub(crate) mod wings;
pub(crate) mod words;

use std::ops::ControlFlow;

pub use catalog::{Technique, Techniques, UnknownTechnique};
pub use step::Step;
use words::Words;

use crate::model::{Candidate, CandidateSet, Position};
use crate::step::{Conclusions, Proof};

/// Every technique, from the easiest to the hardest.
static REGISTRY: &[&Descriptor] = &[
    &singles::NAKED_SINGLE,
    &singles::HIDDEN_SINGLE,
    &intersections::POINTING,
    &intersections::CLAIMING,
    &subsets::NAKED_PAIR,
    &subsets::HIDDEN_PAIR,
    &subsets::NAKED_TRIPLE,
    &subsets::HIDDEN_TRIPLE,
    &subsets::NAKED_QUAD,
    &subsets::HIDDEN_QUAD,
    &fish::X_WING,
    &fish::SWORDFISH,
    &fish::JELLYFISH,
    &chains::turbot::SKYSCRAPER,
    &chains::turbot::TWO_STRING_KITE,
    &chains::turbot::TURBOT_FISH,
    &remote_pair::REMOTE_PAIR,
    &empty_rectangle::EMPTY_RECTANGLE,
    &wings::XY_WING,
    &wings::XYZ_WING,
    &w_wing::W_WING,
    &uniqueness::UNIQUE_RECTANGLE,
    &uniqueness::HIDDEN_RECTANGLE,
    &uniqueness::AVOIDABLE_RECTANGLE,
    &uniqueness::UNIQUE_LOOP,
    &uniqueness::BUG,
    &coloring::COLOR_TRAP,
    &coloring::COLOR_WRAP,
    &coloring::COLOR_WING,
    &finned_fish::FINNED_X_WING,
    &finned_fish::FINNED_SWORDFISH,
    &finned_fish::FINNED_JELLYFISH,
    &wings::WXYZ_WING,
    &als::SUE_DE_COQ,
    &chains::X_CHAIN,
    &chains::XY_CHAIN,
    &medusa::MEDUSA,
    &als::ALS_XZ,
    &chains::AIC,
    &als::ALS_XY_WING,
    &als::ALS_CHAIN,
    &als::DEATH_BLOSSOM,
    &aligned_exclusion::ALIGNED_EXCLUSION,
    &finned_fish::FRANKEN_FISH,
    &forcing::NISHIO,
    &forcing::FORCING_CHAIN,
    &forcing::FORCING_NET,
];

/// All that there is to know about a technique.
pub(crate) struct Descriptor {
    /// Permanent: it is stored in users' scripts and JSON.
    id: &'static str,
    aliases: &'static [&'static str],
    name: &'static str,
    group: &'static str,
    summary: &'static str,
    /// Reports every instance that would change the position, the simplest first.
    find: fn(&Position, Report) -> Flow,
    /// Puts into words a proof that `find` made.
    describe: fn(&Proof, &Conclusions, &Position) -> Words,
    figure: Figure,
    /// A position, in any format, in which it applies.
    example: &'static str,
    /// The example with a candidate put back, after which it applies nowhere.
    #[cfg_attr(not(test), expect(dead_code, reason = "kept beside the example, for the tests"))]
    near_miss: &'static str,
}

/// How a picture shows the constraints of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// Truths are shaded, and links outlined.
    Houses,
    /// Both are lines between candidates.
    Lines,
    /// The proof starts with a chain, whose inferences are arrows.
    Chain,
    /// Lines join whole sets of cells.
    Sets,
}

pub(crate) type Flow = ControlFlow<()>;

/// An instance of a technique. Its proof is built only on demand.
pub(crate) struct Found<'a> {
    pub conclusions: Conclusions,
    pub proof: &'a dyn Fn() -> Proof,
}

/// Takes each instance that a finder finds, and can stop it.
pub(crate) type Report<'a> = &'a mut dyn FnMut(Found) -> Flow;

fn report_placement(report: Report, candidate: Candidate, proof: impl Fn() -> Proof) -> Flow {
    report(Found { conclusions: Conclusions::Place(candidate), proof: &proof })
}

/// Reports nothing if there is nothing to remove.
fn report_removal(report: Report, targets: CandidateSet, proof: impl Fn() -> Proof) -> Flow {
    if targets.is_empty() {
        return Flow::Continue(());
    }
    report(Found { conclusions: Conclusions::Remove(targets), proof: &proof })
}

/// Runs a finder, passing on only the instances that remove something that no earlier one did.
fn without_repeats(report: Report, find: impl FnOnce(Report) -> Flow) -> Flow {
    let mut removed = CandidateSet::EMPTY;
    find(&mut |found| {
        let fresh = found.conclusions.eliminations() - removed;
        removed = removed | fresh;
        if fresh.is_empty() { Flow::Continue(()) } else { report(found) }
    })
}
