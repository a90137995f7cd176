//! The trail: all that follows from some assumptions, through singles and clues, in order.
//!
//! Each *entry* places a digit or removes candidates, and entries can be taken back. Every candidate that is
//! gone remembers its entry, which is all that `conflict` needs to find the reasons afterwards.

use std::collections::VecDeque;

use ninefold_base::{Candidate, Cell, Digit, House};
use ninefold_core::Marks;

use super::derivation::{Derivation, Premise};
use super::network::Network;
use crate::proof::{Fact, ProofConstraint};

/// More places of a digit in a house are seldom all in sight of one cell.
const MOST_POINTING_PLACES: u8 = 3;

pub(super) struct Trail<'a> {
    pub network: &'a Network<'a>,
    /// The candidates after the last entry.
    pub marks: Marks,
    pub entries: Vec<Entry>,
    /// Whether the last entry is a contradiction.
    pub has_failed: bool,
    /// If this is set, the trail draws conclusions about this digit alone.
    pub only_digit: Option<Digit>,

    /// The candidates that are gone, in the order of their removal.
    removed: Vec<Candidate>,
    /// For each candidate that is gone, the entry that removed it.
    removed_by: Vec<usize>,
    /// For each digit in each house, how many places it has left.
    place_counts: Vec<u8>,
    /// For each cell, whether it is filled or an entry has placed its digit.
    is_placed: Vec<bool>,

    /// The truths that have one candidate left, or none.
    pending_singles: VecDeque<ProofConstraint>,
    /// The subproblems whose cells have changed, and a flag for each subproblem that is in this queue.
    pending_clues: VecDeque<usize>,
    is_pending: Vec<bool>,
    /// The digits that have few places left in a house.
    pending_pointing: VecDeque<(House, Digit)>,
    /// Room for the candidates that one clue or house rules out, kept to save allocations.
    buffer: Vec<Candidate>,
}

pub(super) struct Entry {
    pub cause: TrailCause,
    placed: Option<Candidate>,
    /// How many candidates were gone before it.
    removed_before: usize,
}

pub(super) enum TrailCause {
    Assumed,
    /// The truth has one candidate left or none, or some candidates see all that it has.
    Truth(ProofConstraint),
    /// The subproblem of the network with this index.
    Clue(usize),
    /// Assuming the candidate led to a contradiction.
    Refuted(Candidate, Derivation),
}

/// The index of a digit in a house, in a table of all those.
#[inline]
fn house_slot(size: usize, house: House, digit: Digit) -> usize {
    size * house.number() + digit.index()
}

impl<'a> Trail<'a> {
    pub fn new(network: &'a Network<'a>) -> Trail<'a> {
        let view = network.view;
        let size = view.size();
        let houses = view.rules.layout().houses();
        let mut place_counts = vec![0; size * houses.len()];
        for &house in houses {
            for &cell in network.cells_of(house) {
                for digit in view.marks[cell] {
                    place_counts[house_slot(size, house, digit)] += 1;
                }
            }
        }
        Trail {
            network,
            marks: view.marks.clone(),
            entries: Vec::new(),
            has_failed: false,
            only_digit: None,
            removed: Vec::new(),
            removed_by: vec![0; size.pow(3)],
            place_counts,
            is_placed: Cell::all_in(size).map(|cell| !view.empty.contains(cell)).collect(),
            pending_singles: VecDeque::new(),
            pending_clues: VecDeque::new(),
            is_pending: vec![false; network.subproblems.len()],
            pending_pointing: VecDeque::new(),
            buffer: Vec::new(),
        }
    }

    /// How many candidates are gone.
    pub fn removed_count(&self) -> usize {
        self.removed.len()
    }

    /// The fact that rules out a candidate of the position, if that candidate is gone.
    pub fn premise_against(&self, candidate: Candidate) -> Option<Premise> {
        if self.marks[candidate.cell].contains(candidate.digit) {
            return None;
        }
        let entry = self.removed_by[self.slot(candidate)];
        let fact = self.entries[entry].placed.map_or(Fact::is_not(candidate), Fact::is);
        Some(Premise { entry, fact })
    }

    /// Assumes a candidate and propagates it. Returns the entry of the assumption.
    pub fn assume(&mut self, candidate: Candidate) -> usize {
        let entry = self.entries.len();
        self.place(TrailCause::Assumed, candidate);
        self.propagate();
        entry
    }

    /// Removes a candidate that has been refuted, and propagates that.
    pub fn deny(&mut self, candidate: Candidate, refutation: Derivation) {
        self.add_entry(TrailCause::Refuted(candidate, refutation), None);
        self.remove(candidate);
        self.propagate();
    }

    /// Takes back this entry and all later ones.
    pub fn backtrack(&mut self, entry: usize) {
        let size = self.marks.size();
        for Candidate { cell, digit } in self.removed.drain(self.entries[entry].removed_before..) {
            self.marks[cell].insert(digit);
            for &house in self.network.houses(cell) {
                self.place_counts[house_slot(size, house, digit)] += 1;
            }
        }
        for placed in self.entries.drain(entry..).filter_map(|entry| entry.placed) {
            self.is_placed[self.network.slot(placed.cell)] = false;
        }
        for subproblem in self.pending_clues.drain(..) {
            self.is_pending[subproblem] = false;
        }
        self.pending_singles.clear();
        self.pending_pointing.clear();
        self.has_failed = false;
    }

    fn slot(&self, candidate: Candidate) -> usize {
        self.marks.size() * self.network.slot(candidate.cell) + candidate.digit.index()
    }

    /// Singles come before clues, since they are easier to read.
    fn propagate(&mut self) {
        while !self.has_failed {
            if let Some(truth) = self.pending_singles.pop_front() {
                self.apply_single(truth);
            } else if let Some(subproblem) = self.pending_clues.pop_front() {
                self.is_pending[subproblem] = false;
                self.apply_clue(subproblem);
            } else if let Some((house, digit)) = self.pending_pointing.pop_front() {
                self.apply_pointing(house, digit);
            } else {
                return;
            }
        }
    }

    /// Places the one candidate that a truth has left, or fails if it has none.
    fn apply_single(&mut self, truth: ProofConstraint) {
        let single = match truth {
            ProofConstraint::Digit(house, digit) => {
                let mut cells = self.network.cells_of(house).iter();
                let place = cells.find(|&&cell| self.marks[cell].contains(digit));
                place.map(|&cell| Candidate::new(cell, digit))
            }
            ProofConstraint::Cell(cell) | ProofConstraint::Apart([cell, _], _) => {
                self.marks.candidates_in(cell).next()
            }
        };
        match single {
            Some(single) if self.is_placed[self.network.slot(single.cell)] => {}
            Some(single) => self.place(TrailCause::Truth(truth), single),
            None => self.fail(TrailCause::Truth(truth)),
        }
    }

    fn apply_clue(&mut self, subproblem: usize) {
        let cause = TrailCause::Clue(subproblem);
        let mut ruled_out = std::mem::take(&mut self.buffer);
        if !self.network.prune(subproblem, &mut self.marks, &mut ruled_out) {
            self.fail(cause);
        } else if let Some(forced) = self.forced_by_clue(subproblem, &ruled_out) {
            self.place(cause, forced);
        } else {
            ruled_out.retain(|candidate| self.follows(candidate.digit));
            self.remove_all(cause, &ruled_out);
        }
        self.buffer = ruled_out;
    }

    /// The first digit that a subproblem leaves alone in one of its own cells.
    fn forced_by_clue(&self, subproblem: usize, ruled_out: &[Candidate]) -> Option<Candidate> {
        for in_cell in ruled_out.chunk_by(|a, b| a.cell == b.cell) {
            let cell = in_cell[0].cell;
            let left = self.marks[cell] - in_cell.iter().map(|candidate| candidate.digit).collect();
            if let Some(digit) = left.single()
                && self.follows(digit)
                && self.network.has_cell(subproblem, cell)
            {
                return Some(Candidate::new(cell, digit));
            }
        }
        None
    }

    /// A cell that sees every place of a digit in a house loses that digit.
    fn apply_pointing(&mut self, house: House, digit: Digit) {
        if self.place_counts[house_slot(self.marks.size(), house, digit)] <= 1 {
            return;
        }
        let mut ruled_out = std::mem::take(&mut self.buffer);
        ruled_out.clear();
        let cells = self.network.cells_of(house);
        self.network.add_seeing_all(cells, digit, &self.marks, &mut ruled_out);
        self.remove_all(TrailCause::Truth(ProofConstraint::Digit(house, digit)), &ruled_out);
        self.buffer = ruled_out;
    }

    #[inline]
    fn follows(&self, digit: Digit) -> bool {
        self.only_digit.is_none_or(|only| only == digit)
    }

    fn add_entry(&mut self, cause: TrailCause, placed: Option<Candidate>) {
        self.entries.push(Entry { cause, placed, removed_before: self.removed.len() });
    }

    fn fail(&mut self, cause: TrailCause) {
        self.add_entry(cause, None);
        self.has_failed = true;
    }

    fn place(&mut self, cause: TrailCause, placed: Candidate) {
        let Candidate { cell, digit } = placed;
        self.add_entry(cause, Some(placed));
        self.is_placed[self.network.slot(cell)] = true;
        for other in self.marks[cell].without(digit) {
            self.remove(Candidate::new(cell, other));
        }
        for &peer in self.network.empty_peers(cell) {
            self.remove(Candidate::new(peer, digit));
        }
    }

    /// Adds an entry that removes these candidates, if there are any.
    fn remove_all(&mut self, cause: TrailCause, candidates: &[Candidate]) {
        if candidates.is_empty() {
            return;
        }
        self.add_entry(cause, None);
        for &candidate in candidates {
            self.remove(candidate);
        }
    }

    /// Removes a candidate as part of the last entry, and queues all that this may affect.
    #[inline]
    fn remove(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        if !self.marks[cell].contains(digit) {
            return;
        }
        self.marks[cell].remove(digit);
        self.removed.push(candidate);
        let slot = self.slot(candidate);
        self.removed_by[slot] = self.entries.len() - 1;

        if self.only_digit.is_none() {
            self.queue_if_single(ProofConstraint::Cell(cell), self.marks[cell].len());
        }
        let size = self.marks.size();
        let is_followed = self.follows(digit);
        for &house in self.network.houses(cell) {
            let count = &mut self.place_counts[house_slot(size, house, digit)];
            *count -= 1;
            let places = *count;
            if is_followed {
                self.queue_if_single(ProofConstraint::Digit(house, digit), usize::from(places));
                if (2..=MOST_POINTING_PLACES).contains(&places) {
                    self.pending_pointing.push_back((house, digit));
                }
            }
        }
        for &subproblem in self.network.watchers(cell) {
            let was_pending = std::mem::replace(&mut self.is_pending[subproblem], true);
            if !was_pending {
                self.pending_clues.push_back(subproblem);
            }
        }
    }

    /// A truth with no candidate goes to the front, so that a contradiction ends the trail at once.
    #[inline]
    fn queue_if_single(&mut self, truth: ProofConstraint, candidates_left: usize) {
        match candidates_left {
            0 => self.pending_singles.push_front(truth),
            1 => self.pending_singles.push_back(truth),
            _ => {}
        }
    }
}
