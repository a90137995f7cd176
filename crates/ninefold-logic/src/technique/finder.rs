//! How a technique reports what it finds.
//!
//! A *finder* reports each instance of its technique: what it concludes, and a closure that gives
//! its proof and its words. Both come from the finder's own values, so they cannot disagree, and
//! neither is built unless the instance becomes a step.
//!
//! A finder may assume that its position has a solution.

use std::any::Any;
use std::ops::ControlFlow;

use ninefold_base::{Budget, Candidate, CandidateSet, Classic, Geometry, House, Narrow, Wide};

use super::words::{Focus, Words};
use crate::position::Position;
use crate::proof::{Conclusions, Proof, ProofConstraint, Reason};

/// Whether a finder should go on looking, or stop.
pub type Flow = ControlFlow<()>;

/// An instance of a technique.
pub struct Found<'a, G: Geometry = Classic> {
    /// What the instance places or removes.
    pub conclusions: Conclusions<G>,
    /// Builds the proof and the words.
    pub argument: &'a dyn Fn() -> Argument,
}

/// Why an instance's conclusions hold, for the checker and for a person.
pub(crate) type Argument = (Proof, Words);

/// Takes each instance that a finder finds, and can stop it.
pub type Report<'a, G = Classic> = &'a mut dyn FnMut(Found<G>) -> Flow;

type Find<G> = fn(&Position<G>, &Budget, Report<G>) -> Flow;

/// One generic function, compiled for each geometry. `finder!` makes one.
#[derive(Clone, Copy)]
pub(super) struct Finder {
    pub classic: Find<Classic>,
    pub narrow: Find<Narrow>,
    pub wide: Find<Wide>,
}

impl Finder {
    /// The function for one geometry. The types are known, so the compiler makes the choice.
    #[inline]
    pub fn of<G: Geometry>(&self) -> Find<G> {
        let all: [&dyn Any; 3] = [&self.classic, &self.narrow, &self.wide];
        *all.iter().find_map(|find| find.downcast_ref()).expect("each geometry has a function")
    }
}

/// Makes a `Finder` from a function's path, from `|position, report| ...`, or from
/// `|position, budget, report| ...`. Only a finder that can take more than a moment needs the budget.
macro_rules! finder {
    (|$position:ident, $budget:tt, $report:ident| $body:expr) => {
        $crate::technique::Finder {
            classic: |$position, $budget, $report| $body,
            narrow: |$position, $budget, $report| $body,
            wide: |$position, $budget, $report| $body,
        }
    };
    (|$position:ident, $report:ident| $body:expr) => {
        finder!(|$position, _, $report| $body)
    };
    ($find:path) => {
        finder!(|position, _, report| $find(position, report))
    };
}
pub(super) use finder;

/// Reports an instance that places a digit.
pub(super) fn report_placement<G: Geometry>(
    report: Report<G>,
    candidate: Candidate,
    argument: impl Fn() -> Argument,
) -> Flow {
    report(Found { conclusions: Conclusions::Place(candidate), argument: &argument })
}

/// Reports an instance that removes `targets`, unless there are none.
pub(super) fn report_removal<G: Geometry>(
    report: Report<G>,
    targets: CandidateSet<G>,
    argument: impl Fn() -> Argument,
) -> Flow {
    if targets.is_empty() {
        return Flow::Continue(());
    }
    report(Found { conclusions: Conclusions::Remove(targets), argument: &argument })
}

/// Runs a finder, passing on only the instances that remove something that no earlier one did.
pub(super) fn without_repeats<G: Geometry>(
    report: Report<G>,
    find: impl FnOnce(Report<G>) -> Flow,
) -> Flow {
    let mut removed = CandidateSet::EMPTY;
    find(&mut |found| {
        let new_targets = found.conclusions.eliminations() - removed;
        removed = removed | new_targets;
        if new_targets.is_empty() { Flow::Continue(()) } else { report(found) }
    })
}

/// Runs a finder that knows only the classic grid, without repeats, on any puzzle that has the
/// classic rules among its own. What those rules prove holds whatever others there are.
///
/// The finder's proofs must be made of covers, since only those are renumbered.
pub(super) fn by_classic_rules<G: Geometry>(
    position: &Position<G>,
    report: Report<G>,
    find: fn(&Position, Report) -> Flow,
) -> Flow {
    let Some(relaxed) = position.relaxed_to_classic() else { return Flow::Continue(()) };
    let mut translate = |found: Found| {
        let argument = || renumbered(position, (found.argument)());
        report(Found { conclusions: found.conclusions.convert(), argument: &argument })
    };
    without_repeats(&mut translate, |report| find(&relaxed, report))
}

/// Gives the classic houses in an argument the numbers that they have in this position, where the
/// houses of further rules come first.
fn renumbered<G: Geometry>(position: &Position<G>, (mut proof, mut words): Argument) -> Argument {
    let further = position.further_houses().count();
    let renumber = |house: &mut House| *house = position.house_numbered(further + house.number());
    for reason in &mut proof.0 {
        let Reason::Cover { truths, links, .. } = reason else { continue };
        for constraint in truths.iter_mut().chain(links) {
            if let ProofConstraint::Digit(house, _) = constraint {
                renumber(house);
            }
        }
    }
    if let Focus::House(house) = &mut words.focus {
        renumber(house);
    }
    (proof, words)
}
