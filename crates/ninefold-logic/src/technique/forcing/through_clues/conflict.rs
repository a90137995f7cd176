//! Conflict analysis: works back from a contradiction to the entries of a trail that it needs, and to the
//! facts that each of those needs.

use std::collections::BTreeSet;

use ninefold_base::{Candidate, Cell, DigitSet};
use ninefold_core::Marks;

use super::derivation::{Derivation, Premise};
use super::network::Network;
use super::trail::{Trail, TrailCause};
use crate::proof::{Fact, Implication, Inference, ProofConstraint};
use crate::technique::links::minimal;

/// How often a clue is worked out again without some of its premises.
const MOST_TRIES: usize = 32;

impl Trail<'_> {
    /// The derivation of the contradiction that is the last entry, from the facts that this entry needs.
    pub fn conflict(&mut self) -> Derivation {
        let mut derivation = Derivation::default();
        let mut scratch = self.marks.clone();
        self.justify(self.entries.len() - 1, Vec::new(), &mut derivation, &mut scratch);
        derivation
    }

    /// Adds to a derivation the entries after `assumption` that it needs. This takes the refutations out of
    /// those entries, so the trail must backtrack to that assumption next.
    pub fn derive_back_to(&mut self, assumption: usize, mut derivation: Derivation) -> Derivation {
        let mut scratch = self.marks.clone();
        while let Some(entry) = derivation.latest_entry()
            && entry > assumption
        {
            let facts = derivation.take_latest_facts();
            self.justify(entry, facts, &mut derivation, &mut scratch);
        }
        derivation
    }

    /// Prepends the inference by which an entry gives these facts or, if there are none, a contradiction.
    fn justify(
        &mut self,
        entry: usize,
        then: Vec<Fact>,
        derivation: &mut Derivation,
        scratch: &mut Marks,
    ) {
        match self.entries[entry].cause {
            TrailCause::Assumed => {}
            TrailCause::Truth(truth) if then.is_empty() => {
                self.justify_by_truth(entry, truth, None, derivation);
            }
            TrailCause::Truth(truth) => {
                // An implication has one conclusion.
                for &fact in then.iter().rev() {
                    self.justify_by_truth(entry, truth, Some(fact), derivation);
                }
            }
            TrailCause::Clue(subproblem) => {
                let premises = self.premises_of_clue(entry, subproblem, &then, scratch);
                let inference = self.network.inference(subproblem, earliest_first(&premises), then);
                derivation.prepend(inference, premises);
            }
            TrailCause::Refuted(assumed, ref mut inner) => {
                let inner = std::mem::take(inner);
                // The inner assumption had the index that this entry has now.
                let outer =
                    Vec::from_iter(inner.premises().filter(|premise| premise.entry < entry));
                derivation.prepend(Inference::Cases(inner.refuting(assumed)), outer);
            }
        }
    }

    /// The premises must rule out each candidate of the truth that could hold if `then` were false.
    fn justify_by_truth(
        &self,
        entry: usize,
        truth: ProofConstraint,
        then: Option<Fact>,
        derivation: &mut Derivation,
    ) {
        let network = self.network;
        let mut others = network.candidates_of(truth, &network.view.marks);
        if let Some(then) = then {
            others.retain(|&other| !network.rules_out(then.opposite(), other));
        }
        let premises = minimal(self.premises_against(entry, others.iter().copied()), |kept| {
            let is_ruled_out =
                |other| kept.iter().any(|premise| network.rules_out(premise.fact, other));
            others.iter().copied().all(is_ruled_out)
        });
        let implication = Implication { from: earliest_first(&premises), by: truth, then };
        derivation.prepend(Inference::Implication(implication), premises);
    }

    /// The facts that entries before this one have against some candidates, the latest first.
    fn premises_against(
        &self,
        entry: usize,
        candidates: impl Iterator<Item = Candidate>,
    ) -> Vec<Premise> {
        let premises = candidates.filter_map(|candidate| self.premise_against(candidate));
        let earlier = BTreeSet::from_iter(premises.filter(|premise| premise.entry < entry));
        earlier.into_iter().rev().collect()
    }

    /// The facts about a subproblem's cells that it needs in order to give `then`, the latest first.
    fn premises_of_clue(
        &self,
        entry: usize,
        subproblem: usize,
        then: &[Fact],
        scratch: &mut Marks,
    ) -> Vec<Premise> {
        let network = self.network;
        let start = &network.view.marks;
        let cells = &network.subproblems[subproblem].cells;
        let candidates = cells.iter().flat_map(|&cell| start.candidates_in(cell));
        let premises = self.premises_against(entry, candidates);

        scratch.clone_from(start);
        let mut ruled_out = Vec::new();
        minimal_in_runs(premises, |kept| {
            scratch.copy_cells(start, cells);
            for premise in kept {
                apply_to_cells(network, premise.fact, cells, scratch);
            }
            let has_filling = network.prune(subproblem, scratch, &mut ruled_out);
            if !has_filling {
                return true;
            }
            !then.is_empty() && then.iter().all(|&fact| follows(fact, &ruled_out, scratch))
        })
    }
}

/// The facts of premises that are listed with the latest first, in the order in which a proof cites them.
fn earliest_first(premises: &[Premise]) -> Vec<Fact> {
    premises.iter().rev().map(|premise| premise.fact).collect()
}

/// Removes what a fact rules out in these cells. A fact that is a removal must be about one of them.
fn apply_to_cells(network: &Network, fact: Fact, cells: &[Cell], marks: &mut Marks) {
    let Candidate { cell, digit } = fact.candidate;
    if !fact.holds {
        marks[cell].remove(digit);
        return;
    }
    for &other in cells {
        if other == cell {
            marks[other] &= DigitSet::of(digit);
        } else if network.view.peers.see(cell, other) {
            marks[other].remove(digit);
        }
    }
}

/// Whether a fact holds once these candidates are ruled out of the marks.
fn follows(fact: Fact, ruled_out: &[Candidate], marks: &Marks) -> bool {
    if !fact.holds {
        return ruled_out.contains(&fact.candidate);
    }
    let mut in_cell = marks.candidates_in(fact.candidate.cell);
    in_cell.all(|other| other == fact.candidate || ruled_out.contains(&other))
}

/// Drops in turn each run of premises without which the rest suffice. A long sum has hundreds of premises,
/// which are too many to try one by one.
fn minimal_in_runs(
    mut premises: Vec<Premise>,
    mut suffice: impl FnMut(&[Premise]) -> bool,
) -> Vec<Premise> {
    let run_length = premises.len().div_ceil(MOST_TRIES);
    let mut start = 0;
    while start < premises.len() {
        let end = premises.len().min(start + run_length);
        let run = Vec::from_iter(premises.drain(start..end));
        if !suffice(&premises) {
            premises.splice(start..start, run);
            start = end;
        }
    }
    premises
}
