//! The bivalue universal grave (BUG): a deadly pattern that takes in every empty cell.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Geometry, House};

use super::{describe, types};
use crate::position::Position;
use crate::proof::Deadly;
use crate::technique::{Flow, Report};

pub(super) fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    match grave(position) {
        Some((grave, _)) if grave.is_confirmed(position) => {
            types::report_each(&types::usual(), &[grave], position, describe::bug, report)
        }
        _ => Flow::Continue(()),
    }
}

/// The grave, if the position is one but for some escapes, and the cell of the first escape found.
pub fn grave<G: Geometry>(position: &Position<G>) -> Option<(Deadly<G>, Cell)> {
    let has_more_than_two = |&cell: &Cell| position.candidates(cell).len() > 2;
    let polyvalue: CellSet<G> = position.empty_cells().iter().filter(has_more_than_two).collect();
    let mut escapes = CandidateSet::EMPTY;
    let mut first_escape = None;
    for house in position.houses() {
        for digit in position.digits() {
            let places = position.places_in(house, digit);
            if is_pair_or_empty(places) {
                continue;
            }
            // Each escape adds one place to a pair, and its cell has more than two candidates.
            if (places & polyvalue).is_empty() || (places - polyvalue).len() > 2 {
                return None;
            }
            if let Some(cell) = (places & polyvalue).single() {
                escapes.insert(Candidate::new(cell, digit));
                first_escape.get_or_insert(cell);
            }
        }
    }
    let pattern = position.all_candidates() - escapes;
    if !is_grave(position, &pattern) {
        return None;
    }
    Some((Deadly { pattern, escapes }, first_escape?))
}

/// Whether the pattern has two digits in every empty cell, and each digit twice or never in a house.
fn is_grave<G: Geometry>(position: &Position<G>, pattern: &CandidateSet<G>) -> bool {
    let has_two_digits = |cell| {
        let digits =
            position.digits().filter(|&digit| pattern.contains(Candidate::new(cell, digit)));
        digits.count() == 2
    };
    let has_only_pairs = |house: House| {
        position
            .digits()
            .all(|digit| is_pair_or_empty(pattern.cells_of(digit) & position.cells(house)))
    };
    position.empty_cells().iter().all(has_two_digits) && position.houses().all(has_only_pairs)
}

fn is_pair_or_empty<G: Geometry>(places: CellSet<G>) -> bool {
    matches!(places.len(), 0 | 2)
}
