//! Constraint propagation over some cells, their peers and their parts.
//!
//! Single digits leave their peers and parts narrow their cells, until nothing changes. A part runs
//! again when another changes its cells, and when it fills them itself. So once every cell has one
//! digit, every part has passed its exact test.

use std::collections::VecDeque;

use crate::budget::Budget;
use crate::clues::digits::{self, Digits};
use crate::clues::{Condition, Part};
use crate::geometry::Geometry;
use crate::rejection::Check;
use crate::terms::Cell;

/// The failures that the open cells of a part share among them when it fails.
const BLAME_FOR_PART: f32 = 2.0;

/// The digits left to each cell of a propagator.
pub type Domains = Vec<Digits>;

/// A part whose cells go by their index in the propagator.
struct IndexedPart<'a> {
    condition: &'a Condition,
    cells: Vec<usize>,
}

/// Cells go by their index in the list that it was made with.
pub struct Propagator<'a> {
    pub budget: &'a Budget<'a>,
    /// The peers of each cell, in rising order.
    peers: Vec<Vec<usize>>,
    parts: Vec<IndexedPart<'a>>,
    /// The indexes of the parts that hold each cell.
    parts_at: Vec<Vec<usize>>,
    /// For each cell, one more than its share in all failures so far. This guides the guesses.
    pub failures: Vec<f32>,
    /// The cells whose digit has yet to leave their peers.
    singles: Vec<usize>,
    /// The parts that have yet to see a change, the cheap ones first.
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
}

impl<'a> Propagator<'a> {
    /// `cells` are in reading order. Parts that do not lie within them are left out.
    pub fn new(
        cells: &[Cell],
        all_parts: &[&'a Part],
        geometry: &Geometry,
        budget: &'a Budget,
    ) -> Check<Propagator<'a>> {
        budget.spend(all_parts.len() + cells.len() * geometry.size())?;
        let mut own_indexes = vec![None; geometry.size().pow(2)];
        let grid_indexes = cells.iter().filter_map(|&cell| geometry.cell_index(cell));
        for (own_index, grid_index) in grid_indexes.enumerate() {
            own_indexes[grid_index] = Some(own_index);
        }
        let index_of = |&cell: &Cell| own_indexes[geometry.cell_index(cell)?];

        let mut parts = Vec::new();
        let mut parts_at = vec![Vec::new(); cells.len()];
        for part in all_parts {
            let indexes: Option<Vec<usize>> = part.cells.iter().map(index_of).collect();
            let Some(indexes) = indexes else { continue };
            for &cell in &indexes {
                parts_at[cell].push(parts.len());
            }
            parts.push(IndexedPart { condition: &part.condition, cells: indexes });
        }
        let peers_of = |&cell: &Cell| geometry.peers(cell).iter().filter_map(index_of).collect();
        Ok(Propagator {
            budget,
            peers: cells.iter().map(peers_of).collect(),
            is_queued: vec![false; parts.len()],
            parts,
            parts_at,
            failures: vec![1.0; cells.len()],
            singles: Vec::new(),
            queue: VecDeque::new(),
        })
    }

    /// Narrows new domains as far as they go with no guess. Returns false on a contradiction. The
    /// other methods take only domains that have been through this one.
    pub fn start(&mut self, domains: &mut Domains) -> Check<bool> {
        if domains.contains(&0) {
            return Ok(false);
        }
        self.singles =
            (0..domains.len()).filter(|&cell| digits::is_single(domains[cell])).collect();
        self.queue = (0..self.parts.len()).collect();
        self.is_queued.fill(true);
        self.propagate(domains)
    }

    /// Leaves each cell only its digits in `kept`, and propagates. Returns false on a contradiction.
    pub fn restrict(&mut self, domains: &mut Domains, kept: &[Digits]) -> Check<bool> {
        if domains.iter().zip(kept).any(|(digits, kept)| digits & kept == 0) {
            return Ok(false);
        }
        for (cell, &kept) in kept.iter().enumerate() {
            self.keep(domains, cell, kept);
        }
        self.propagate(domains)
    }

    /// As [`restrict`](Self::restrict), for one cell, which must have one of the digits.
    pub fn restrict_cell(
        &mut self,
        domains: &mut Domains,
        cell: usize,
        kept: Digits,
    ) -> Check<bool> {
        self.keep(domains, cell, kept);
        self.propagate(domains)
    }

    /// A cell that sees every place of a needed digit cannot hold it. Removes such digits, and
    /// propagates. Returns false on a contradiction.
    pub fn remove_locked_candidates(&mut self, domains: &mut Domains) -> Check<bool> {
        let mut kept = domains.clone();
        self.visit_scarce_digits(domains, &mut |digit, places| {
            for &peer in &self.peers[places[0]] {
                let is_seen_from = |&place: &usize| self.peers[place].binary_search(&peer).is_ok();
                if kept[peer] & digit != 0 && places[1..].iter().all(is_seen_from) {
                    kept[peer] ^= digit;
                }
            }
        });
        self.restrict(domains, &kept)
    }

    /// Visits each digit that has two or three places among peers with no digit to spare, and
    /// so must go in one of those places.
    pub fn visit_scarce_digits(&self, domains: &Domains, visit: &mut dyn FnMut(Digits, &[usize])) {
        let mut places = Vec::new();
        for part in &self.parts {
            if !matches!(part.condition, Condition::Distinct) {
                continue;
            }
            // These are the digits with at least one, two, three and four places.
            let mut once = 0;
            let mut twice = 0;
            let mut three_times = 0;
            let mut four_times = 0;
            for &cell in &part.cells {
                four_times |= three_times & domains[cell];
                three_times |= twice & domains[cell];
                twice |= once & domains[cell];
                once |= domains[cell];
            }
            if digits::count(once) != part.cells.len() {
                continue;
            }
            for digit in digits::each(twice & !four_times).map(digits::only) {
                places.clear();
                places.extend(part.cells.iter().filter(|&&cell| domains[cell] & digit != 0));
                visit(digit, &places);
            }
        }
    }

    /// Leaves a cell only these digits, and queues what follows. Returns false if it has none.
    fn keep(&mut self, domains: &mut Domains, cell: usize, kept: Digits) -> bool {
        if domains[cell] & !kept == 0 {
            return true;
        }
        domains[cell] &= kept;
        if digits::is_single(domains[cell]) {
            self.singles.push(cell);
        }
        for &part in &self.parts_at[cell] {
            if self.is_queued[part] {
                continue;
            }
            self.is_queued[part] = true;
            if self.parts[part].condition.is_cheap() {
                self.queue.push_front(part);
            } else {
                self.queue.push_back(part);
            }
        }
        domains[cell] != 0
    }

    /// Follows up every change. Returns false on a contradiction.
    fn propagate(&mut self, domains: &mut Domains) -> Check<bool> {
        let mut buffer = Vec::new();
        loop {
            let is_consistent = if let Some(cell) = self.singles.pop() {
                self.remove_from_peers(domains, cell)
            } else if let Some(part) = self.queue.pop_front() {
                self.run_part(domains, part, &mut buffer)?
            } else {
                return Ok(true);
            };
            if !is_consistent {
                self.singles.clear();
                self.queue.clear();
                self.is_queued.fill(false);
                return Ok(false);
            }
        }
    }

    /// Removes the one digit of a cell from its peers. Returns false on a contradiction.
    fn remove_from_peers(&mut self, domains: &mut Domains, cell: usize) -> bool {
        let other_digits = !domains[cell];
        for at in 0..self.peers[cell].len() {
            let peer = self.peers[cell][at];
            if !self.keep(domains, peer, other_digits) {
                self.failures[cell] += 1.0;
                self.failures[peer] += 1.0;
                return false;
            }
        }
        true
    }

    /// Narrows the cells of a part, using `narrowed` as a buffer. Returns false on a contradiction.
    fn run_part(
        &mut self,
        domains: &mut Domains,
        part: usize,
        narrowed: &mut Vec<Digits>,
    ) -> Check<bool> {
        let IndexedPart { condition, cells } = &self.parts[part];
        self.budget.spend(condition.cost() * cells.len())?;
        narrowed.clear();
        narrowed.extend(cells.iter().map(|&cell| domains[cell]));
        if !condition.narrow(narrowed) {
            let open_cells = cells.iter().filter(|&&cell| !digits::is_single(domains[cell]));
            let share = BLAME_FOR_PART / open_cells.clone().count() as f32;
            for &cell in open_cells {
                self.failures[cell] += share;
            }
            return Ok(false);
        }
        // The part still counts as queued here, so its own changes do not queue it again.
        let mut has_changed = false;
        let mut is_full = true;
        for (at, &kept) in narrowed.iter().enumerate() {
            let cell = self.parts[part].cells[at];
            has_changed |= domains[cell] != kept;
            if !self.keep(domains, cell, kept) {
                return Ok(false);
            }
            is_full &= digits::is_single(domains[cell]);
        }
        if has_changed && is_full {
            self.queue.push_front(part);
        } else {
            self.is_queued[part] = false;
        }
        Ok(true)
    }
}
