//! Direct techniques: patterns that would at once expose a hidden single. Only the single is
//! placed; the pattern's removals are not made.

use ninefold_base::classic::{ClassicDigit, ClassicHouse};
use ninefold_base::{Candidate, CellSet, Digit, House, HouseKind};
use ninefold_search::stop_if;

use crate::position::Position;
use crate::technique::intersections;
use crate::technique::subsets::{self, Kind};

/// The digit's one place in a house outside these cells, if it has others among them.
fn exposed(position: &Position, house: House, digit: Digit, cleared: CellSet) -> Option<Candidate> {
    let places = position.places_in(house, digit);
    (places - cleared)
        .single()
        .filter(|_| places.single().is_none())
        .map(|cell| Candidate::new(cell, digit))
}

pub(super) fn intersection(
    position: &Position,
    base_kind: HouseKind,
    cover_kind: HouseKind,
) -> Option<Candidate> {
    let mut found = None;
    let _ = intersections::for_each(position, base_kind, cover_kind, |base, cover, digit| {
        let mut others = cover.crossing(base_kind).into_iter().filter(|&other| other != base);
        found = others.find_map(|other| exposed(position, other, digit, cover.cells()));
        stop_if(found.is_some())
    });
    found
}

pub(super) fn hidden_set(position: &Position, house: House, size: usize) -> Option<Candidate> {
    let mut found = None;
    let _ = subsets::in_house(
        position,
        house,
        position.candidates_in(house),
        Kind::Hidden,
        size,
        |subset| {
            let mut others = Digit::all().filter(|&digit| !subset.digits.contains(digit));
            found = others.find_map(|digit| exposed(position, house, digit, subset.cells));
            stop_if(found.is_some())
        },
    );
    found
}
