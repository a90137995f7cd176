//! One pass over every constraint, in all lanes at once.

use super::lanes::Lanes;
use super::problem::{Link, Problem};
use super::{automata, groups, sums};

/// The constraint that a lane broke first in a sweep.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    Group(usize),
    Link(usize),
    Sum(usize),
    Automaton(usize),
    /// A cell ran out of candidates under several constraints.
    Several,
}

/// Which lanes have broken a constraint, and the number of the first.
#[derive(Clone, Copy)]
pub(super) struct Faults<L> {
    pub is_whole: L,
    /// Counts the constraints that a lane has met. In a huge puzzle it wraps, and the wrong one is blamed.
    passed: L,
}

impl<L: Lanes> Faults<L> {
    /// Must be called once for each constraint, in their order.
    #[inline(always)]
    pub fn note(&mut self, is_met: L) {
        self.is_whole = self.is_whole & is_met;
        self.passed = self.passed - self.is_whole;
    }

    pub fn culprit(&self, lane: usize, problem: &Problem) -> Culprit {
        let kinds = [
            (problem.groups.len(), Culprit::Group as fn(usize) -> Culprit),
            (problem.links.len(), Culprit::Link),
            (problem.automata.len(), Culprit::Automaton),
            (problem.sums.len(), Culprit::Sum),
        ];
        let mut index = self.passed.get(lane) as usize;
        for (count, culprit) in kinds {
            match index.checked_sub(count) {
                Some(later) => index = later,
                None => return culprit(index),
            }
        }
        Culprit::Several
    }
}

/// What the sweeps work on.
pub(super) struct Board<L> {
    pub cells: Vec<L>,
    /// For each group, digits that it is known to hold. They follow from the cells, in time.
    pub required: Vec<L>,
    sums: sums::Desk<L>,
    states: Vec<L>,
}

impl<L: Lanes> Board<L> {
    pub fn new(problem: &Problem) -> Board<L> {
        let most_states = problem.automata.iter().map(|it| it.state_count).fold(0, usize::max);
        Board {
            cells: vec![L::zero(); problem.size.pow(2)],
            required: vec![L::zero(); problem.groups.len()],
            sums: sums::Desk::new(problem),
            states: vec![L::zero(); 2 * most_states],
        }
    }

    /// Forgets what was known of the lanes in which the condition holds.
    #[inline(always)]
    pub fn forget(&mut self, is_new: L) {
        for required in &mut self.required {
            *required = required.without(is_new);
        }
    }

    #[inline(always)]
    pub fn sweep(&mut self, problem: &Problem) -> Faults<L> {
        let (cells, required) = (&mut self.cells[..], &mut self.required[..]);
        let mut faults = Faults { is_whole: L::ones(), passed: L::zero() };
        for (group, required) in problem.groups.iter().zip(&mut *required) {
            faults.note(groups::narrow(group, problem.size, cells, required));
        }
        for link in &problem.links {
            faults.note(follow(link, cells));
        }
        for automaton in &problem.automata {
            faults.note(automata::narrow(automaton, cells, &mut self.states));
        }
        if problem.has_sums() {
            sums::narrow(problem, cells, &mut self.sums, &mut faults);
        }
        for crossing in &problem.crossings {
            groups::cross(crossing, cells, required);
        }
        for pointing in &problem.pointings {
            groups::point(pointing, cells, required);
        }
        faults
    }
}

/// Returns the condition that the other cells all keep a candidate.
#[inline(always)]
fn follow<L: Lanes>(link: &Link, cells: &mut [L]) -> L {
    let (own, mut allowed, mut is_empty) = (cells[usize::from(link.from)], L::zero(), L::zero());
    for &[digits, partners] in &link.rows {
        allowed = allowed | L::all(partners).without((own & L::all(digits)).is_zero());
    }
    for &other in &link.to {
        let digits = &mut cells[usize::from(other)];
        *digits = *digits & allowed;
        is_empty = is_empty | digits.is_zero();
    }
    is_empty.not()
}
