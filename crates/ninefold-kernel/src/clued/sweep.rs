//! One pass over every constraint, in all lanes at once.

use super::lanes::Lanes;
use super::problem::{Link, Problem};
use super::violations::Violations;
use super::{automata, groups, sums};

/// The candidates of every lane, and the buffers that a sweep needs.
pub(super) struct SweepState<L> {
    pub cells: Vec<L>,
    /// For each group, digits that it is known to hold. They follow from the cells, but it can take
    /// several sweeps to find them all, so they are kept.
    pub required: Vec<L>,
    sums: sums::Buffers<L>,
    automaton_states: Vec<L>,
}

impl<L: Lanes> SweepState<L> {
    pub fn new(problem: &Problem) -> SweepState<L> {
        let most_states =
            problem.automata.iter().map(|automaton| automaton.state_count).fold(0, usize::max);
        SweepState {
            cells: vec![L::zero(); problem.size.pow(2)],
            required: vec![L::zero(); problem.groups.len()],
            sums: sums::Buffers::new(problem),
            automaton_states: vec![L::zero(); 2 * most_states],
        }
    }

    /// Forgets the required digits of the lanes in which the condition holds.
    #[inline(always)]
    pub fn forget(&mut self, is_new: L) {
        for required in &mut self.required {
            *required = required.without(is_new);
        }
    }

    #[inline(always)]
    pub fn sweep(&mut self, problem: &Problem) -> Violations<L> {
        let cells = &mut self.cells[..];
        let required = &mut self.required[..];
        let mut violations = Violations::none();
        for (group, required) in problem.groups.iter().zip(&mut *required) {
            violations.note(groups::narrow(group, problem.size, cells, required));
        }
        for link in &problem.links {
            violations.note(follow(link, cells));
        }
        for automaton in &problem.automata {
            violations.note(automata::narrow(automaton, cells, &mut self.automaton_states));
        }
        if problem.has_sums() {
            sums::narrow(problem, cells, &mut self.sums, &mut violations);
        }
        for crossing in &problem.crossings {
            groups::cross(crossing, cells, required);
        }
        for pointing in &problem.pointings {
            groups::point(pointing, cells, required);
        }
        violations
    }
}

/// Narrows the other cells of a link by its one cell. Returns the condition that they all keep a
/// candidate.
#[inline(always)]
fn follow<L: Lanes>(link: &Link, cells: &mut [L]) -> L {
    let own = cells[usize::from(link.from)];
    let mut allowed = L::zero();
    let mut is_empty = L::zero();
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
