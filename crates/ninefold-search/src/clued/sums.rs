//! The linear constraints, each cut into parts whose digits differ.

use std::collections::BTreeMap;

use ninefold_kernel::clued::{Problem, Sum, Term};

use super::{Groups, Peers};

/// A part grows from each of so many cells in turn. To find the very largest would not pay.
const MOST_SEEDS: usize = 9;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    /// Each cell with its weight, in the order of the cells.
    pub terms: Vec<(u16, i32)>,
    pub total: i32,
}

pub(super) fn add<'a>(
    equations: impl Iterator<Item = &'a Equation>,
    peers: &Peers,
    groups: &mut Groups,
    problem: &mut Problem,
) {
    let (mut numbers, mut left) = (BTreeMap::<Vec<u16>, u32>::new(), Vec::new());
    let (mut part, mut trial) = (Vec::new(), Vec::new());
    for equation in equations {
        let mut terms = Vec::new();
        left.clone_from(&equation.terms);
        while !left.is_empty() {
            let weight = find_part(&left, peers, &mut part, &mut trial);
            left.retain(|(cell, _)| !part.contains(cell));
            if terms.is_empty() && left.is_empty() && equation.total % weight == 0 {
                groups.add_cage(&part, equation.total / weight);
            }
            let number = numbers.get(&part).copied().unwrap_or_else(|| {
                numbers.insert(part.clone(), problem.parts.len() as u32);
                problem.parts.push(part.clone());
                problem.parts.len() as u32 - 1
            });
            terms.push(Term { part: number, weight });
        }
        let total = equation.total - equation.terms.iter().map(|&(_, weight)| weight).sum::<i32>();
        problem.sums.push(Sum { terms, total });
    }
}

/// Puts into `best` many cells that differ and have one weight, and returns that weight.
fn find_part(
    terms: &[(u16, i32)],
    peers: &Peers,
    best: &mut Vec<u16>,
    trial: &mut Vec<u16>,
) -> i32 {
    let mut best_weight = 0;
    best.clear();
    for (seed, &(_, weight)) in terms.iter().enumerate().take(MOST_SEEDS) {
        if terms.len() - seed <= best.len() {
            break;
        }
        trial.clear();
        for &(cell, _) in terms[seed..].iter().filter(|term| term.1 == weight) {
            if trial.iter().all(|&member| peers.differ(member, cell)) {
                trial.push(cell);
            }
        }
        if trial.len() > best.len() {
            std::mem::swap(trial, best);
            best_weight = weight;
        }
    }
    best_weight
}
