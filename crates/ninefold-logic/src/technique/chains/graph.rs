//! A position's inferences as a graph, and the breadth-first search for its shortest chains.

use std::collections::HashMap;

use ninefold_base::{Candidate, Geometry};

use super::node_set::NodeSet;
use super::strong::StrongInference;
use super::targets::WeakLinks;
use crate::position::Position;
use crate::proof::{Chain, ChainNode, Join};

/// The nodes of some strong inferences, with the strong and the weak inferences between them.
///
/// Nodes are numbered in order of appearance, and the search prefers low numbers.
pub(super) struct InferenceGraph<'a, G: Geometry> {
    position: &'a Position<G>,
    nodes: Vec<ChainNode<G>>,
    numbers: HashMap<ChainNode<G>, usize>,
    /// The join of each strong inference, with the numbers of its nodes.
    joins: Vec<(Join<G>, Vec<usize>)>,
    /// For each node, the nodes that are true if it is false.
    strong: Vec<NodeSet>,
    /// For each node, the nodes that are false if it is true.
    weak: Vec<NodeSet>,
    /// For each candidate by its `slot`, the nodes that rule it out, if there are any.
    ruling_out: Vec<Option<NodeSet>>,
}

/// The index of a candidate in a list of all candidates.
fn slot<G: Geometry>(candidate: Candidate) -> usize {
    G::SIDE * G::slot(candidate.cell) + candidate.digit.index()
}

impl<'a, G: Geometry> InferenceGraph<'a, G> {
    pub fn new(
        position: &'a Position<G>,
        inferences: &[StrongInference<G>],
        weak_links: WeakLinks,
    ) -> Self {
        let mut graph = InferenceGraph {
            position,
            nodes: Vec::new(),
            numbers: HashMap::new(),
            joins: Vec::with_capacity(inferences.len()),
            strong: Vec::new(),
            weak: Vec::new(),
            ruling_out: vec![None; G::SIDE.pow(3)],
        };
        for inference in inferences {
            let numbers = inference.nodes.iter().map(|&node| graph.number(node)).collect();
            graph.joins.push((inference.join, numbers));
        }
        graph.add_strong_inferences();
        graph.add_weak_inferences(weak_links);
        graph
    }

    /// The number of a node, which is added if it is new.
    fn number(&mut self, node: ChainNode<G>) -> usize {
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    fn add_strong_inferences(&mut self) {
        self.strong = vec![self.no_nodes(); self.nodes.len()];
        for (_, joined) in &self.joins {
            for &node in joined {
                for &other in joined {
                    if other != node {
                        self.strong[node].insert(other);
                    }
                }
            }
        }
    }

    fn add_weak_inferences(&mut self, weak_links: WeakLinks) {
        let empty = self.no_nodes();
        for (number, &node) in self.nodes.iter().enumerate() {
            for candidate in weak_links.ruled_out_by(self.position, node) {
                let nodes =
                    self.ruling_out[slot::<G>(candidate)].get_or_insert_with(|| empty.clone());
                nodes.insert(number);
            }
        }
        self.weak.reserve_exact(self.nodes.len());
        for node in &self.nodes {
            // A weak inference joins this node to each node that rules out all its candidates.
            let ruling_out = |member| self.ruling_out[slot::<G>(member)].as_ref().unwrap_or(&empty);
            let mut per_member = node.members().map(ruling_out);
            let mut weak = per_member.next().unwrap_or(&empty).clone();
            for nodes in per_member {
                weak.intersect_with(nodes);
            }
            if !G::IS_CLASSIC {
                // Two groups can see each other through several houses, and a join cites only one.
                weak.retain(|other| {
                    node.links_to(self.nodes[other], self.position).next().is_some()
                });
            }
            self.weak.push(weak);
        }
    }

    /// The shortest chain whose ends both rule out the candidate.
    pub fn chain_removing(&self, candidate: Candidate) -> Option<Chain<G>> {
        self.shortest_chain(self.ruling_out[slot::<G>(candidate)].as_ref()?)
    }

    /// The shortest chain that has the candidate at both ends.
    pub fn chain_placing(&self, candidate: Candidate) -> Option<Chain<G>> {
        let mut ends = self.no_nodes();
        ends.insert(*self.numbers.get(&ChainNode::of(candidate))?);
        self.shortest_chain(&ends)
    }

    /// Supposes that all of `ends` are false, and follows that until one of them is true.
    fn shortest_chain(&self, ends: &NodeSet) -> Option<Chain<G>> {
        // The layers at even depths have false nodes, and those at odd depths have true ones.
        let mut layers = vec![ends.clone()];
        let mut reached_by_parity = [ends.clone(), self.no_nodes()];
        loop {
            let depth = layers.len();
            let neighbors = self.neighbors(depth - 1);
            let mut next = self.no_nodes();
            layers[depth - 1].for_each(|node| next.union_with(&neighbors[node]));
            let reached = &mut reached_by_parity[depth % 2];
            next.subtract(reached);
            if next.is_empty() {
                return None;
            }
            if let Some(end) = next.first_shared(ends) {
                return self.trace_back(end, &layers);
            }
            reached.union_with(&next);
            layers.push(next);
        }
    }

    /// The path from `end` back through the layers. Every inference holds in both directions, so this
    /// is a chain as it stands.
    fn trace_back(&self, end: usize, layers: &[NodeSet]) -> Option<Chain<G>> {
        let mut chain = Chain { nodes: vec![self.nodes[end]], joins: Vec::new() };
        let mut node = end;
        for (depth, layer) in layers.iter().enumerate().rev() {
            let next = self.neighbors(depth)[node].first_shared(layer)?;
            let join = if depth.is_multiple_of(2) {
                self.strong_join(node, next)
            } else {
                self.weak_join(node, next)
            };
            chain.joins.push(join?);
            chain.nodes.push(self.nodes[next]);
            node = next;
        }
        Some(chain)
    }

    fn strong_join(&self, from: usize, to: usize) -> Option<Join<G>> {
        let (join, _) =
            self.joins.iter().find(|(_, nodes)| nodes.contains(&from) && nodes.contains(&to))?;
        Some(*join)
    }

    fn weak_join(&self, from: usize, to: usize) -> Option<Join<G>> {
        self.nodes[from].links_to(self.nodes[to], self.position).next().map(Join::Weak)
    }

    /// The inferences between the layer at this depth and the next.
    fn neighbors(&self, depth: usize) -> &[NodeSet] {
        if depth.is_multiple_of(2) { &self.strong } else { &self.weak }
    }

    fn no_nodes(&self) -> NodeSet {
        NodeSet::with_room_for(self.nodes.len())
    }
}
