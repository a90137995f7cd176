//! Alternating inference chains, as a reason in a proof.

use ninefold_base::Move;
use ninefold_base::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Geometry, House};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Constraint, Reason};
use crate::position::Position;

/// The statement that a digit is in one of some cells of a house. With several, it is a *group*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node<G: Geometry> {
    pub digit: Digit,
    pub cells: CellSet<G>,
}

impl<G: Geometry> Node<G> {
    pub fn of(Candidate { cell, digit }: Candidate) -> Node<G> {
        Node { digit, cells: CellSet::of(cell) }
    }

    /// One node for each digit that these cells can hold.
    pub fn all_in(position: &Position<G>, cells: CellSet<G>) -> impl Iterator<Item = Node<G>> {
        position
            .digits()
            .map(move |digit| Node { digit, cells: position.places(digit) & cells })
            .filter(|node| !node.cells.is_empty())
    }

    /// Its candidate, unless it is a group.
    pub fn single(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.single()?, self.digit))
    }

    pub fn members(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    pub fn candidates(self) -> CandidateSet<G> {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    /// The constraints by which it and `other` are not both true. Lines come before blocks.
    pub fn links_to(
        self,
        other: Node<G>,
        position: &Position<G>,
    ) -> impl Iterator<Item = Constraint> {
        let (cells, is_one_digit) = (self.cells | other.cells, self.digit == other.digit);
        let are_apart = (self.cells & other.cells).is_empty();
        let of_digit = Constraint::holding(position, self.digit, cells)
            .filter(move |_| is_one_digit && are_apart);
        of_digit.chain(cells.single().filter(|_| !is_one_digit).map(Constraint::Cell))
    }
}

/// Why one node of a chain bears on the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join<G: Geometry> {
    /// The two are all that is left of a constraint, so at least one is true.
    Strong(Constraint),
    /// They are two digits of an *almost locked set*: cells of a house with one digit more than
    /// there are cells. It can do without only one, so this too is a strong inference.
    Set(CellSet<G>),
    /// They share a constraint, so at most one is true.
    Weak(Constraint),
}

impl<G: Geometry> Join<G> {
    /// The house of its constraint, if that is a digit in a house.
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
    pub nodes: Vec<Node<G>>,
    pub joins: Vec<Join<G>>,
}

impl<G: Geometry> Chain<G> {
    /// The constraints that its strong joins rest on.
    pub fn truths(&self) -> Vec<Constraint> {
        let truths = |join: &Join<G>| match *join {
            Join::Strong(truth) => vec![truth],
            Join::Set(cells) => cells.iter().map(Constraint::Cell).collect(),
            Join::Weak(_) => Vec::new(),
        };
        self.joins.iter().flat_map(truths).collect()
    }

    pub fn ends(&self) -> [Node<G>; 2] {
        [self.nodes[0], self.nodes[self.nodes.len() - 1]]
    }

    pub fn is_loop(&self) -> bool {
        self.joins.len() == self.nodes.len()
    }

    /// The loop that it makes, if its ends see each other.
    pub fn closed(&self, position: &Position<G>) -> Option<Chain<G>> {
        let [first, last] = self.ends();
        let closing = Join::Weak(last.links_to(first, position).next()?);
        Some(Chain { nodes: self.nodes.clone(), joins: [&self.joins[..], &[closing]].concat() })
    }

    /// Each join, with the nodes before and after it.
    pub fn inferences(&self) -> impl Iterator<Item = (Join<G>, [Node<G>; 2])> + Clone {
        let node = |index: usize| self.nodes[index % self.nodes.len()];
        self.joins.iter().zip(0..).map(move |(&join, index)| (join, [node(index), node(index + 1)]))
    }

    /// What it proves: pairs of nodes of which at least one is true.
    ///
    /// A loop can be cut at any weak join. It also leaves each of its sets without one of the two
    /// digits by which it passes, so the set needs all its other digits.
    pub fn outcomes(&self, position: &Position<G>) -> Vec<[Node<G>; 2]> {
        if !self.is_loop() {
            return vec![self.ends()];
        }
        let outcomes = |(join, pair): (Join<G>, [Node<G>; 2])| match join {
            Join::Strong(_) => Vec::new(),
            Join::Weak(_) => vec![pair],
            Join::Set(cells) => Node::all_in(position, cells)
                .filter(|node| !pair.contains(node))
                .map(|node| [node; 2])
                .collect(),
        };
        self.inferences().flat_map(outcomes).collect()
    }

    /// As a proof keeps it.
    pub fn to_reason(&self) -> Reason {
        let node = |node: &Node<G>| Node { digit: node.digit, cells: node.cells.convert() };
        let join = |join: &Join<G>| match *join {
            Join::Strong(truth) => Join::Strong(truth),
            Join::Set(cells) => Join::Set(cells.convert()),
            Join::Weak(link) => Join::Weak(link),
        };
        let (nodes, joins) = (self.nodes.iter().map(node), self.joins.iter().map(join));
        Reason::Chain(Chain { nodes: nodes.collect(), joins: joins.collect() })
    }

    pub fn digits(&self) -> DigitSet {
        self.nodes.iter().map(|node| node.digit).collect()
    }
}

impl<G: Geometry> Serialize for Node<G> {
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
            Join::Set(cells) => object
                .serialize_entry("set", &Vec::from_iter(cells.iter().map(Constraint::Cell)))?,
        }
        object.end()
    }
}
