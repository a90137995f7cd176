//! The strong inferences that a position offers to a chain.

use ninefold_base::{CellSet, CompactSort, Digit, Geometry, House};

use crate::position::Position;
use crate::proof::{Constraint, Join, Node};
use crate::technique::cell_subsets::{Subset, list_subsets};

/// The most cells in a set above 9x9, where larger ones would swamp the graph.
const MOST_CELLS: usize = 3;

/// Nodes of which at most one is false, so that `join` holds between any two.
pub(super) struct Strong<G: Geometry> {
    pub join: Join<G>,
    pub nodes: Vec<Node<G>>,
}

/// Cells with two candidates.
pub(super) fn in_cells<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Strong<G>> {
    position.cells_with(2).iter().map(|cell| Strong {
        join: Join::Strong(Constraint::Cell(cell)),
        nodes: Node::all_in(position, CellSet::of(cell)).collect(),
    })
}

/// A digit's only two places in a house.
pub(super) fn in_houses<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Strong<G>> {
    places(position).filter(|(.., places)| places.len() == 2).map(|(house, digit, places)| Strong {
        join: Join::Strong(Constraint::Digit(house, digit)),
        nodes: places.iter().map(|cell| Node { digit, cells: CellSet::of(cell) }).collect(),
    })
}

/// A digit's places in a house, in two parts that each lie where a box and a line cross.
pub(super) fn between_groups<G: Geometry>(position: &Position<G>) -> Vec<Strong<G>> {
    let mut found = Vec::new();
    for (house, digit, places) in places(position).filter(|(.., places)| places.len() > 2) {
        let mut parts = Vec::new();
        for crossing in places.iter().flat_map(|cell| position.houses_at(cell)) {
            let part = places & position.cells(crossing);
            let split = [part, places - part];
            if !parts.contains(&part)
                && split.into_iter().all(|cells| position.houses_containing(cells).nth(1).is_some())
            {
                parts.extend(split);
                found.push(Strong {
                    join: Join::Strong(Constraint::Digit(house, digit)),
                    nodes: split.map(|cells| Node { digit, cells }).into(),
                });
            }
        }
    }
    found
}

/// Almost locked sets of two or more cells, the smallest first.
pub(super) fn in_sets<G: Geometry>(position: &Position<G>) -> Vec<Strong<G>> {
    let (mut sets, mut subsets) = (Vec::new(), Vec::new());
    for house in position.houses() {
        let empty = position.empty_cells() & position.cells(house);
        // All of a house's cells but one say no more than a chain through that one does.
        let sizes =
            2..empty.len().saturating_sub(1).min(if G::SIDE > 9 { MOST_CELLS + 1 } else { 9 });
        list_subsets(position, empty, &mut subsets);
        let is_useful =
            |set: &&Subset<G>| set.is_almost_locked() && sizes.contains(&set.cells.len());
        sets.extend(subsets.iter().filter(is_useful).map(|set| set.cells));
    }
    sets.compact_sort_by_key(|cells| cells.len());
    sets.into_iter()
        .map(|cells| Strong {
            join: Join::Set(cells),
            nodes: Node::all_in(position, cells).collect(),
        })
        .collect()
}

/// Lines come before boxes, so that a pair in both is cited by its line.
fn places<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = (House, Digit, CellSet<G>)> {
    position.digits().flat_map(move |digit| {
        let houses = position.lines().chain(position.blocks()).chain(position.further_houses());
        houses.map(move |house| (house, digit, position.places_in(house, digit)))
    })
}
