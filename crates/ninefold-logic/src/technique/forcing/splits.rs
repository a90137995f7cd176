//! Splitting into cases: what every candidate of a cell, or every place of a digit in a house, leads to.

use ninefold_base::{CandidateSet, CompactSort, Geometry};

use super::by_candidate::ByCandidate;
use crate::proof::Fact;

/// What one assumption leads to.
pub(super) trait Consequences<G: Geometry> {
    /// The candidates that it makes true, as far as a split may conclude them.
    fn made_true(&self) -> CandidateSet<G>;

    fn ruled_out(&self) -> CandidateSet<G>;

    /// How many inferences it takes to reach a fact that is among its consequences.
    fn distance_to(&self, fact: Fact) -> usize;
}

/// A fact that all the candidates of a truth lead to.
#[derive(Clone, Copy)]
pub(super) struct Split<Truth> {
    pub truth: Truth,
    pub fact: Fact,
    /// The assumptions and inferences of all its cases, as `Cases::size` counts them.
    pub size: usize,
}

/// Collects the smallest split for each candidate that some split settles.
pub(super) struct SmallestSplits<G: Geometry, Truth> {
    candidates: CandidateSet<G>,
    smallest: ByCandidate<G, Option<Split<Truth>>>,
}

impl<G: Geometry, Truth: Copy> SmallestSplits<G, Truth> {
    /// `candidates` are all those of the position.
    pub fn new(candidates: CandidateSet<G>) -> Self {
        SmallestSplits { candidates, smallest: ByCandidate::new() }
    }

    /// Adds what the cases of a truth agree on. `cases` has the consequences of each of its candidates.
    /// Among splits of one size, the first that is added stays.
    pub fn add<'a, Case: Consequences<G> + 'a>(
        &mut self,
        truth: Truth,
        cases: impl Iterator<Item = &'a Case> + Clone,
    ) {
        let mut made_true = self.candidates;
        let mut ruled_out = self.candidates;
        for case in cases.clone() {
            made_true = made_true & case.made_true();
            ruled_out = ruled_out & case.ruled_out();
        }
        for fact in made_true.iter().map(Fact::is).chain(ruled_out.iter().map(Fact::is_not)) {
            let size = cases.clone().map(|case| 1 + case.distance_to(fact)).sum();
            let smallest = &mut self.smallest[fact.candidate];
            if smallest.is_none_or(|known| size < known.size) {
                *smallest = Some(Split { truth, fact, size });
            }
        }
    }

    /// The smallest come first, and among those of one size the placements.
    pub fn into_sorted(self) -> Vec<Split<Truth>> {
        let splits = self.candidates.iter().filter_map(|candidate| self.smallest[candidate]);
        let mut splits = Vec::from_iter(splits);
        splits.compact_sort_by_key(|split| (split.size, !split.fact.holds));
        splits
    }
}
