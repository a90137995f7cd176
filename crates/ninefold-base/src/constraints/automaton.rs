//! A constraint as a finite automaton that reads the digits of some cells in turn.
//!
//! The states lie in layers, one before each cell and one after the last. A transition reads any
//! digit of a set, and leads to the next layer. The digits are allowed if some path reads them all:
//!
//! ```text
//!        ┌─ 1 ─> a ─ 2 ──┐
//! start ─┤               ├─> end     allows 12, 31 and 32
//!        └─ 3 ─> b ─ 12 ─┘
//! ```
//!
//! Several transitions may read the same digit, so a rule can guess something first, such as the
//! digits of a sum, and then only check it. That keeps the states few.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Index;

use crate::{Cell, DigitSet};

/// More than the longest sandwich of the largest grid needs.
const MOST_TRANSITIONS: usize = 500_000;

/// The marks that a walk leaves on a state.
const UNREACHED: u8 = 0;
const REACHED: u8 = 1;
const ON_PATH: u8 = 2;

/// A step from a state to one of the next layer.
#[derive(Clone, Copy)]
pub struct Transition {
    /// The state that it leaves.
    pub from: u32,
    /// The state that it leads to.
    pub to: u32,
    /// It reads any one of these.
    pub digits: DigitSet,
}

/// A layered automaton, in which every transition lies on some path from the start to the end.
#[derive(Clone)]
pub struct Automaton {
    cells: Vec<Cell>,
    /// The transitions that read each cell.
    layers: Vec<Vec<Transition>>,
    state_count: usize,
    /// How many transitions there were before the dead ends were dropped.
    transitions_built: usize,
}

/// Adds a transition, given the digits that it reads and the state that it leads to.
pub type AddTransition<'a, State> = &'a mut dyn FnMut(DigitSet, State);

impl Automaton {
    /// The number of the state before the first cell.
    pub const START: usize = 0;
    /// The number of the state after the last cell.
    pub const END: usize = 1;

    /// Unrolls a state machine along some cells, of which there must be at least one.
    ///
    /// `transitions` adds those that leave a state, given the index of the cell that they read. The
    /// result is `None` if they are too many to work with.
    pub fn new<State: Copy + Eq + Hash>(
        cells: &[Cell],
        starts: impl IntoIterator<Item = State>,
        transitions: impl Fn(usize, State, AddTransition<State>),
        is_end: impl Fn(State) -> bool,
    ) -> Option<Automaton> {
        let mut states =
            Vec::from_iter(starts.into_iter().map(|state| (state, Self::START as u32)));
        let mut layers = Vec::new();
        let mut state_count = 2;
        let mut transitions_built = states.len();
        for index in 0..cells.len() {
            let is_last = index + 1 == cells.len();
            let mut layer = Vec::new();
            let mut numbers = HashMap::new();
            let mut next_states = Vec::new();
            for (state, from) in states {
                transitions(index, state, &mut |digits, next| {
                    if digits.is_empty() || is_last && !is_end(next) {
                        return;
                    }
                    let to = if is_last {
                        Self::END as u32
                    } else {
                        *numbers.entry(next).or_insert_with(|| {
                            next_states.push((next, state_count));
                            state_count += 1;
                            state_count - 1
                        })
                    };
                    layer.push(Transition { from, to, digits });
                });
                if transitions_built + layer.len() > MOST_TRANSITIONS {
                    return None;
                }
            }
            states = next_states;
            transitions_built += layer.len();
            layers.push(layer);
        }
        let state_count = state_count as usize;
        let whole = Automaton { cells: cells.to_vec(), layers, state_count, transitions_built };
        Some(whole.trimmed())
    }

    /// The automaton that keeps one cell to some digits.
    pub fn of_one_cell(cell: Cell, digits: DigitSet) -> Automaton {
        let only = Transition { from: Self::START as u32, to: Self::END as u32, digits };
        Automaton {
            cells: vec![cell],
            layers: vec![vec![only]],
            state_count: 2,
            transitions_built: 1,
        }
    }

    /// The cells, in the order in which it reads them.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// For each cell, the transitions that read it.
    pub fn layers(&self) -> &[Vec<Transition>] {
        &self.layers
    }

    /// The states are numbered from 0 to one less than this.
    pub fn state_count(&self) -> usize {
        self.state_count
    }

    /// A measure of its memory and time. A dropped transition has cost only time, so it counts less.
    pub(super) fn cost(&self) -> usize {
        let kept: usize = self.layers.iter().map(Vec::len).sum();
        kept.max(self.transitions_built / 4)
    }

    /// Whether some path reads only these candidates.
    pub fn may_accept(&self, candidates: impl Fn(Cell) -> DigitSet) -> bool {
        self.walk_forwards(candidates)[Self::END] == REACHED
    }

    /// Narrows each cell, from the last to the first, to the digits that are read on some path.
    ///
    /// `keep` does the narrowing, and says whether the cell has a digit left. The result is whether
    /// every cell has.
    #[inline]
    pub fn narrow<Candidates: Index<Cell, Output = DigitSet>>(
        &self,
        candidates: &mut Candidates,
        mut keep: impl FnMut(&mut Candidates, Cell, DigitSet) -> bool,
    ) -> bool {
        let mut states = self.walk_forwards(|cell| candidates[cell]);
        if states[Self::END] == REACHED {
            states[Self::END] = ON_PATH;
        }
        for (layer, &cell) in self.layers.iter().zip(&self.cells).rev() {
            let digits = candidates[cell];
            let mut supported = DigitSet::EMPTY;
            for step in layer.iter().filter(|step| !(step.digits & digits).is_empty()) {
                if states[step.to as usize] == ON_PATH && states[step.from as usize] != UNREACHED {
                    states[step.from as usize] = ON_PATH;
                    supported |= step.digits;
                }
            }
            if !keep(candidates, cell, supported) {
                return false;
            }
        }
        true
    }

    /// Marks each state that these candidates lead to from the start.
    #[inline]
    fn walk_forwards(&self, candidates: impl Fn(Cell) -> DigitSet) -> Vec<u8> {
        let mut states = vec![UNREACHED; self.state_count];
        states[Self::START] = REACHED;
        for (layer, &cell) in self.layers.iter().zip(&self.cells) {
            let digits = candidates(cell);
            for step in layer.iter().filter(|step| !(step.digits & digits).is_empty()) {
                states[step.to as usize] |= states[step.from as usize];
            }
        }
        states
    }

    /// Drops the states that lead nowhere, and numbers the others afresh.
    fn trimmed(mut self) -> Automaton {
        let mut numbers = vec![None; self.state_count];
        numbers[Self::START] = Some(Self::START as u32);
        numbers[Self::END] = Some(Self::END as u32);
        self.state_count = 2;
        for layer in self.layers.iter_mut().rev() {
            layer.retain_mut(|step| {
                let Some(to) = numbers[step.to as usize] else { return false };
                step.to = to;
                step.from = *numbers[step.from as usize].get_or_insert_with(|| {
                    self.state_count += 1;
                    self.state_count as u32 - 1
                });
                true
            });
            layer.shrink_to_fit();
        }
        self
    }
}
