//! Direct techniques: patterns that would at once expose a hidden single. Only the single is
//! placed; the pattern's removals are not made.

use ninefold_base::classic::{ClassicDigit, ClassicHouse};
use ninefold_base::{Candidate, CellSet, Digit, House, HouseKind};
use ninefold_logic::position::Position;
use ninefold_logic::technique::intersections;
use ninefold_logic::technique::subsets::{self, SubsetKind};
use ninefold_search::stop_if;

/// The hidden single that removing a digit from the `cleared` cells would leave in a house. A single
/// that is there already does not count.
fn exposed_single(
    position: &Position,
    house: House,
    digit: Digit,
    cleared: CellSet,
) -> Option<Candidate> {
    let places = position.places_in(house, digit);
    let cell = (places - cleared).single()?;
    if places.single().is_some() { None } else { Some(Candidate::new(cell, digit)) }
}

/// The first hidden single that pointing or claiming would expose, in another house of the base's kind.
pub(super) fn intersection(
    position: &Position,
    base_kind: HouseKind,
    cover_kind: HouseKind,
) -> Option<Candidate> {
    let mut found = None;
    let _ = intersections::for_each(position, base_kind, cover_kind, |base, cover, digit| {
        let mut others = cover.crossing(base_kind).into_iter().filter(|&other| other != base);
        found = others.find_map(|other| exposed_single(position, other, digit, cover.cells()));
        stop_if(found.is_some())
    });
    found
}

/// The first hidden single that a hidden subset of this size would expose in its own house.
pub(super) fn hidden_set(position: &Position, house: House, size: usize) -> Option<Candidate> {
    let candidates = position.candidates_in(house);
    let mut found = None;
    let _ = subsets::in_house(position, house, candidates, SubsetKind::Hidden, size, |subset| {
        let mut others = Digit::all().filter(|&digit| !subset.digits.contains(digit));
        found = others.find_map(|digit| exposed_single(position, house, digit, subset.cells));
        stop_if(found.is_some())
    });
    found
}
