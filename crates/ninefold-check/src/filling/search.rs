//! The search for fillings.
//!
//! After each guess, single digits leave their peers and the parts narrow their cells, until nothing
//! changes. A part is run again whenever one of its cells changes, so one with a digit in each cell
//! has passed its exact test. Guesses go to cells with few digits whose parts keep failing, and the
//! search starts afresh with more nodes until one run ends.

use std::collections::VecDeque;

use crate::Check;
use crate::clues::digits::{self, Digits};
use crate::clues::{Part, Test};
use crate::geometry::Geometry;
use crate::search::Effort;
use crate::terms::Cell;

const FIRST_RUN: u64 = 300;

/// The digits left to each cell of a search.
pub type State = Vec<Digits>;

/// Cells go by their place in its list.
pub struct Search<'a> {
    effort: &'a Effort<'a>,
    peers: Vec<Vec<usize>>,
    parts: Vec<(&'a Test, Vec<usize>)>,
    parts_at: Vec<Vec<usize>>,
    /// For each cell, one more than how often it had a share in a failure.
    failures: Vec<f32>,
    /// The cells whose digit has yet to leave their peers.
    singles: Vec<usize>,
    /// The parts that have yet to see a change, the cheap ones first.
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    nodes_left: u64,
}

impl<'a> Search<'a> {
    /// `cells` are in reading order. Parts that do not lie within them are left out.
    pub fn new(
        cells: &[Cell],
        parts: &[&'a Part],
        geometry: &Geometry,
        effort: &'a Effort,
    ) -> Check<Search<'a>> {
        effort.spend(parts.len() + cells.len() * geometry.size())?;
        let mut places = vec![None; geometry.size().pow(2)];
        for (place, index) in cells.iter().filter_map(|&it| geometry.cell_index(it)).enumerate() {
            places[index] = Some(place);
        }
        let place = |&cell: &Cell| places[geometry.cell_index(cell)?];
        let peers = |&cell: &Cell| geometry.peers(cell).iter().filter_map(place).collect();
        let within = |part: &&'a Part| {
            Some((&part.test, part.cells.iter().map(place).collect::<Option<Vec<_>>>()?))
        };
        let parts = Vec::from_iter(parts.iter().filter_map(within));
        let mut parts_at = vec![Vec::new(); cells.len()];
        for (part, (_, cells)) in parts.iter().enumerate() {
            cells.iter().for_each(|&cell| parts_at[cell].push(part));
        }
        Ok(Search {
            effort,
            peers: cells.iter().map(peers).collect(),
            is_waiting: vec![false; parts.len()],
            parts,
            parts_at,
            failures: vec![1.0; cells.len()],
            singles: Vec::new(),
            waiting: VecDeque::new(),
            nodes_left: 0,
        })
    }

    /// Narrows a new state as far as it goes with no guess. Returns false if it has no filling.
    pub fn start(&mut self, state: &mut State) -> Check<bool> {
        if state.contains(&0) {
            return Ok(false);
        }
        self.singles = (0..state.len()).filter(|&cell| digits::is_single(state[cell])).collect();
        self.waiting = (0..self.parts.len()).collect();
        self.is_waiting.fill(true);
        self.settle(state)
    }

    /// The same, for a started state whose cells keep only the digits that they have in `kept`.
    pub fn restrict(&mut self, state: &mut State, kept: &[Digits]) -> Check<bool> {
        if state.iter().zip(kept).any(|(digits, kept)| digits & kept == 0) {
            return Ok(false);
        }
        kept.iter().enumerate().for_each(|(cell, &kept)| _ = self.keep(state, cell, kept));
        self.settle(state)
    }

    /// The fillings of a started state, or `most` of them if it has more.
    pub fn fillings(&mut self, mut state: State, most: usize) -> Check<Vec<State>> {
        let (mut found, mut run) = (Vec::new(), FIRST_RUN);
        loop {
            self.nodes_left = run;
            if self.explore(&mut state, &mut found, most)? || found.len() == most {
                return Ok(found);
            }
            run += run / 2;
        }
    }

    /// Tells whether all the state's fillings are now in `found`. If not, it still has the others.
    fn explore(&mut self, state: &mut State, found: &mut Vec<State>, most: usize) -> Check<bool> {
        while found.len() < most && self.nodes_left > 0 {
            self.nodes_left -= 1;
            self.effort.spend(state.len())?;
            let Some((cell, digit)) = self.guess(state) else {
                if !found.contains(state) {
                    found.push(state.clone());
                }
                return Ok(true);
            };
            let mut branch = state.clone();
            self.keep(&mut branch, cell, digit);
            if self.settle(&mut branch)? && !self.explore(&mut branch, found, most)? {
                break;
            }
            self.keep(state, cell, !digit);
            if !self.settle(state)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn guess(&self, state: &State) -> Option<(usize, Digits)> {
        let cost = |cell: usize| digits::count(state[cell]) as f32 / self.failures[cell];
        let open = (0..state.len()).filter(|&cell| !digits::is_single(state[cell]));
        let cell = open.min_by_key(|&cell| cost(cell).to_bits())?;
        Some((cell, digits::only(digits::lowest(state[cell]))))
    }

    /// Returns false if the cell has none of these digits.
    fn keep(&mut self, state: &mut State, cell: usize, kept: Digits) -> bool {
        if state[cell] & !kept == 0 {
            return true;
        }
        state[cell] &= kept;
        if digits::is_single(state[cell]) {
            self.singles.push(cell);
        }
        for &part in &self.parts_at[cell] {
            if !std::mem::replace(&mut self.is_waiting[part], true) {
                match self.parts[part].0.cost() {
                    1 => self.waiting.push_front(part),
                    _ => self.waiting.push_back(part),
                }
            }
        }
        state[cell] != 0
    }

    /// Follows up every change. Returns false on a contradiction.
    fn settle(&mut self, state: &mut State) -> Check<bool> {
        let mut narrowed = Vec::new();
        loop {
            let holds = if let Some(cell) = self.singles.pop() {
                self.clear_peers(state, cell)
            } else if let Some(part) = self.waiting.pop_front() {
                self.run(state, part, &mut narrowed)?
            } else {
                return Ok(true);
            };
            if !holds {
                self.singles.clear();
                self.waiting.drain(..).for_each(|part| self.is_waiting[part] = false);
                return Ok(false);
            }
        }
    }

    fn clear_peers(&mut self, state: &mut State, cell: usize) -> bool {
        for at in 0..self.peers[cell].len() {
            let (peer, others) = (self.peers[cell][at], !state[cell]);
            if !self.keep(state, peer, others) {
                self.failures[cell] += 1.0;
                self.failures[peer] += 1.0;
                return false;
            }
        }
        true
    }

    fn run(&mut self, state: &mut State, part: usize, narrowed: &mut Vec<Digits>) -> Check<bool> {
        self.is_waiting[part] = false;
        let (test, cells) = &self.parts[part];
        self.effort.spend(test.cost() * cells.len())?;
        narrowed.clear();
        narrowed.extend(cells.iter().map(|&cell| state[cell]));
        if !test.narrow(narrowed) {
            let open = cells.iter().filter(|&&cell| !digits::is_single(state[cell]));
            let share = 2.0 / open.clone().count() as f32;
            open.for_each(|&cell| self.failures[cell] += share);
            return Ok(false);
        }
        let mut changes = narrowed.iter().enumerate();
        Ok(changes.all(|(at, &kept)| self.keep(state, self.parts[part].1[at], kept)))
    }
}
