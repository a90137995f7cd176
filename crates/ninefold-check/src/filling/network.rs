//! Some cells, their peers and their parts, and what follows from them with no guess.
//!
//! Single digits leave their peers and parts narrow their cells, until nothing changes. A part runs
//! again when another changes its cells, and when it fills them itself. So once every cell has one
//! digit, every part has passed its exact test.

use std::collections::VecDeque;

use crate::Check;
use crate::clues::digits::{self, Digits};
use crate::clues::{Part, Test};
use crate::geometry::Geometry;
use crate::search::Effort;
use crate::terms::Cell;

/// The digits left to each cell of a network.
pub type State = Vec<Digits>;

/// Cells go by their place in its list.
pub struct Network<'a> {
    pub effort: &'a Effort<'a>,
    peers: Vec<Vec<usize>>,
    parts: Vec<(&'a Test, Vec<usize>)>,
    parts_at: Vec<Vec<usize>>,
    /// For each cell, one more than how often it had a share in a failure.
    pub failures: Vec<f32>,
    /// The cells whose digit has yet to leave their peers.
    singles: Vec<usize>,
    /// The parts that have yet to see a change, the cheap ones first.
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
}

impl<'a> Network<'a> {
    /// `cells` are in reading order. Parts that do not lie within them are left out.
    pub fn new(
        cells: &[Cell],
        parts: &[&'a Part],
        geometry: &Geometry,
        effort: &'a Effort,
    ) -> Check<Network<'a>> {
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
        Ok(Network {
            effort,
            peers: cells.iter().map(peers).collect(),
            is_waiting: vec![false; parts.len()],
            parts,
            parts_at,
            failures: vec![1.0; cells.len()],
            singles: Vec::new(),
            waiting: VecDeque::new(),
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

    /// The same, for one cell, which must have one of the digits.
    pub fn restrict_cell(&mut self, state: &mut State, cell: usize, kept: Digits) -> Check<bool> {
        self.keep(state, cell, kept);
        self.settle(state)
    }

    /// A cell that sees every place of a needed digit cannot hold it.
    pub fn clear_common_peers(&mut self, state: &mut State) -> Check<bool> {
        let mut kept = state.clone();
        self.for_scarce_digits(state, &mut |digit, places| {
            let sees = |cell, place: &usize| self.peers[*place].binary_search(&cell).is_ok();
            for &peer in &self.peers[places[0]] {
                if kept[peer] & digit != 0 && places[1..].iter().all(|place| sees(peer, place)) {
                    kept[peer] ^= digit;
                }
            }
        });
        self.restrict(state, &kept)
    }

    /// Visits each digit with two or three places among peers that have no digit to spare.
    pub fn for_scarce_digits(&self, state: &State, visit: &mut dyn FnMut(Digits, &[usize])) {
        let mut places = Vec::new();
        for (_, cells) in self.parts.iter().filter(|(test, _)| matches!(test, Test::Distinct)) {
            // The digits with more than none, one, two and three places.
            let [all, several, _, many] = cells.iter().fold([0; 4], |[a, b, c, d], &cell| {
                [a | state[cell], b | a & state[cell], c | b & state[cell], d | c & state[cell]]
            });
            let needed = if digits::count(all) == cells.len() { all } else { 0 };
            for digit in digits::each(needed & several & !many).map(digits::only) {
                places.clear();
                places.extend(cells.iter().filter(|&&cell| state[cell] & digit != 0));
                visit(digit, &places);
            }
        }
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
                self.waiting.clear();
                self.is_waiting.fill(false);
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
        let (mut has_changed, mut is_full) = (false, true);
        for (at, &kept) in narrowed.iter().enumerate() {
            let cell = self.parts[part].1[at];
            has_changed |= state[cell] != kept;
            if !self.keep(state, cell, kept) {
                return Ok(false);
            }
            is_full &= digits::is_single(state[cell]);
        }
        if has_changed && is_full {
            self.waiting.push_front(part);
        } else {
            self.is_waiting[part] = false;
        }
        Ok(true)
    }
}
