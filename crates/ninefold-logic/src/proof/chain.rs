//! Alternating inference chains, as a reason in a proof.

use ninefold_base::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Geometry, House, Move};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::constraint::ProofConstraint;
use crate::position::Position;

/// The statement that a digit is in one of some cells of a house. A node of several cells is a
/// *group*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChainNode<G: Geometry> {
    /// The digit.
    pub digit: Digit,
    /// The cells, of which one holds the digit if the node is true.
    pub cells: CellSet<G>,
}

impl<G: Geometry> ChainNode<G> {
    /// The node of a single candidate.
    pub fn of(Candidate { cell, digit }: Candidate) -> ChainNode<G> {
        ChainNode { digit, cells: CellSet::of(cell) }
    }

    /// One node for each digit that these cells can hold.
    pub fn all_in(position: &Position<G>, cells: CellSet<G>) -> impl Iterator<Item = ChainNode<G>> {
        position
            .digits()
            .map(move |digit| ChainNode { digit, cells: position.places(digit) & cells })
            .filter(|node| !node.cells.is_empty())
    }

    /// The node's candidate, unless it is a group.
    pub fn single(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.single()?, self.digit))
    }

    /// The node's candidates, in reading order.
    pub fn members(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    /// The node's candidates, as a set.
    pub fn candidates(self) -> CandidateSet<G> {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    /// The constraints by which this node and `other` are not both true. Lines come before blocks.
    pub fn links_to(
        self,
        other: ChainNode<G>,
        position: &Position<G>,
    ) -> impl Iterator<Item = ProofConstraint> {
        let cells = self.cells | other.cells;
        let is_one_digit = self.digit == other.digit;
        let are_disjoint = (self.cells & other.cells).is_empty();
        let digit_links = ProofConstraint::holding(position, self.digit, cells)
            .filter(move |_| is_one_digit && are_disjoint);
        let shared_cell = if is_one_digit { None } else { cells.single() };
        digit_links.chain(shared_cell.map(ProofConstraint::Cell))
    }
}

/// The inference between two neighbouring nodes of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join<G: Geometry> {
    /// The two are all that is left of a constraint, so at least one is true.
    Strong(ProofConstraint),
    /// They are two digits of an *almost locked set*: cells of a house with one digit more than
    /// there are cells. The set lacks only one of its digits, so this too is a strong inference.
    Set(CellSet<G>),
    /// They share a constraint, so at most one is true.
    Weak(ProofConstraint),
}

impl<G: Geometry> Join<G> {
    /// The house of the join's constraint, if that is a digit in a house.
    pub fn house(self) -> Option<House> {
        match self {
            Join::Strong(constraint) | Join::Weak(constraint) => constraint.house(),
            Join::Set(_) => None,
        }
    }
}

/// Nodes joined by strong and weak inferences in turn, a strong one at each end: if the first node
/// is false, the last is true. One more weak join, from the last to the first, makes it a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain<G: Geometry> {
    /// The nodes, in order.
    pub nodes: Vec<ChainNode<G>>,
    /// The join that follows each node. An open chain has none after its last node.
    pub joins: Vec<Join<G>>,
}

impl<G: Geometry> Chain<G> {
    /// The constraints that the strong joins rest on.
    pub fn truths(&self) -> Vec<ProofConstraint> {
        let mut truths = Vec::new();
        for &join in &self.joins {
            match join {
                Join::Strong(truth) => truths.push(truth),
                Join::Set(cells) => truths.extend(cells.iter().map(ProofConstraint::Cell)),
                Join::Weak(_) => {}
            }
        }
        truths
    }

    /// The first node and the last.
    pub fn ends(&self) -> [ChainNode<G>; 2] {
        [self.nodes[0], self.nodes[self.nodes.len() - 1]]
    }

    /// Whether a weak join leads from the last node back to the first.
    pub fn is_loop(&self) -> bool {
        self.joins.len() == self.nodes.len()
    }

    /// The loop that this open chain makes, if its ends see each other.
    pub fn closed(&self, position: &Position<G>) -> Option<Chain<G>> {
        let [first, last] = self.ends();
        let closing = Join::Weak(last.links_to(first, position).next()?);
        Some(Chain { nodes: self.nodes.clone(), joins: [&self.joins[..], &[closing]].concat() })
    }

    /// Each join, with the nodes before and after it.
    pub fn inferences(&self) -> impl Iterator<Item = (Join<G>, [ChainNode<G>; 2])> + Clone {
        let node = |index: usize| self.nodes[index % self.nodes.len()];
        self.joins.iter().zip(0..).map(move |(&join, index)| (join, [node(index), node(index + 1)]))
    }

    /// What the chain proves, as pairs of nodes of which at least one is true.
    ///
    /// A loop can be cut at any weak join, so each of those gives a pair. A loop also leaves each of
    /// its sets without one of the two digits by which it passes, so the set needs all its other
    /// digits. Such a node is paired with itself.
    pub fn outcomes(&self, position: &Position<G>) -> Vec<[ChainNode<G>; 2]> {
        if !self.is_loop() {
            return vec![self.ends()];
        }
        let mut outcomes = Vec::new();
        for (join, pair) in self.inferences() {
            match join {
                Join::Strong(_) => {}
                Join::Weak(_) => outcomes.push(pair),
                Join::Set(cells) => {
                    let others =
                        ChainNode::all_in(position, cells).filter(|node| !pair.contains(node));
                    outcomes.extend(others.map(|node| [node, node]));
                }
            }
        }
        outcomes
    }

    /// The same chain in another geometry, which must have room for its cells.
    pub(super) fn convert<H: Geometry>(&self) -> Chain<H> {
        let convert_node =
            |node: &ChainNode<G>| ChainNode { digit: node.digit, cells: node.cells.convert() };
        let convert_join = |join: &Join<G>| match *join {
            Join::Strong(truth) => Join::Strong(truth),
            Join::Set(cells) => Join::Set(cells.convert()),
            Join::Weak(link) => Join::Weak(link),
        };
        Chain {
            nodes: self.nodes.iter().map(convert_node).collect(),
            joins: self.joins.iter().map(convert_join).collect(),
        }
    }

    /// The digits of all its nodes.
    pub fn digits(&self) -> DigitSet {
        self.nodes.iter().map(|node| node.digit).collect()
    }
}

impl<G: Geometry> Serialize for ChainNode<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.members().map(Move))
    }
}

impl<G: Geometry> Serialize for Join<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(1))?;
        match self {
            Join::Strong(truth) => object.serialize_entry("strong", truth)?,
            Join::Weak(link) => object.serialize_entry("weak", link)?,
            Join::Set(cells) => {
                let truths = Vec::from_iter(cells.iter().map(ProofConstraint::Cell));
                object.serialize_entry("set", &truths)?;
            }
        }
        object.end()
    }
}
