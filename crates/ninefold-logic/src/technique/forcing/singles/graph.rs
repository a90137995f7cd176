//! The implication graph of a net: the singles that an assumption causes, and why each holds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use ninefold_base::{Candidate, CellSet, CompactSort, Geometry};

use super::domains::Domains;
use super::truth::{ByTruth, Truth};
use crate::proof::{Case, Cases, Fact, Implication, Inference};
use crate::technique::links::minimal;

/// The facts under some assumptions, each of which is made within the one before. Nodes are known by their
/// indexes. The edges are not stored, but worked out again for the few nodes that a proof needs.
#[derive(Clone)]
pub(super) struct ImplicationGraph<'a, G: Geometry> {
    /// The domains before any assumption.
    start: &'a Domains<'a, G>,
    /// The domains after the last node.
    domains: Domains<'a, G>,
    /// In the order in which they were found.
    nodes: Vec<Node<G>>,
    /// The node of the innermost assumption.
    assumption: usize,
    /// For each truth, the node that fills it.
    satisfied_by: ByTruth<Option<u16>>,
    /// The nodes which say that a candidate is false.
    denials: Vec<usize>,
}

#[derive(Clone)]
struct Node<G: Geometry> {
    /// `None` is a contradiction.
    fact: Option<Fact>,
    cause: Cause,
    /// The cells of the placements that its proof needs, its own included. Their number is the proof's size.
    ancestors: CellSet<G>,
}

#[derive(Clone)]
enum Cause {
    Assumed,
    /// The truth has one candidate left, or none.
    Forced(Truth),
    /// Assuming the opposite led to a contradiction.
    Refuted(Rc<Subproof>),
}

/// The proof of one node from the innermost assumption.
struct Subproof {
    case: Case,
    /// The nodes before that assumption which it needs.
    outer_premises: Vec<usize>,
}

/// A truth that was left with one candidate or none. The smallest proof sorts first, and among those of one
/// size a contradiction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pending {
    proof_size: usize,
    has_candidate: bool,
    truth: Truth,
}

impl<'a, G: Geometry> ImplicationGraph<'a, G> {
    pub fn new(start: &'a Domains<'a, G>, assumed: Candidate) -> Self {
        let graph = ImplicationGraph {
            start,
            domains: start.clone(),
            nodes: Vec::new(),
            assumption: 0,
            satisfied_by: ByTruth::new(start.position, None),
            denials: Vec::new(),
        };
        graph.assuming(assumed)
    }

    /// Makes a further assumption within those that it has.
    pub fn assuming(mut self, assumed: Candidate) -> Self {
        self.assumption = self.nodes.len();
        let ancestors = CellSet::of(assumed.cell);
        self.propagate(Node { fact: Some(Fact::is(assumed)), cause: Cause::Assumed, ancestors });
        self
    }

    /// Adds that the further assumption of `inner`, a copy of this graph which has failed, is false.
    pub fn deny(&mut self, inner: &Self) {
        let refutation = inner.subproof(inner.nodes.len() - 1);
        let premises = refutation.outer_premises.iter();
        self.propagate(Node {
            fact: Some(Fact::is_not(refutation.case.assume.candidate)),
            ancestors: premises.map(|&premise| self.nodes[premise].ancestors).collect(),
            cause: Cause::Refuted(Rc::new(refutation)),
        });
    }

    pub fn domains(&self) -> &Domains<'a, G> {
        &self.domains
    }

    /// Whether it ends in a contradiction.
    pub fn has_failed(&self) -> bool {
        self.nodes.last().is_some_and(|node| node.fact.is_none())
    }

    /// The true candidates, each with the number of implications that lead to it.
    pub fn reached(&self) -> impl Iterator<Item = (Candidate, usize)> {
        self.nodes.iter().filter_map(|node| match node.fact {
            Some(Fact { candidate, holds: true }) => Some((candidate, node.ancestors.len() - 1)),
            _ => None,
        })
    }

    /// The case that leads to a candidate that it has reached.
    pub fn case_to(&self, end: Candidate) -> Case {
        let goal = self.nodes.iter().position(|node| node.fact == Some(Fact::is(end)));
        self.subproof(goal.expect("the end was reached")).case
    }

    /// The case that leads to its contradiction, if it has one.
    pub fn failure(&self) -> Option<Case> {
        self.has_failed().then(|| self.subproof(self.nodes.len() - 1).case)
    }

    /// Adds a node and all that follows. Taking the single with the fewest ancestors first keeps proofs small.
    fn propagate(&mut self, first: Node<G>) {
        let mut queue = BinaryHeap::new();
        let mut narrowed = Vec::new();
        let mut node = first;
        loop {
            let Some(fact) = self.push(node) else { return };
            self.domains.add(fact, &mut |truth| narrowed.push(truth));
            for truth in narrowed.drain(..) {
                let proof_size = self.forced_by(truth).ancestors.len();
                let has_candidate = self.domains.count(truth) > 0;
                queue.push(Reverse(Pending { proof_size, has_candidate, truth }));
            }
            let Some(truth) = self.next_pending(&mut queue) else { return };
            node = self.forced_by(truth);
        }
    }

    /// Adds a node, and returns its fact.
    #[inline]
    fn push(&mut self, node: Node<G>) -> Option<Fact> {
        let index = self.nodes.len();
        let fact = node.fact;
        self.nodes.push(node);
        let Fact { candidate, holds } = fact?;
        if holds {
            for truth in Truth::containing(self.start.position, candidate) {
                self.satisfied_by[truth] = Some(index as u16);
            }
        } else {
            self.denials.push(index);
        }
        fact
    }

    /// Skips the entries whose truths have been filled, or have lost their candidate, since they were queued.
    #[inline]
    fn next_pending(&self, queue: &mut BinaryHeap<Reverse<Pending>>) -> Option<Truth> {
        while let Some(Reverse(Pending { has_candidate, truth, .. })) = queue.pop() {
            if !self.domains.is_satisfied(truth) && has_candidate == (self.domains.count(truth) > 0)
            {
                return Some(truth);
            }
        }
        None
    }

    /// The node that follows from a truth that has one candidate left, or none.
    fn forced_by(&self, truth: Truth) -> Node<G> {
        let single = self.domains.candidates(truth).next();
        let mut ancestors = self.choose_premises(truth, single, self.nodes.len(), |_| {});
        if let Some(single) = single {
            ancestors.insert(single.cell);
        }
        Node { fact: single.map(Fact::is), cause: Cause::Forced(truth), ancestors }
    }

    /// For each of a truth's candidates but `single`, chooses a node before `limit` that rules it out and
    /// adds the fewest ancestors to those so far. Returns the ancestors of all the chosen nodes.
    fn choose_premises(
        &self,
        truth: Truth,
        single: Option<Candidate>,
        limit: usize,
        mut on_chosen: impl FnMut(usize),
    ) -> CellSet<G> {
        let mut ancestors = CellSet::EMPTY;
        for removed in self.start.candidates(truth).filter(|&other| Some(other) != single) {
            let premise = self
                .placements_against(removed)
                .filter(|&node| node < limit)
                .min_by_key(|&node| (self.nodes[node].ancestors - ancestors).len())
                .or_else(|| {
                    self.denials.iter().copied().find(|&node| self.rules_out(node, removed))
                })
                .expect("a node removed it");
            ancestors |= self.nodes[premise].ancestors;
            on_chosen(premise);
        }
        ancestors
    }

    /// The nodes that place another digit in a candidate's cell, or its digit in a peer.
    #[inline]
    fn placements_against(&self, candidate: Candidate) -> impl Iterator<Item = usize> {
        let position = self.start.position;
        let node_of = |truth| self.satisfied_by[truth].map(usize::from);
        let far_peers = position.far_peers(candidate.cell).iter();
        let in_far_peers = far_peers
            .filter_map(move |peer| node_of(Truth::of_cell::<G>(peer)))
            .filter(move |&node| self.rules_out(node, candidate));
        Truth::containing(position, candidate).filter_map(node_of).chain(in_far_peers)
    }

    fn rules_out(&self, node: usize, candidate: Candidate) -> bool {
        self.nodes[node].fact.is_some_and(|fact| fact.rules_out(self.start.position, candidate))
    }

    /// The nodes that a forced node rests on, in order. None of them can be spared.
    fn premises(&self, node: usize, truth: Truth) -> Vec<usize> {
        let single = self.nodes[node].fact.map(|fact| fact.candidate);
        let mut latest_first = Vec::new();
        self.choose_premises(truth, single, node, |premise| latest_first.push(premise));
        latest_first.compact_sort_by_key(|&premise| Reverse(premise));
        latest_first.dedup();

        let others = self.start.candidates(truth).filter(|&other| Some(other) != single);
        let mut premises = minimal(latest_first, |kept| {
            others.clone().all(|other| kept.iter().any(|&premise| self.rules_out(premise, other)))
        });
        premises.reverse();
        premises
    }

    /// Works back from a node to the innermost assumption, and keeps only the nodes that it needs.
    fn subproof(&self, goal: usize) -> Subproof {
        let mut is_needed = vec![false; goal + 1];
        is_needed[goal] = true;
        let mut proof = Vec::new();
        for index in (self.assumption..=goal).rev() {
            if !is_needed[index] {
                continue;
            }
            let node = &self.nodes[index];
            let premises = match &node.cause {
                Cause::Assumed => continue,
                Cause::Forced(truth) => {
                    let premises = self.premises(index, *truth);
                    proof.push(Inference::Implication(Implication {
                        from: premises
                            .iter()
                            .filter_map(|&premise| self.nodes[premise].fact)
                            .collect(),
                        by: truth.constraint(self.start.position),
                        then: node.fact,
                    }));
                    premises
                }
                Cause::Refuted(inner) => {
                    proof.push(Inference::Cases(Cases::refuting(inner.case.clone())));
                    inner.outer_premises.clone()
                }
            };
            for premise in premises {
                is_needed[premise] = true;
            }
        }
        proof.reverse();
        let assume = self.nodes[self.assumption].fact.expect("an assumption is a fact");
        let outer_premises = (0..self.assumption).filter(|&node| is_needed[node]).collect();
        Subproof { case: Case { assume, proof }, outer_premises }
    }
}
