//! Records which constraint each lane broke first in a sweep, without a branch.

use super::lanes::Lanes;
use super::problem::Problem;

/// A constraint, by its index among those of its kind.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Group(usize),
    Link(usize),
    Sum(usize),
    Automaton(usize),
    /// A cell ran out of candidates under several constraints, none of which failed by itself.
    Several,
}

#[derive(Clone, Copy)]
pub(super) struct Violations<L> {
    /// The condition that a lane has met every constraint so far.
    pub is_consistent: L,
    /// How many constraints a lane met before the first that it broke. In a huge puzzle this
    /// wraps, and the only harm is that the wrong constraint is blamed.
    passed: L,
}

impl<L: Lanes> Violations<L> {
    #[inline(always)]
    pub fn none() -> Violations<L> {
        Violations { is_consistent: L::ones(), passed: L::zero() }
    }

    /// Notes in which lanes a constraint is met. A sweep must call this once for each constraint,
    /// in the order that [`culprit`](Self::culprit) assumes.
    #[inline(always)]
    pub fn note(&mut self, is_met: L) {
        self.is_consistent = self.is_consistent & is_met;
        // A condition that holds is all ones, which is -1, so subtracting it counts up.
        self.passed = self.passed - self.is_consistent;
    }

    /// The first constraint that a dead lane broke.
    pub fn culprit(&self, lane: usize, problem: &Problem) -> Culprit {
        let kinds = [
            (problem.groups.len(), Culprit::Group as fn(usize) -> Culprit),
            (problem.links.len(), Culprit::Link),
            (problem.automata.len(), Culprit::Automaton),
            (problem.sums.len(), Culprit::Sum),
        ];
        let mut index = self.passed.get(lane) as usize;
        for (count, culprit) in kinds {
            if index < count {
                return culprit(index);
            }
            index -= count;
        }
        Culprit::Several
    }
}
