//! What every candidate of a cell, or every place of a digit in a house, leads to.

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Geometry};

use super::tally::Tally;
use super::truth::{ByCandidate, Truth};
use crate::position::Position;
use crate::proof::{Case, Cases, Fact};

/// What one assumption leads to.
#[derive(Default)]
pub(super) struct Reach<G: Geometry> {
    /// The true candidates, each with the size of its proof, the smallest first.
    ends: Vec<(Candidate, usize)>,
    holds: CandidateSet<G>,
    rules_out: CandidateSet<G>,
}

impl<G: Geometry> Reach<G> {
    pub fn new(position: &Position<G>, ends: impl Iterator<Item = (Candidate, usize)>) -> Reach<G> {
        let mut ends = Vec::from_iter(ends);
        ends.compact_sort_by_key(|&(_, size)| size);
        let holds = ends.iter().map(|&(end, _)| end).collect();
        Reach { rules_out: ruled_out_by(position, holds), holds, ends }
    }

    /// The nearest true candidate that settles a fact.
    fn end_for(&self, position: &Position<G>, fact: Fact) -> (Candidate, usize) {
        let settles = |end| match fact.holds {
            true => end == fact.candidate,
            false => Fact::is(end).rules_out(position, fact.candidate),
        };
        *self.ends.iter().find(|&&(end, _)| settles(end)).expect("the fact was reached")
    }
}

fn ruled_out_by<G: Geometry>(position: &Position<G>, holds: CandidateSet<G>) -> CandidateSet<G> {
    let [once, twice] =
        CellSet::once_and_twice(position.digits().map(|digit| holds.cells_of(digit)));
    let of_digit = |digit| {
        let own = holds.cells_of(digit);
        CandidateSet::of_digit(digit, twice | (once - own) | position.seen_by_any(own))
    };
    position.digits().map(of_digit).collect()
}

/// A fact that all the candidates of a truth lead to.
#[derive(Clone, Copy)]
pub(super) struct Split {
    truth: Truth,
    fact: Fact,
    /// As [`Cases::size`] counts.
    pub size: usize,
}

pub(super) struct Splits<'a, G: Geometry> {
    tally: &'a Tally<'a, G>,
    reaches: ByCandidate<G, Option<Box<Reach<G>>>>,
}

impl<'a, G: Geometry> Splits<'a, G> {
    pub fn new(tally: &'a Tally<'a, G>, reach: impl Fn(Candidate) -> Reach<G>) -> Splits<'a, G> {
        let mut reaches = ByCandidate::new();
        tally.all_candidates().for_each(|start| reaches[start] = Some(Box::new(reach(start))));
        Splits { tally, reaches }
    }

    fn reaches(&self, truth: Truth) -> impl Iterator<Item = &Reach<G>> + Clone {
        self.tally.candidates(truth).filter_map(|start| self.reaches[start].as_deref())
    }

    /// The smallest split for each fact that has one, the smallest of those first.
    pub fn smallest(&self) -> Vec<Split> {
        let position = self.tally.position;
        let all: CandidateSet<G> = self.tally.all_candidates().collect();
        let mut best: ByCandidate<G, Option<Split>> = ByCandidate::new();
        for truth in Truth::all(position).filter(|&truth| self.tally.count(truth) > 1) {
            let reaches = self.reaches(truth);
            let holds = reaches.clone().fold(all, |common, reach| common & reach.holds);
            let ruled_out = reaches.clone().fold(all, |common, reach| common & reach.rules_out);
            for fact in holds.iter().map(Fact::is).chain(ruled_out.iter().map(Fact::is_not)) {
                let size = reaches.clone().map(|reach| 1 + reach.end_for(position, fact).1).sum();
                if best[fact.candidate].is_none_or(|best| size < best.size) {
                    best[fact.candidate] = Some(Split { truth, fact, size });
                }
            }
        }
        let mut splits = Vec::from_iter(all.iter().filter_map(|candidate| best[candidate]));
        splits.compact_sort_by_key(|split| (split.size, !split.fact.holds));
        splits
    }

    /// A split's proof, given the case from any start to any end. It concludes all that the ends
    /// of its cases agree on.
    pub fn cases(&self, split: Split, case: impl Fn(Candidate, Candidate) -> Case) -> Cases {
        let position = self.tally.position;
        let ends = self.reaches(split.truth).map(|reach| reach.end_for(position, split.fact).0);
        let then = if split.fact.holds {
            vec![split.fact]
        } else {
            let is_ruled_out =
                |&target: &_| ends.clone().all(|end| Fact::is(end).rules_out(position, target));
            self.tally.all_candidates().filter(is_ruled_out).map(Fact::is_not).collect()
        };
        let starts = self.tally.candidates(split.truth);
        let cases = starts.zip(ends).map(|(start, end)| case(start, end)).collect();
        Cases { split: Some(split.truth.constraint(position)), cases, then }
    }
}
