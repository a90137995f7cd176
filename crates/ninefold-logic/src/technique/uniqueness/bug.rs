//! The bivalue universal grave: a deadly pattern that takes in every empty cell.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Geometry, House};

use super::describe;
use super::escapes::{self, types_1_to_4};
use crate::position::Position;
use crate::proof::Deadly;
use crate::technique::{Flow, Report};

pub(super) fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let grave =
        grave(position).map(|(grave, _)| grave).filter(|grave| grave.is_confirmed(position));
    escapes::apply(&types_1_to_4(), grave.as_slice(), position, describe::bug, report)
}

/// The grave, if the position is one but for some escapes, and the cell of the first escape found.
pub(crate) fn grave<G: Geometry>(position: &Position<G>) -> Option<(Deadly<G>, Cell)> {
    let empty = position.empty_cells();
    let crowded: CellSet<G> =
        empty.iter().filter(|&cell| position.candidates(cell).len() > 2).collect();
    let is_paired = |places: CellSet<G>| matches!(places.len(), 0 | 2);
    let (mut escapes, mut first) = (CandidateSet::EMPTY, None);
    for house in position.houses() {
        for digit in position.digits() {
            let places = position.places_in(house, digit);
            if is_paired(places) {
                continue;
            }
            // Each escape adds one place to a pair, and only a crowded cell can have it.
            if (places & crowded).is_empty() || (places - crowded).len() > 2 {
                return None;
            }
            if let Some(cell) = (places & crowded).single() {
                escapes.insert(Candidate::new(cell, digit));
                first.get_or_insert(cell);
            }
        }
    }
    let pattern = position.all_candidates() - escapes;
    let has_two_digits = |cell| {
        position.digits().filter(|&digit| pattern.contains(Candidate::new(cell, digit))).count()
            == 2
    };
    let has_pairs = |house: House| {
        position.digits().all(|digit| is_paired(pattern.cells_of(digit) & position.cells(house)))
    };
    let is_grave = empty.iter().all(has_two_digits) && position.houses().all(has_pairs);
    is_grave.then_some((Deadly { pattern, escapes }, first?))
}
