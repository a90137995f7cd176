//! A constraint as a machine that reads the digits of some cells in turn.
//!
//! The states lie in layers, one before each cell and one after the last. A move reads any digit of
//! a set, and leads to the next layer. The digits are allowed if some path of moves reads them all:
//!
//! ```text
//!        ┌─ 1 ─> a ─ 2 ──┐
//! start ─┤               ├─> end     allows 12, 31 and 32
//!        └─ 3 ─> b ─ 12 ─┘
//! ```
//!
//! Several moves may read the same digit, so a rule can guess something first, such as the digits of
//! a sum, and then only check it. That keeps the states few.

use std::collections::HashMap;
use std::hash::Hash;

use ninefold_base::{Cell, DigitSet};

/// More than the longest sandwich of the largest grid needs.
const MOST_MOVES: usize = 500_000;

#[derive(Clone, Copy)]
pub struct Move {
    pub from: u32,
    pub to: u32,
    pub digits: DigitSet,
}

/// Every move lies on some path from the start to the end.
#[derive(Clone)]
pub struct Automaton {
    cells: Vec<Cell>,
    /// The moves that read each cell.
    layers: Vec<Vec<Move>>,
    state_count: usize,
    /// How many moves it took to find those.
    moves_tried: usize,
}

/// Takes the digits that a move reads, and the state that it leads to.
pub(super) type Moves<'a, State> = &'a mut dyn FnMut(DigitSet, State);

impl Automaton {
    pub const START: usize = 0;
    pub const END: usize = 1;

    /// `moves` passes on those of a state, given the place of the cell that they read. There must be a cell.
    pub(super) fn new<State: Copy + Eq + Hash>(
        cells: &[Cell],
        starts: impl IntoIterator<Item = State>,
        moves: impl Fn(usize, State, Moves<State>),
        is_end: impl Fn(State) -> bool,
    ) -> Result<Automaton, String> {
        let mut states =
            Vec::from_iter(starts.into_iter().map(|state| (state, Self::START as u32)));
        let (mut layers, mut state_count, mut move_count) = (Vec::new(), 2, states.len());
        for place in 0..cells.len() {
            let (mut layer, mut numbers, mut next) = (Vec::new(), HashMap::new(), Vec::new());
            for (state, from) in states {
                moves(place, state, &mut |digits, state| {
                    let is_last = place + 1 == cells.len();
                    if digits.is_empty() || is_last && !is_end(state) {
                        return;
                    }
                    let to = match is_last {
                        true => Self::END as u32,
                        false => *numbers.entry(state).or_insert_with(|| {
                            next.push((state, state_count));
                            state_count += 1;
                            state_count - 1
                        }),
                    };
                    layer.push(Move { from, to, digits });
                });
                if move_count + layer.len() > MOST_MOVES {
                    return Err("it is too intricate for a grid of this size".to_owned());
                }
            }
            (states, move_count) = (next, move_count + layer.len());
            layers.push(layer);
        }
        Ok(Automaton {
            cells: cells.to_vec(),
            layers,
            state_count: state_count as usize,
            moves_tried: move_count,
        }
        .trimmed())
    }

    pub(super) fn of_one_cell(cell: Cell, digits: DigitSet) -> Automaton {
        let only = Move { from: Self::START as u32, to: Self::END as u32, digits };
        Automaton { cells: vec![cell], layers: vec![vec![only]], state_count: 2, moves_tried: 1 }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// For each cell, the moves that read it.
    pub fn layers(&self) -> &[Vec<Move>] {
        &self.layers
    }

    pub fn state_count(&self) -> usize {
        self.state_count
    }

    /// A move that was dropped has cost time, though no lasting memory.
    pub(super) fn parts(&self) -> usize {
        self.layers.iter().map(Vec::len).sum::<usize>().max(self.moves_tried / 4)
    }

    pub fn may_accept(&self, digits_at: &dyn Fn(Cell) -> DigitSet) -> bool {
        let mut is_reached = vec![false; self.state_count];
        is_reached[Self::START] = true;
        for (layer, digits) in
            self.layers.iter().zip(self.cells.iter().map(|&cell| digits_at(cell)))
        {
            for step in layer.iter().filter(|step| !(step.digits & digits).is_empty()) {
                is_reached[step.to as usize] |= is_reached[step.from as usize];
            }
        }
        is_reached[Self::END]
    }

    /// Drops the states that lead nowhere, and numbers the others afresh.
    fn trimmed(mut self) -> Automaton {
        let mut numbers = vec![None; self.state_count];
        (numbers[Self::START], numbers[Self::END]) =
            (Some(Self::START as u32), Some(Self::END as u32));
        self.state_count = 2;
        for layer in self.layers.iter_mut().rev() {
            layer.retain_mut(|step| {
                let Some(to) = numbers[step.to as usize] else { return false };
                let from = *numbers[step.from as usize].get_or_insert_with(|| {
                    self.state_count += 1;
                    self.state_count as u32 - 1
                });
                (step.from, step.to) = (from, to);
                true
            });
            layer.shrink_to_fit();
        }
        self
    }
}
