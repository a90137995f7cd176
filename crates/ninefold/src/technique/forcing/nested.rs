//! Refutes a candidate that singles alone cannot, by trying further candidates under it.
//!
//! The solver says which candidates are worth the effort. It plays no part in the proofs.

use std::cmp::Reverse;

use super::net::Net;
use super::tally::{Tally, Truth};
use crate::model::{Candidate, CandidateSet, Position};
use crate::search::Solver;
use crate::step::{Cases, Fact};

/// The checker's limit on cases within cases. The hardest puzzles known need a fraction of it.
const MOST_DEPTH: usize = 24;

/// The candidates to compare, once one of them is refuted.
const CONTENDERS: usize = 16;

/// The inner assumptions to spend on a puzzle that no logic can finish anyway.
const AMBIGUOUS_BUDGET: usize = 64;

/// Refutations of the likeliest few candidates, the smallest first. If the position has one
/// solution and a false candidate that singles do not refute, there is at least one.
pub(super) fn refutations(position: &Position, tally: &Tally) -> Vec<Cases> {
    let (hopeless, is_proper) = in_no_solution(position);
    let probes = hopeless.iter().map(|candidate| (candidate, tally.probe(Fact::is(candidate))));
    let mut targets = Vec::from_iter(probes.filter(|(_, probe)| !probe.fails));
    targets.sort_by_key(|(_, probe)| Reverse(probe.placed));

    let mut found = Vec::new();
    let mut left = if is_proper { usize::MAX } else { AMBIGUOUS_BUDGET };
    let mut fewest = usize::MAX;
    for (tried, &(target, _)) in targets.iter().enumerate() {
        if left == 0 || (tried >= CONTENDERS && !found.is_empty()) {
            break;
        }
        let mut search = Search { spent: 0, budget: left.min(fewest) };
        if let Some(case) = search.refute(Net::new(tally, target), 1).and_then(|net| net.failure())
        {
            fewest = search.spent;
            found.push(Cases::refuting(case));
        }
        left -= search.spent;
    }
    found.sort_by_cached_key(Cases::size);
    found
}

/// The candidates that no solution has, and whether there is only one solution.
fn in_no_solution(position: &Position) -> (CandidateSet, bool) {
    let solver = Solver::new();
    let mut unseen = position.all_candidates();
    if let Ok(solution) = solver.solve(&position.to_puzzle()) {
        return (unseen - solution.filled().collect(), true);
    }
    for candidate in position.all_candidates().iter() {
        if unseen.contains(candidate) {
            let mut trial = position.clone();
            trial.place(candidate);
            if let Ok(solution) = solver.first(&trial.to_puzzle()) {
                unseen = unseen - solution.filled().collect();
            }
        }
    }
    (unseen, false)
}

/// Counts inner assumptions.
struct Search {
    spent: usize,
    budget: usize,
}

impl Search {
    /// Denies one candidate after another until a net that has no solution fails.
    fn refute<'a>(&mut self, mut net: Net<'a>, depth: usize) -> Option<Net<'a>> {
        while !net.has_failed() {
            if self.spent == self.budget || depth == MOST_DEPTH {
                return None;
            }
            self.spent += 1;
            let inner = net.clone().assuming(next_to_deny(net.tally())?);
            net.deny(&self.refute(inner, depth + 1)?);
        }
        Some(net)
    }
}

/// Of the candidates that singles refute, the one whose loss does the most. If there is none, the
/// one that does the most whether it is true or false.
fn next_to_deny(tally: &Tally) -> Option<Candidate> {
    let mut options = Vec::from_iter(tally.all_candidates().map(|candidate| {
        let counts = Truth::around(candidate).map(|truth| tally.count(truth));
        let gain = match counts.iter().any(|&count| count <= 2) {
            true => Some(tally.probe(Fact::is_not(candidate))),
            false => None,
        };
        let gain =
            gain.map_or(0, |probe| if probe.fails { 200 - probe.placed } else { probe.placed });
        (candidate, gain, counts.iter().product::<usize>())
    }));
    options.sort_by_key(|&(_, gain, crowding)| (Reverse(gain), crowding));

    let mut best = None;
    for (candidate, gain, _) in options {
        let probe = tally.probe(Fact::is(candidate));
        if probe.fails {
            return Some(candidate);
        }
        let balance = (1 + probe.placed) * (1 + gain);
        if best.is_none_or(|(_, most)| balance > most) {
            best = Some((candidate, balance));
        }
    }
    best.map(|(candidate, _)| candidate)
}
