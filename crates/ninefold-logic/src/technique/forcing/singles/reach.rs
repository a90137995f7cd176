//! The candidates that each assumption reaches, and the proofs of the splits that follow from them.

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Geometry};

use super::domains::Domains;
use super::truth::Truth;
use crate::position::Position;
use crate::proof::{Case, Cases, Fact};
use crate::technique::forcing::by_candidate::ByCandidate;
use crate::technique::forcing::splits::{Consequences, SmallestSplits, Split};

/// What one assumption leads to.
struct Reach<'a, G: Geometry> {
    position: &'a Position<G>,
    /// The candidates that it makes true, each with the size of its proof, the smallest first.
    ends: Vec<(Candidate, usize)>,
    made_true: CandidateSet<G>,
    ruled_out: CandidateSet<G>,
}

impl<'a, G: Geometry> Reach<'a, G> {
    fn new(position: &'a Position<G>, mut ends: Vec<(Candidate, usize)>) -> Self {
        ends.compact_sort_by_key(|&(_, size)| size);
        let made_true = ends.iter().map(|&(end, _)| end).collect();
        Reach { position, ends, made_true, ruled_out: ruled_out_by(position, made_true) }
    }

    /// The nearest true candidate that gives a fact, with the size of its proof.
    fn nearest_end(&self, fact: Fact) -> (Candidate, usize) {
        let gives_fact = |end: Candidate| {
            if fact.holds {
                end == fact.candidate
            } else {
                Fact::is(end).rules_out(self.position, fact.candidate)
            }
        };
        *self.ends.iter().find(|&&(end, _)| gives_fact(end)).expect("the fact was reached")
    }
}

impl<G: Geometry> Consequences<G> for Reach<'_, G> {
    fn made_true(&self) -> CandidateSet<G> {
        self.made_true
    }

    fn ruled_out(&self) -> CandidateSet<G> {
        self.ruled_out
    }

    fn distance_to(&self, fact: Fact) -> usize {
        let (_, size) = self.nearest_end(fact);
        size
    }
}

/// The candidates that share a cell with a true one, or that see a true one of their digit.
fn ruled_out_by<G: Geometry>(
    position: &Position<G>,
    made_true: CandidateSet<G>,
) -> CandidateSet<G> {
    let [filled, filled_twice] =
        CellSet::once_and_twice(position.digits().map(|digit| made_true.cells_of(digit)));
    let of_digit = |digit| {
        let own = made_true.cells_of(digit);
        let with_other_digit = filled_twice | (filled - own);
        CandidateSet::of_digit(digit, with_other_digit | position.seen_by_any(own))
    };
    position.digits().map(of_digit).collect()
}

/// What every candidate of a position leads to.
pub(super) struct Reaches<'a, G: Geometry> {
    domains: &'a Domains<'a, G>,
    by_start: ByCandidate<G, Option<Box<Reach<'a, G>>>>,
}

impl<'a, G: Geometry> Reaches<'a, G> {
    /// `reached` gives the candidates that an assumption makes true, each with the size of its proof.
    pub fn new(
        domains: &'a Domains<'a, G>,
        reached: impl Fn(Candidate) -> Vec<(Candidate, usize)>,
    ) -> Self {
        let mut by_start = ByCandidate::new();
        for start in domains.all_candidates() {
            by_start[start] = Some(Box::new(Reach::new(domains.position, reached(start))));
        }
        Reaches { domains, by_start }
    }

    fn of_truth(&self, truth: Truth) -> impl Iterator<Item = &Reach<'a, G>> + Clone {
        self.domains.candidates(truth).filter_map(|start| self.by_start[start].as_deref())
    }

    /// The smallest split for each fact that has one, the smallest of those first.
    pub fn splits(&self) -> Vec<Split<Truth>> {
        let mut splits = SmallestSplits::new(self.domains.all_candidates().collect());
        for truth in Truth::all(self.domains.position) {
            if self.domains.count(truth) > 1 {
                splits.add(truth, self.of_truth(truth));
            }
        }
        splits.into_sorted()
    }

    /// A split's proof, where `case` gives the case from any start to any end. If the split removes a
    /// candidate, the proof also removes every other that the ends of all its cases rule out.
    pub fn cases(&self, split: Split<Truth>, case: impl Fn(Candidate, Candidate) -> Case) -> Cases {
        let position = self.domains.position;
        let ends = self.of_truth(split.truth).map(|reach| reach.nearest_end(split.fact).0);
        let then = if split.fact.holds {
            vec![split.fact]
        } else {
            let is_ruled_out =
                |&target: &_| ends.clone().all(|end| Fact::is(end).rules_out(position, target));
            self.domains.all_candidates().filter(is_ruled_out).map(Fact::is_not).collect()
        };
        let starts = self.domains.candidates(split.truth);
        let cases = starts.zip(ends).map(|(start, end)| case(start, end)).collect();
        Cases { split: Some(split.truth.constraint(position)), cases, then }
    }
}
