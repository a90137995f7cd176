//! A position's inferences as a graph, and the breadth-first search for its shortest chains.

use std::collections::HashMap;

use ninefold_base::{Candidate, Geometry};

use super::node_set::NodeSet;
use super::strong::Strong;
use super::targets::Sight;
use crate::position::Position;
use crate::proof::{Chain, Join, Node};

/// Nodes are numbered in order of appearance, and the search prefers low numbers.
pub(super) struct Graph<'a, G: Geometry> {
    position: &'a Position<G>,
    nodes: Vec<Node<G>>,
    numbers: HashMap<Node<G>, usize>,
    /// The joins of the strong inferences, each with its nodes.
    joins: Vec<(Join<G>, Vec<usize>)>,
    /// For each node, those that are true if it is false.
    strong: Vec<NodeSet>,
    /// For each node, those that are false if it is true.
    weak: Vec<NodeSet>,
    /// For each candidate that a node sees, all those that do.
    seeing: Vec<Option<NodeSet>>,
}

fn slot<G: Geometry>(candidate: Candidate) -> usize {
    G::SIDE * G::slot(candidate.cell) + candidate.digit.index()
}

impl<'a, G: Geometry> Graph<'a, G> {
    pub fn new(position: &'a Position<G>, inferences: &[Strong<G>], sight: Sight) -> Self {
        let (mut nodes, mut numbers) = (Vec::new(), HashMap::new());
        let mut number = |&node: &Node<G>| {
            *numbers.entry(node).or_insert_with(|| {
                nodes.push(node);
                nodes.len() - 1
            })
        };
        let joins: Vec<(Join<G>, Vec<usize>)> = (inferences.iter())
            .map(|strong| (strong.join, strong.nodes.iter().map(&mut number).collect()))
            .collect();
        let empty = NodeSet::with_room_for(nodes.len());

        let mut strong = vec![empty.clone(); nodes.len()];
        for (_, joined) in &joins {
            for &node in joined {
                joined
                    .iter()
                    .filter(|&&other| other != node)
                    .for_each(|&other| strong[node].insert(other));
            }
        }
        let mut seeing = vec![None; G::SIDE.pow(3)];
        for (number, &node) in nodes.iter().enumerate() {
            for rival in sight.rivals(position, node) {
                seeing[slot::<G>(rival)].get_or_insert_with(|| empty.clone()).insert(number);
            }
        }
        let seeing_all_of = |node: &Node<G>| {
            let mut each =
                node.members().map(|member| seeing[slot::<G>(member)].as_ref().unwrap_or(&empty));
            let mut all = each.next().unwrap_or(&empty).clone();
            each.for_each(|nodes| all.keep(nodes));
            all
        };
        let mut weak = Vec::from_iter(nodes.iter().map(seeing_all_of));
        if !G::IS_CLASSIC {
            // Two groups can see each other through several houses, and a join cites only one.
            for (node, seen) in nodes.iter().zip(&mut weak) {
                seen.retain(|other| node.links_to(nodes[other], position).next().is_some());
            }
        }
        Graph { position, nodes, numbers, joins, strong, weak, seeing }
    }

    /// The shortest chain whose ends both see the candidate.
    pub fn chain_against(&self, candidate: Candidate) -> Option<Chain<G>> {
        self.shortest_chain(self.seeing[slot::<G>(candidate)].as_ref()?)
    }

    /// The shortest chain that has the candidate at both ends.
    pub fn chain_for(&self, candidate: Candidate) -> Option<Chain<G>> {
        let mut ends = self.no_nodes();
        ends.insert(*self.numbers.get(&Node::of(candidate))?);
        self.shortest_chain(&ends)
    }

    /// Supposes that all of `ends` are false, and follows that until one of them is true.
    fn shortest_chain(&self, ends: &NodeSet) -> Option<Chain<G>> {
        // Layers of false nodes and of true nodes alternate.
        let mut layers = vec![ends.clone()];
        let mut reached = [ends.clone(), self.no_nodes()];
        loop {
            let (depth, mut next) = (layers.len(), self.no_nodes());
            let neighbors = self.neighbors(depth - 1);
            layers[depth - 1].for_each(|node| next.add(&neighbors[node]));
            next.subtract(&reached[depth % 2]);
            if next.is_empty() {
                return None;
            }
            if let Some(end) = next.first_shared(ends) {
                return self.trace_back(end, &layers);
            }
            reached[depth % 2].add(&next);
            layers.push(next);
        }
    }

    /// Every inference holds both ways, so the way back is a chain as it stands.
    fn trace_back(&self, end: usize, layers: &[NodeSet]) -> Option<Chain<G>> {
        let (mut chain, mut node) =
            (Chain { nodes: vec![self.nodes[end]], joins: Vec::new() }, end);
        for (depth, layer) in layers.iter().enumerate().rev() {
            let next = self.neighbors(depth)[node].first_shared(layer)?;
            chain.joins.push(match depth % 2 {
                0 => {
                    self.joins.iter().find(|(_, all)| all.contains(&node) && all.contains(&next))?.0
                }
                _ => Join::Weak(self.nodes[node].links_to(self.nodes[next], self.position).next()?),
            });
            chain.nodes.push(self.nodes[next]);
            node = next;
        }
        Some(chain)
    }

    /// The inferences between the layer at this depth and the next.
    fn neighbors(&self, depth: usize) -> &[NodeSet] {
        [&self.strong, &self.weak][depth % 2]
    }

    fn no_nodes(&self) -> NodeSet {
        NodeSet::with_room_for(self.nodes.len())
    }
}
