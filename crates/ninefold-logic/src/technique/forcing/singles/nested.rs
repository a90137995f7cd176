//! Refutes a candidate that singles alone cannot, by trying further candidates under it.

use std::cmp::Reverse;

use ninefold_base::{Budget, Candidate, CompactSort, Geometry};

use super::domains::{Domains, Probe};
use super::graph::ImplicationGraph;
use super::truth::Truth;
use crate::proof::{Cases, Fact};
use crate::technique::forcing::nesting::{Allowance, FalseCandidates};

/// How many false candidates are refuted and compared. More give smaller proofs, at a cost in time.
const MOST_TARGETS: usize = 48;
/// The same in a puzzle with several solutions, which no logic can finish anyway.
const MOST_TARGETS_IF_AMBIGUOUS: usize = 6;
/// The allowance grows by this factor each time that it is too small for every target.
const ALLOWANCE_GROWTH: usize = 4;

/// Refutations of the likeliest few candidates, the smallest first. If the position has one solution and a
/// false candidate that singles do not refute, there is at least one, unless the budget runs out.
pub(super) fn refutations<G: Geometry>(domains: &Domains<G>, budget: &Budget) -> Vec<Cases> {
    let Ok(false_candidates) = FalseCandidates::find(domains.position, budget) else {
        return Vec::new();
    };
    let targets = likeliest_targets(domains, &false_candidates, budget);
    let mut allowance = Allowance::SMALL;
    loop {
        let found = refute_each(domains, &targets, allowance, budget);
        let should_retry = found.is_empty() && false_candidates.is_proper;
        match allowance.0.checked_mul(ALLOWANCE_GROWTH) {
            Some(larger) if should_retry => allowance = Allowance(larger),
            _ => return found,
        }
    }
}

/// Of the false candidates that singles do not refute, those whose singles fill the most cells.
fn likeliest_targets<G: Geometry>(
    domains: &Domains<G>,
    false_candidates: &FalseCandidates<G>,
    budget: &Budget,
) -> Vec<Candidate> {
    let mut targets = Vec::new();
    for candidate in false_candidates.candidates.iter() {
        // In a small grid all the probes together take only a moment.
        if G::SIDE > 9 && budget.check().is_err() {
            break;
        }
        let probe = domains.probe(Fact::is(candidate));
        if !probe.fails {
            targets.push((candidate, probe.progress));
        }
    }
    targets.compact_sort_by_key(|&(_, progress)| Reverse(progress));
    let most = if false_candidates.is_proper { MOST_TARGETS } else { MOST_TARGETS_IF_AMBIGUOUS };
    targets.into_iter().take(most).map(|(target, _)| target).collect()
}

/// Gives up on a target once it needs more inner assumptions than an earlier one did.
fn refute_each<G: Geometry>(
    domains: &Domains<G>,
    targets: &[Candidate],
    mut allowance: Allowance,
    budget: &Budget,
) -> Vec<Cases> {
    let mut found = Vec::new();
    for &target in targets {
        if budget.check().is_err() {
            break;
        }
        let mut left = allowance;
        if let Some(failed) = refute(ImplicationGraph::new(domains, target), 1, &mut left, budget) {
            allowance = Allowance(allowance.0 - left.0);
            found.extend(failed.failure().map(Cases::refuting));
        }
    }
    found.compact_sort_by_cached_key(Cases::size);
    found
}

/// Denies one candidate after another until the graph fails. Its assumptions must have no solution.
fn refute<'a, G: Geometry>(
    mut graph: ImplicationGraph<'a, G>,
    depth: usize,
    allowance: &mut Allowance,
    budget: &Budget,
) -> Option<ImplicationGraph<'a, G>> {
    while !graph.has_failed() {
        allowance.spend(depth, budget)?;
        let next = next_to_deny(graph.domains(), allowance.is_spent())?;
        let failed = refute(graph.clone().assuming(next), depth + 1, allowance, budget)?;
        graph.deny(&failed);
    }
    Some(graph)
}

/// What follows if a candidate is false.
struct Denial {
    candidate: Candidate,
    probe: Probe,
    /// The product of the sizes of its truths. The smaller that is, the more the candidate matters.
    alternatives: usize,
}

/// Of the candidates that singles refute, the one whose denial does the most. If there is none, the one that
/// does the most whether it is true or false. With `must_finish`, its denial must end in a contradiction.
fn next_to_deny<G: Geometry>(domains: &Domains<G>, must_finish: bool) -> Option<Candidate> {
    let mut denials = Vec::new();
    for candidate in domains.all_candidates() {
        let sizes =
            Truth::containing(domains.position, candidate).map(|truth| domains.count(truth));
        let leaves_single = sizes.clone().any(|size| size <= 2);
        let probe =
            if leaves_single { domains.probe(Fact::is_not(candidate)) } else { Probe::default() };
        if probe.fails || !must_finish {
            let alternatives = sizes.fold(1, usize::saturating_mul);
            denials.push(Denial { candidate, probe, alternatives });
        }
    }
    denials.compact_sort_by_key(|denial| (Reverse(denial.probe.progress), denial.alternatives));

    let mut best = None;
    let mut best_score = 0;
    for Denial { candidate, probe: if_false, .. } in denials {
        let if_true = domains.probe(Fact::is(candidate));
        if if_true.fails {
            return Some(candidate);
        }
        let score = (1 + if_true.progress) * (1 + if_false.progress);
        if score > best_score {
            best = Some(candidate);
            best_score = score;
        }
    }
    best
}
