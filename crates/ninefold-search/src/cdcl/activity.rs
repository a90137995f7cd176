//! Chooses the next decision: the unassigned variable that has been most active in recent conflicts (VSIDS).

use super::formula::Literal;
use super::trail::Trail;
use super::tuning::Tuning;

/// All activities are scaled down once the increment passes this, so that they cannot overflow.
const RESCALE_LIMIT: f32 = 1e30;
/// The position of a variable that is not in the heap.
const NOT_IN_HEAP: u32 = u32::MAX;

pub(super) struct VariableOrder {
    tuning: Tuning,
    activities: Vec<f32>,
    /// What a variable gains by taking part in the current conflict.
    increment: f32,
    /// A binary heap of variables, with the most active first. Every unassigned variable is in it.
    heap: Vec<u32>,
    /// Each variable's position in the heap, so that it can be sifted up when its activity grows.
    positions: Vec<u32>,
    /// The value that a decision gives to each variable.
    phases: Vec<bool>,
}

impl VariableOrder {
    pub fn new(variable_count: usize, tuning: Tuning) -> VariableOrder {
        let variables = Vec::from_iter(0..variable_count as u32);
        VariableOrder {
            tuning,
            activities: vec![0.0; variable_count],
            increment: 1.0,
            heap: variables.clone(),
            positions: variables,
            // Placing a digit propagates far more than removing one.
            phases: vec![true; variable_count],
        }
    }

    /// The literal to decide on, or `None` if every variable is assigned.
    pub fn next_decision(&mut self, trail: &Trail) -> Option<Literal> {
        loop {
            let variable = self.pop_most_active()?;
            let decision = Literal::new(variable, self.phases[variable]);
            if trail.value(decision).is_none() {
                return Some(decision);
            }
        }
    }

    /// Saves the phase of a literal that backtracking has undone, and puts its variable back in the heap.
    #[inline]
    pub fn on_unassigned(&mut self, literal: Literal) {
        let variable = literal.variable();
        self.phases[variable] = !(literal.is_negated() && self.tuning.saves_phases);
        if self.positions[variable] == NOT_IN_HEAP {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1);
        }
    }

    /// Raises the activity of a literal's variable, which takes part in a conflict.
    #[inline]
    pub fn bump(&mut self, literal: Literal) {
        let variable = literal.variable();
        self.activities[variable] += self.increment;
        if self.positions[variable] != NOT_IN_HEAP {
            self.sift_up(self.positions[variable] as usize);
        }
    }

    /// Makes past conflicts count for less, by making later ones count for more.
    pub fn decay(&mut self) {
        self.increment *= self.tuning.activity_growth;
        if self.increment > RESCALE_LIMIT {
            for activity in &mut self.activities {
                *activity /= RESCALE_LIMIT;
            }
            self.increment /= RESCALE_LIMIT;
        }
    }

    fn activity_at(&self, position: usize) -> f32 {
        self.activities[self.heap[position] as usize]
    }

    fn put(&mut self, position: usize, variable: u32) {
        self.heap[position] = variable;
        self.positions[variable as usize] = position as u32;
    }

    /// Moves the variable at this position up, past every parent that is less active.
    fn sift_up(&mut self, mut position: usize) {
        let variable = self.heap[position];
        let activity = self.activity_at(position);
        while position > 0 {
            let parent = (position - 1) / 2;
            if self.activity_at(parent) >= activity {
                break;
            }
            self.put(position, self.heap[parent]);
            position = parent;
        }
        self.put(position, variable);
    }

    fn pop_most_active(&mut self) -> Option<usize> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        self.positions[top as usize] = NOT_IN_HEAP;
        if last != top {
            self.sift_down_from_root(last);
        }
        Some(top as usize)
    }

    /// Fills the vacant root with this variable, and moves it down past every child that is more active.
    fn sift_down_from_root(&mut self, variable: u32) {
        let mut position = 0;
        while 2 * position + 1 < self.heap.len() {
            let left = 2 * position + 1;
            let right = (left + 1).min(self.heap.len() - 1);
            let child = if self.activity_at(right) > self.activity_at(left) { right } else { left };
            if self.activity_at(child) <= self.activities[variable as usize] {
                break;
            }
            self.put(position, self.heap[child]);
            position = child;
        }
        self.put(position, variable);
    }
}
