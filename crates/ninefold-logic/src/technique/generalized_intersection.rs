//! The generalized intersection: a cell that sees every place of a digit in some house cannot hold
//! that digit. Further rules give cells more ways to see each other than pointing and claiming know.

use ninefold_base::{CandidateSet, CellSet, CompactSort, Digit, Geometry, House};
use ninefold_core::rules::Bond;

use super::links::LinkChooser;
use super::words::{self, Focus, Words};
use super::{Descriptor, Figure, Flow, Report, finder, intersections, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static GENERALIZED_INTERSECTION: Descriptor = Descriptor {
    id: "generalized-intersection",
    aliases: &["common-peers"],
    name: "Generalized intersection",
    group: "variants",
    summary: "A further rule, such as a diagonal, lets a cell see all of a digit's places in some house. That cell cannot hold the digit.",
    find: finder!(find),
    figure: Figure::Lines,
    example: "..........26.13..............5......\ndiagonal",
    near_miss: "...........6.13..............5......\ndiagonal",
};

/// A digit's places in a house, and the cells that see them all.
struct Intersection<G: Geometry> {
    house: House,
    digit: Digit,
    places: CellSet<G>,
    targets: CellSet<G>,
}

/// Reports the intersections with the fewest places first.
fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    if G::IS_CLASSIC || position.rules().is_plain() {
        return Flow::Continue(());
    }
    let mut found = Vec::new();
    for house in position.houses() {
        for digit in position.digits() {
            let places = position.places_in(house, digit);
            if places.len() < 2 {
                continue;
            }
            let targets = position.seeing_all(digit, places) - pointed_at(position, house, places);
            if !targets.is_empty() {
                found.push(Intersection { house, digit, places, targets });
            }
        }
    }
    found.compact_sort_by_key(|intersection| intersection.places.len());
    for intersection in found {
        let Intersection { house, digit, places, .. } = intersection;
        let targets = CandidateSet::of_digit(digit, intersection.targets);
        report_removal(report, targets, || {
            let mut chooser = LinkChooser::new(position);
            chooser.each_rules_out(targets, places);
            let proof = Proof::cover([ProofConstraint::Digit(house, digit)], chooser.links());
            (proof, intersection.describe(position))
        })?;
    }
    Flow::Continue(())
}

/// The cells that pointing or claiming would clear, which are left to those techniques.
fn pointed_at<G: Geometry>(position: &Position<G>, base: House, places: CellSet<G>) -> CellSet<G> {
    let crosses = |line: House, block: House| line.kind().is_line() && block.kind().is_block();
    let covers = position
        .houses_containing(places)
        .filter(|&cover| crosses(base, cover) || crosses(cover, base));
    covers.map(|cover| position.cells(cover)).collect()
}

impl<G: Geometry> Intersection<G> {
    fn describe(&self, position: &Position<G>) -> Words {
        let Intersection { house, digit, places, targets } = *self;
        if let Some(cover) = position.houses_containing(places | targets).next() {
            return intersections::describe(house, cover, digit);
        }
        let see = if targets.len() == 1 { "sees" } else { "see" };
        let them = if places.len() == 2 { "both" } else { "them all" };
        let why = self.unusual_bond(position).unwrap_or_default();
        Words {
            focus: Focus::House(house),
            pattern: format!("In {house}, {digit} can only go in {}", words::or(places)),
            inference: format!(", and {} {see} {them}{why}", words::and(targets)),
        }
    }

    /// A remark on the first target and place that see each other through a further rule. That cells
    /// share a line or a block goes without saying.
    fn unusual_bond(&self, position: &Position<G>) -> Option<String> {
        for target in self.targets {
            for place in self.places {
                match position.rules().layout().bond(target, place) {
                    None => {}
                    Some(Bond::House(house))
                        if house.kind().is_line() || house.kind().is_block() => {}
                    Some(bond) => return Some(format!(" ({target} and {place} are {bond})")),
                }
            }
        }
        None
    }
}
