//! Refutes a candidate that singles alone cannot, by trying further candidates under it.
//!
//! The solver says which candidates are worth the effort. It plays no part in the proofs.

use std::cmp::Reverse;

use ninefold_base::{Budget, Candidate, CandidateSet, CompactSort, Geometry, Undecided};
use ninefold_search::Solver;

use super::net::Net;
use super::tally::{Probe, Tally};
use super::truth::Truth;
use crate::position::Position;
use crate::proof::{Cases, Fact};

/// The checker's limit on cases within cases. The hardest puzzles known need a fraction of it.
pub(crate) const MOST_DEPTH: usize = 24;

/// The false candidates to compare. More give smaller proofs, at a cost in time.
const CONTENDERS: usize = 48;

/// The same, in a puzzle that no logic can finish anyway.
const AMBIGUOUS_CONTENDERS: usize = 6;

/// The inner assumptions that a refutation may use at first, and ever if there are several solutions.
const FIRST_ALLOWANCE: usize = 8;

/// Refutations of the likeliest few candidates, the smallest first. If the position has one
/// solution and a false candidate that singles do not refute, there is at least one, unless the
/// budget runs out.
pub(super) fn refutations<G: Geometry>(
    position: &Position<G>,
    tally: &Tally<G>,
    budget: &Budget,
) -> Vec<Cases> {
    let Ok((hopeless, is_proper)) = in_no_solution(position, budget) else { return Vec::new() };
    let probes = hopeless
        .iter()
        .take_while(|_| G::SIDE == 9 || budget.check().is_ok())
        .map(|candidate| (candidate, tally.probe(Fact::is(candidate))));
    let mut probes = Vec::from_iter(probes.filter(|(_, probe)| !probe.fails));
    probes.compact_sort_by_key(|(_, probe)| Reverse(probe.progress));
    let contenders = if is_proper { CONTENDERS } else { AMBIGUOUS_CONTENDERS };
    let targets = Vec::from_iter(probes.iter().map(|&(target, _)| target).take(contenders));

    if !is_proper {
        return refute_each(tally, &targets, FIRST_ALLOWANCE, budget);
    }
    std::iter::successors(Some(FIRST_ALLOWANCE), |allowance| allowance.checked_mul(4))
        .map(|allowance| refute_each(tally, &targets, allowance, budget))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// Gives up on a target once it needs more inner assumptions than an earlier one did.
fn refute_each<G: Geometry>(
    tally: &Tally<G>,
    targets: &[Candidate],
    mut allowance: usize,
    budget: &Budget,
) -> Vec<Cases> {
    let mut found = Vec::new();
    for &target in targets.iter().take_while(|_| budget.check().is_ok()) {
        let mut left = allowance;
        if let Some(failed) = refute(Net::new(tally, target), 1, &mut left, budget) {
            allowance -= left;
            found.extend(failed.failure().map(Cases::refuting));
        }
    }
    found.compact_sort_by_cached_key(Cases::size);
    found
}

/// The candidates that no solution has, and whether there is only one solution.
pub(super) fn in_no_solution<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
) -> Result<(CandidateSet<G>, bool), Undecided> {
    let solver = Solver::within(budget);
    let mut unseen = position.all_candidates();
    if let Ok(solution) = solver.solve(&position.to_puzzle()) {
        return Ok((unseen - solution.filled().collect(), true));
    }
    for candidate in position.all_candidates().iter() {
        budget.check()?;
        if unseen.contains(candidate) {
            let mut trial = position.clone();
            trial.place(candidate);
            if let Ok(solution) = solver.first(&trial.to_puzzle()) {
                unseen = unseen - solution.filled().collect();
            }
        }
    }
    Ok((unseen, false))
}

/// Denies one candidate after another until a net that has no solution fails.
fn refute<'a, G: Geometry>(
    mut net: Net<'a, G>,
    depth: usize,
    allowance: &mut usize,
    budget: &Budget,
) -> Option<Net<'a, G>> {
    while !net.has_failed() {
        budget.check().ok()?;
        *allowance = allowance.checked_sub(1).filter(|_| depth < MOST_DEPTH)?;
        let inner = net.clone().assuming(next_to_deny(net.tally(), *allowance == 0)?);
        net.deny(&refute(inner, depth + 1, allowance, budget)?);
    }
    Some(net)
}

/// Of the candidates that singles refute, the one whose loss does the most. If there is none, the
/// one that does the most whether it is true or false.
fn next_to_deny<G: Geometry>(tally: &Tally<G>, must_finish: bool) -> Option<Candidate> {
    let mut losses = Vec::new();
    for candidate in tally.all_candidates() {
        let counts = Truth::around(tally.position, candidate).map(|truth| tally.count(truth));
        let leaves_single = counts.clone().any(|count| count <= 2);
        let loss =
            if leaves_single { tally.probe(Fact::is_not(candidate)) } else { Probe::default() };
        if loss.fails || !must_finish {
            losses.push((candidate, loss, counts.fold(1, usize::saturating_mul)));
        }
    }
    losses.compact_sort_by_key(|&(_, loss, crowding)| (Reverse(loss.progress), crowding));

    let mut best = None;
    for (candidate, loss, _) in losses {
        let trial = tally.probe(Fact::is(candidate));
        if trial.fails {
            return Some(candidate);
        }
        let balance = (1 + trial.progress) * (1 + loss.progress);
        if best.is_none_or(|(_, most)| balance > most) {
            best = Some((candidate, balance));
        }
    }
    best.map(|(candidate, _)| candidate)
}
