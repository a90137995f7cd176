//! The strong inferences that a position offers to a chain.

use ninefold_base::{CellSet, CompactSort, Digit, Geometry, House};

use crate::position::Position;
use crate::proof::{ChainNode, Join, ProofConstraint};
use crate::technique::cell_subsets::list_subsets;

/// The most cells in a set above 9x9, where larger ones would swamp the graph.
const MOST_CELLS: usize = 3;

/// Nodes of which at most one is false, so that `join` holds between any two.
pub(super) struct StrongInference<G: Geometry> {
    pub join: Join<G>,
    pub nodes: Vec<ChainNode<G>>,
}

/// The inferences within cells that have two candidates.
pub(super) fn in_cells<G: Geometry>(
    position: &Position<G>,
) -> impl Iterator<Item = StrongInference<G>> {
    position.cells_with(2).iter().map(|cell| StrongInference {
        join: Join::Strong(ProofConstraint::Cell(cell)),
        nodes: ChainNode::all_in(position, CellSet::of(cell)).collect(),
    })
}

/// The inferences within conjugate pairs, which are a digit's only two places in a house.
pub(super) fn in_houses<G: Geometry>(
    position: &Position<G>,
) -> impl Iterator<Item = StrongInference<G>> {
    let pairs = places_by_house(position).filter(|(.., places)| places.len() == 2);
    pairs.map(|(house, digit, places)| StrongInference {
        join: Join::Strong(ProofConstraint::Digit(house, digit)),
        nodes: places.iter().map(|cell| ChainNode { digit, cells: CellSet::of(cell) }).collect(),
    })
}

/// The inferences between two parts of a digit's places in a house, where each part lies in the
/// crossing of two houses.
pub(super) fn between_groups<G: Geometry>(position: &Position<G>) -> Vec<StrongInference<G>> {
    let is_in_two_houses = |cells| position.houses_containing(cells).nth(1).is_some();
    let mut found = Vec::new();
    for (house, digit, places) in places_by_house(position).filter(|(.., places)| places.len() > 2)
    {
        let mut used_parts = Vec::new();
        for crossing in places.iter().flat_map(|cell| position.houses_at(cell)) {
            let part = places & position.cells(crossing);
            let rest = places - part;
            if !used_parts.contains(&part) && is_in_two_houses(part) && is_in_two_houses(rest) {
                used_parts.extend([part, rest]);
                found.push(StrongInference {
                    join: Join::Strong(ProofConstraint::Digit(house, digit)),
                    nodes: vec![ChainNode { digit, cells: part }, ChainNode { digit, cells: rest }],
                });
            }
        }
    }
    found
}

/// The inferences within almost locked sets of two or more cells, the smallest set first.
pub(super) fn in_sets<G: Geometry>(position: &Position<G>) -> Vec<StrongInference<G>> {
    let most_cells = if G::SIDE > 9 { MOST_CELLS } else { G::SIDE };
    let mut sets = Vec::new();
    let mut subsets = Vec::new();
    for house in position.houses() {
        let empty = position.empty_cells() & position.cells(house);
        // A set of all a house's empty cells but one says no more than a chain through that one.
        let sizes = 2..=most_cells.min(empty.len().saturating_sub(2));
        list_subsets(position, empty, &mut subsets);
        for subset in &subsets {
            if subset.is_almost_locked() && sizes.contains(&subset.cells.len()) {
                sets.push(subset.cells);
            }
        }
    }
    sets.compact_sort_by_key(|cells| cells.len());
    let inference = |cells| StrongInference {
        join: Join::Set(cells),
        nodes: ChainNode::all_in(position, cells).collect(),
    };
    sets.into_iter().map(inference).collect()
}

/// The places of each digit in each house. Lines come before boxes, so that a pair that lies in both
/// is cited by its line.
fn places_by_house<G: Geometry>(
    position: &Position<G>,
) -> impl Iterator<Item = (House, Digit, CellSet<G>)> {
    position.digits().flat_map(move |digit| {
        let houses = position.lines().chain(position.blocks()).chain(position.further_houses());
        houses.map(move |house| (house, digit, position.places_in(house, digit)))
    })
}
