//! What a chain removes, and the proof that it does.

use ninefold_base::{Candidate, CandidateSet, CompactSort, Geometry};

use crate::position::Position;
use crate::proof::{Chain, ChainNode, Proof, ProofConstraint, Reason, Role};

/// The weak links that a kind of chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WeakLinks {
    /// Only those between places of one digit that see each other.
    InHouses,
    /// Also those between the digits of one cell.
    InHousesAndCells,
}

impl WeakLinks {
    /// The candidates that are false if the node is true.
    pub fn ruled_out_by<G: Geometry>(
        self,
        position: &Position<G>,
        node: ChainNode<G>,
    ) -> impl Iterator<Item = Candidate> {
        let in_houses = ChainNode { cells: position.seeing_all(node.digit, node.cells), ..node };
        let single = if self == WeakLinks::InHousesAndCells { node.single() } else { None };
        let in_cell = single.into_iter().flat_map(|Candidate { cell, digit }| {
            let other_digits = position.candidates(cell).without(digit);
            other_digits.iter().map(move |other| Candidate::new(cell, other))
        });
        in_houses.members().chain(in_cell)
    }

    /// The candidates that are false whichever of two nodes is true.
    fn ruled_out_by_both<G: Geometry>(
        self,
        position: &Position<G>,
        pair: [ChainNode<G>; 2],
    ) -> CandidateSet<G> {
        let [first, second] =
            pair.map(|node| CandidateSet::from_iter(self.ruled_out_by(position, node)));
        first & second
    }

    /// The candidates that a chain removes.
    pub fn targets<G: Geometry>(self, position: &Position<G>, chain: &Chain<G>) -> CandidateSet<G> {
        let outcomes = chain.outcomes(position);
        outcomes.into_iter().map(|pair| self.ruled_out_by_both(position, pair)).collect()
    }
}

/// The chain, followed by the links by which each target sees both nodes of one of its outcomes.
pub(super) fn proof<G: Geometry>(
    position: &Position<G>,
    chain: &Chain<G>,
    targets: CandidateSet<G>,
) -> Proof {
    let mut choices = link_choices(position, chain, targets);
    // Where a line or a box would do, one of them may be needed anyway. So the short lists go first.
    choices.compact_sort_by_key(Vec::len);
    let mut links = Vec::new();
    for choice in choices {
        if !choice.iter().any(|link| links.contains(link)) {
            links.push(choice[0]);
        }
    }
    let proof = Proof::default().and(Reason::chain(chain));
    if links.is_empty() { proof } else { proof.and_cover(Role::Base, [], links) }
}

/// Lists of links between the chain and its targets. The proof needs one link from each list.
fn link_choices<G: Geometry>(
    position: &Position<G>,
    chain: &Chain<G>,
    targets: CandidateSet<G>,
) -> Vec<Vec<ProofConstraint>> {
    let mut choices = Vec::new();
    let mut unexplained = targets;
    for pair in chain.outcomes(position) {
        let explained = unexplained & WeakLinks::InHousesAndCells.ruled_out_by_both(position, pair);
        for target in explained.iter().map(ChainNode::of) {
            let links_to_target =
                |node: ChainNode<G>| Vec::from_iter(node.links_to(target, position));
            for node in pair {
                let links = links_to_target(node);
                if links.is_empty() {
                    // The target sees each cell of this group through a different link.
                    choices.extend(node.members().map(ChainNode::of).map(links_to_target));
                } else {
                    choices.push(links);
                }
            }
        }
        unexplained = unexplained - explained;
    }
    choices
}
