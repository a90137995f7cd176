//! Plain chains, in which each true candidate forces the next with no help from earlier ones.

use ninefold_base::{Candidate, CandidateSet, Geometry};

use super::tally::Tally;
use super::truth::{ByCandidate, Truth};
use crate::position::Position;
use crate::proof::{Case, Fact, Implication, Inference};

/// For each candidate, the singles that it leaves.
pub(super) struct Chains<'a, G: Geometry> {
    position: &'a Position<G>,
    forced: ByCandidate<G, Vec<(Candidate, Truth)>>,
}

struct Node {
    candidate: Candidate,
    length: usize,
    /// The node before, and the truth that leads from there.
    parent: Option<(usize, Truth)>,
}

impl<'a, G: Geometry> Chains<'a, G> {
    pub fn new(tally: &Tally<'a, G>) -> Self {
        let mut forced = ByCandidate::<G, Vec<_>>::new();
        let mut narrowed = Vec::new();
        for candidate in tally.all_candidates() {
            let mut after = tally.clone();
            after.add(Fact::is(candidate), &mut |truth| narrowed.push(truth));
            let single = |truth| Some((after.candidates(truth).next()?, truth));
            forced[candidate] = narrowed.drain(..).filter_map(single).collect();
        }
        Chains { position: tally.position, forced }
    }

    /// The candidates that `start` leads to, each with the length of its shortest chain.
    pub fn reached(&self, start: Candidate) -> impl Iterator<Item = (Candidate, usize)> {
        self.tree(start).into_iter().map(|node| (node.candidate, node.length))
    }

    /// The shortest chain to a candidate that `start` leads to.
    pub fn case(&self, start: Candidate, end: Candidate) -> Case {
        let tree = self.tree(start);
        let mut node = tree.iter().find(|node| node.candidate == end).expect("the end was reached");
        let mut proof = Vec::new();
        while let Some((parent, truth)) = node.parent {
            proof.push(Inference::Implication(Implication {
                from: vec![Fact::is(tree[parent].candidate)],
                by: truth.constraint(self.position),
                then: Some(Fact::is(node.candidate)),
            }));
            node = &tree[parent];
        }
        proof.reverse();
        Case { assume: Fact::is(start), proof }
    }

    /// Breadth first.
    fn tree(&self, start: Candidate) -> Vec<Node> {
        let mut tree = vec![Node { candidate: start, length: 0, parent: None }];
        let mut seen = CandidateSet::<G>::from_iter([start]);
        let mut next = 0;
        while let Some(&Node { candidate, length, .. }) = tree.get(next) {
            for &(candidate, truth) in &self.forced[candidate] {
                if !seen.contains(candidate) {
                    seen.insert(candidate);
                    tree.push(Node { candidate, length: length + 1, parent: Some((next, truth)) });
                }
            }
            next += 1;
        }
        tree
    }
}
