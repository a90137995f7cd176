//! Turns linear equations into the kernel's sums.
//!
//! A sum is cut into *parts*: cells that have the same weight and are all peers. Since their digits differ,
//! a part has tighter bounds than its cells have one by one. Three peers add up to at least 6, not 3.

use std::collections::BTreeMap;

use ninefold_kernel::clued::{Problem, Sum, Term};

use super::cell_index::CellIndex;
use super::groups::Groups;
use super::peer_matrix::PeerMatrix;

/// A part is grown greedily from each of this many cells. Finding the very largest part would not pay.
const MOST_STARTING_CELLS: usize = 9;

/// Says that the digits of some cells, each times its weight, add up to a total.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    /// Each cell with its weight, in reading order.
    pub terms: Vec<(CellIndex, i32)>,
    pub total: i32,
}

/// Adds a sum for each equation. An equation that is a single part is also added to `groups`, as a cage.
pub(super) fn add_to_problem(
    equations: &[Equation],
    peers: &PeerMatrix,
    groups: &mut Groups,
    problem: &mut Problem,
) {
    // Sums that have the same part share it, so that the kernel works out its bounds only once.
    let mut part_numbers = BTreeMap::<Vec<CellIndex>, u32>::new();
    let mut finder = PartFinder { peers, best: Vec::new(), trial: Vec::new() };
    let mut remaining = Vec::new();
    for equation in equations {
        let mut terms = Vec::new();
        remaining.clone_from(&equation.terms);
        while !remaining.is_empty() {
            let (part, weight) = finder.large_part(&remaining);
            remaining.retain(|(cell, _)| !part.contains(cell));

            let is_only_part = terms.is_empty() && remaining.is_empty();
            if is_only_part && equation.total % weight == 0 {
                groups.add_cage(part, equation.total / weight);
            }
            let number = part_numbers.get(part).copied().unwrap_or_else(|| {
                let number = problem.parts.len() as u32;
                part_numbers.insert(part.to_vec(), number);
                problem.parts.push(part.to_vec());
                number
            });
            terms.push(Term { part: number, weight });
        }
        // The kernel counts digits from 0, which takes each weight off the total once.
        let total_weight: i32 = equation.terms.iter().map(|&(_, weight)| weight).sum();
        problem.sums.push(Sum { terms, total: equation.total - total_weight });
    }
}

/// Finds parts, and reuses its two buffers from one search to the next.
struct PartFinder<'a> {
    peers: &'a PeerMatrix,
    best: Vec<CellIndex>,
    trial: Vec<CellIndex>,
}

impl PartFinder<'_> {
    /// A large part among these terms, and the weight of its cells.
    fn large_part(&mut self, terms: &[(CellIndex, i32)]) -> (&[CellIndex], i32) {
        let mut best_weight = 0;
        self.best.clear();
        for (start, &(_, part_weight)) in terms.iter().enumerate().take(MOST_STARTING_CELLS) {
            if terms.len() - start <= self.best.len() {
                break;
            }
            self.trial.clear();
            for &(cell, weight) in &terms[start..] {
                if weight == part_weight
                    && self.trial.iter().all(|&member| self.peers.are_peers(member, cell))
                {
                    self.trial.push(cell);
                }
            }
            if self.trial.len() > self.best.len() {
                std::mem::swap(&mut self.trial, &mut self.best);
                best_weight = part_weight;
            }
        }
        (&self.best, best_weight)
    }
}
