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
use crate::proof::{Conclusions, Constraint, Proof, Reason};

pub(crate) type Flow = ControlFlow<()>;

/// An instance of a technique.
pub(crate) struct Found<'a, G: Geometry = Classic> {
    pub conclusions: Conclusions<G>,
    pub argument: &'a dyn Fn() -> Argument,
}

/// Why an instance's conclusions hold, for the checker and for a person.
pub(crate) type Argument = (Proof, Words);

/// Takes each instance that a finder finds, and can stop it.
pub(crate) type Report<'a, G = Classic> = &'a mut dyn FnMut(Found<G>) -> Flow;

type Find<G> = fn(&Position<G>, &Budget, Report<G>) -> Flow;

/// One generic function, compiled for each geometry.
#[derive(Clone, Copy)]
pub(super) struct Finder(pub Find<Classic>, pub Find<Narrow>, pub Find<Wide>);

impl Finder {
    #[inline]
    pub fn of<G: Geometry>(&self) -> Find<G> {
        let each: [&dyn Any; 3] = [&self.0, &self.1, &self.2];
        *each.iter().find_map(|find| find.downcast_ref()).expect("each geometry has one")
    }
}

/// Only a finder that can take more than a moment asks for the budget.
macro_rules! finder {
    (|$position:ident, $budget:tt, $report:ident| $body:expr) => {
        $crate::technique::Finder(
            |$position, $budget, $report| $body,
            |$position, $budget, $report| $body,
            |$position, $budget, $report| $body,
        )
    };
    (|$position:ident, $report:ident| $body:expr) => {
        finder!(|$position, _, $report| $body)
    };
    ($find:path) => {
        finder!(|position, _, report| $find(position, report))
    };
}
pub(super) use finder;

pub(super) fn report_placement<G: Geometry>(
    report: Report<G>,
    candidate: Candidate,
    argument: impl Fn() -> Argument,
) -> Flow {
    report(Found { conclusions: Conclusions::Place(candidate), argument: &argument })
}

/// Reports nothing if there is nothing to remove.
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
        let fresh = found.conclusions.eliminations() - removed;
        removed = removed | fresh;
        if fresh.is_empty() { Flow::Continue(()) } else { report(found) }
    })
}

/// Runs, without repeats, a finder whose pattern is one of the classic grid. Further rules take
/// nothing from what the classic ones prove. Its proofs must be made of covers.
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

/// The classic houses have other numbers in a puzzle that has more.
fn renumbered<G: Geometry>(position: &Position<G>, (mut proof, mut words): Argument) -> Argument {
    let further = position.further_houses().count();
    let renumber = |house: &mut House| *house = position.house_numbered(further + house.number());
    for reason in &mut proof.0 {
        let Reason::Cover { truths, links, .. } = reason else { continue };
        for constraint in truths.iter_mut().chain(links) {
            if let Constraint::Digit(house, _) = constraint {
                renumber(house);
            }
        }
    }
    if let Focus::House(house) = &mut words.focus {
        renumber(house);
    }
    (proof, words)
}
