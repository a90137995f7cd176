//! The generalized intersection: a cell that sees every place of a digit in some house cannot hold
//! that digit. Further rules give cells more ways to see each other than pointing and claiming know.

use ninefold_base::{CandidateSet, CellSet, CompactSort, Digit, Geometry, House};
use ninefold_core::rules::Bond;

use super::links::Rivals;
use super::words::{self, Focus, Words};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Constraint, Proof};

pub(super) static GENERALIZED_INTERSECTION: Descriptor = Descriptor {
    id: "generalized-intersection",
    aliases: &["common-peers"],
    name: "Generalized intersection",
    group: "variants",
    summary: "A cell sees every place of a digit in some house, through a further rule, so it loses that digit.",
    find: finder!(find),
    figure: Figure::Lines,
    example: "..........26.13..............5......\ndiagonal",
    near_miss: "...........6.13..............5......\ndiagonal",
};

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    if G::IS_CLASSIC || position.rules().is_plain() {
        return Flow::Continue(());
    }
    let mut found = Vec::new();
    for house in position.houses() {
        for digit in position.digits() {
            let places = position.places_in(house, digit);
            if places.len() > 1 {
                let targets =
                    position.seeing_all(digit, places) - pointed_at(position, house, places);
                found.extend((!targets.is_empty()).then_some((house, digit, places, targets)));
            }
        }
    }
    found.compact_sort_by_key(|(_, _, places, _)| places.len());
    for (house, digit, places, cells) in found {
        let targets = CandidateSet::of_digit(digit, cells);
        report_removal(report, targets, || {
            let mut rivals = Rivals::new(position);
            rivals.aiming(targets, places);
            let proof =
                Proof::cover([Constraint::Digit(house, digit)], rivals.links([].into_iter()));
            (proof, describe(position, house, digit, [places, cells]))
        })?;
    }
    Flow::Continue(())
}

/// The cells that pointing or claiming would clear.
fn pointed_at<G: Geometry>(position: &Position<G>, base: House, places: CellSet<G>) -> CellSet<G> {
    let crosses = |line: House, block: House| line.kind().is_line() && block.kind().is_block();
    let covers = position
        .houses_containing(places)
        .filter(|&cover| crosses(base, cover) || crosses(cover, base));
    covers.map(|cover| position.cells(cover)).collect()
}

fn describe<G: Geometry>(
    position: &Position<G>,
    house: House,
    digit: Digit,
    [places, targets]: [CellSet<G>; 2],
) -> Words {
    let (focus, cover) = (Focus::House(house), position.houses_containing(places | targets).next());
    if let Some(cover) = cover {
        let pattern = format!("In {house}, {digit} can only go in {cover}");
        return Words {
            focus,
            pattern,
            inference: format!(", so no other cell of {cover} is {digit}"),
        };
    }
    let (verb, them) = (
        if targets.len() == 1 { "sees" } else { "see" },
        if places.len() == 2 { "both" } else { "them all" },
    );
    let layout = position.rules().layout();
    let pairs = targets.iter().flat_map(|target| places.iter().map(move |place| (target, place)));
    let mut bonds =
        pairs.filter_map(|(target, place)| Some((target, place, layout.bond(target, place)?)));
    // The bonds of lines and blocks go without saying.
    let is_usual = |bond| matches!(bond, Bond::House(house) if house.kind().is_line() || house.kind().is_block());
    let unusual = bonds.find(|&(.., bond)| !is_usual(bond));
    let why = unusual.map_or(String::new(), |(target, place, bond)| {
        format!(" ({target} and {place} are {bond})")
    });
    Words {
        focus,
        pattern: format!("In {house}, {digit} can only go in {}", words::or(places)),
        inference: format!(", and {} {verb} {them}{why}", words::and(targets)),
    }
}
