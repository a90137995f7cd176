//! What a chain removes, and the proof that it does.

use ninefold_base::{Candidate, CandidateSet, CompactSort, Geometry};

use crate::position::Position;
use crate::proof::{Chain, Constraint, Node, Proof, Role};

/// Where a kind of chain draws its weak inferences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sight {
    Houses,
    HousesAndCells,
}

impl Sight {
    /// The candidates that are false if the node is true.
    pub fn rivals<G: Geometry>(
        self,
        position: &Position<G>,
        node: Node<G>,
    ) -> impl Iterator<Item = Candidate> {
        let in_houses = Node { cells: position.seeing_all(node.digit, node.cells), ..node };
        let single = node.single().filter(|_| self == Sight::HousesAndCells);
        let in_cell = single.into_iter().flat_map(|Candidate { cell, digit }| {
            position
                .candidates(cell)
                .without(digit)
                .iter()
                .map(move |other| Candidate::new(cell, other))
        });
        in_houses.members().chain(in_cell)
    }

    /// The candidates that are false if either node is true.
    pub fn shared_rivals<G: Geometry>(
        self,
        position: &Position<G>,
        pair: [Node<G>; 2],
    ) -> CandidateSet<G> {
        let [first, second] = pair.map(|node| CandidateSet::from_iter(self.rivals(position, node)));
        first & second
    }

    pub fn targets<G: Geometry>(self, position: &Position<G>, chain: &Chain<G>) -> CandidateSet<G> {
        chain
            .outcomes(position)
            .into_iter()
            .map(|pair| self.shared_rivals(position, pair))
            .collect()
    }
}

/// The chain, then the links by which each target sees both nodes of one of its outcomes.
pub fn proof<G: Geometry>(
    position: &Position<G>,
    chain: &Chain<G>,
    targets: CandidateSet<G>,
) -> Proof {
    let mut choices: Vec<Vec<Constraint>> = Vec::new();
    let mut unexplained = targets;
    for pair in chain.outcomes(position) {
        let seen = unexplained & Sight::HousesAndCells.shared_rivals(position, pair);
        for target in seen.iter().map(Node::of) {
            for node in pair {
                let links = |node: Node<G>| Vec::from_iter(node.links_to(target, position));
                match links(node) {
                    // A target may see each cell of a group through another rule.
                    none if none.is_empty() => {
                        choices.extend(node.members().map(Node::of).map(links))
                    }
                    choice => choices.push(choice),
                }
            }
        }
        unexplained = unexplained - seen;
    }
    // Where a line or a box would do, one of them may be needed anyway.
    choices.compact_sort_by_key(Vec::len);
    let mut links = Vec::new();
    for choice in choices {
        if !choice.iter().any(|link| links.contains(link)) {
            links.push(choice[0]);
        }
    }
    let proof = Proof::default().and(chain.to_reason());
    if links.is_empty() { proof } else { proof.and_cover(Role::Base, [], links) }
}
