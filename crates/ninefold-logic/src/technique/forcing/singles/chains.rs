//! Plain chains, in which each true candidate forces the next with no help from earlier ones.

use ninefold_base::{Candidate, CandidateSet, Geometry};

use super::domains::Domains;
use super::truth::Truth;
use crate::position::Position;
use crate::proof::{Case, Fact, Implication, Inference};
use crate::technique::forcing::by_candidate::ByCandidate;
use crate::technique::forcing::chain_tree::ChainTree;

pub(super) struct Chains<'a, G: Geometry> {
    position: &'a Position<G>,
    /// For each candidate, the singles that placing it leaves, each with its truth.
    forced: ByCandidate<G, Vec<(Candidate, Truth)>>,
}

impl<'a, G: Geometry> Chains<'a, G> {
    pub fn new(domains: &Domains<'a, G>) -> Self {
        let mut forced = ByCandidate::<G, Vec<_>>::new();
        let mut narrowed = Vec::new();
        for candidate in domains.all_candidates() {
            let mut after = domains.clone();
            after.add(Fact::is(candidate), &mut |truth| narrowed.push(truth));
            for truth in narrowed.drain(..) {
                if let Some(single) = after.candidates(truth).next() {
                    forced[candidate].push((single, truth));
                }
            }
        }
        Chains { position: domains.position, forced }
    }

    /// The candidates that `start` leads to, each with the length of its shortest chain.
    pub fn reached(&self, start: Candidate) -> impl Iterator<Item = (Candidate, usize)> {
        self.tree(start).nodes.into_iter().map(|node| (node.link, node.length))
    }

    /// The shortest chain from `start` to a candidate that it leads to.
    pub fn case(&self, start: Candidate, end: Candidate) -> Case {
        let tree = self.tree(start);
        let end = tree.nodes.iter().position(|node| node.link == end).expect("the end was reached");
        let mut proof = Vec::new();
        for edge in tree.edges_to(&[end]) {
            proof.push(Inference::Implication(Implication {
                from: vec![Fact::is(tree.nodes[edge.from].link)],
                by: edge.cause.constraint(self.position),
                then: Some(Fact::is(tree.nodes[edge.to].link)),
            }));
        }
        Case { assume: Fact::is(start), proof }
    }

    fn tree(&self, start: Candidate) -> ChainTree<Candidate, Truth> {
        let mut tree = ChainTree::new(start);
        let mut seen = CandidateSet::<G>::from_iter([start]);
        let mut next = 0;
        while let Some(node) = tree.nodes.get(next) {
            for &(single, truth) in &self.forced[node.link] {
                if !seen.contains(single) {
                    seen.insert(single);
                    tree.add(single, next, truth);
                }
            }
            next += 1;
        }
        tree
    }
}
