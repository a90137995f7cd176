//! The empty rectangle, or hinge: a box whose places for a digit lie in one row and one column,
//! with a conjugate pair that has one end on one of those lines.

use ninefold_base::{CandidateSet, Digit, Geometry, House, HouseKind};

use super::words::{Focus, Words, a, and};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role};

pub(super) static EMPTY_RECTANGLE: Descriptor = Descriptor {
    id: "empty-rectangle",
    aliases: &["hinge"],
    name: "Empty rectangle",
    group: "single-digit",
    summary: "A digit's places in a box form a cross or an L, and a conjugate pair has one end in line with one arm. The cell in line with the other arm and the other end cannot hold the digit.",
    find: finder!(find),
    figure: Figure::Houses,
    example: ":::+349.2.......8+314..+8.1+96+43...+36.+9+8+7..184.+739..+97.+4+1..8+3.9..+821+3..+1+834...6..3+15....:517 518 718 519 719 521 523 628 728 729 248 548 249 549",
    near_miss: ":::+349.2.......8+314..+8.1+96+43...+36.+9+8+7..184.+739..+97.+4+1..8+3.9..+821+3..+1+834...6..3+15....:518 718 519 719 521 523 628 728 729 248 548 249 549",
};

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    for digit in position.digits() {
        for hinge in position.blocks() {
            let places = position.places_in(hinge, digit);
            for corner in position.cells(hinge) {
                let [row, column] = HouseKind::LINES.map(|kind| position.line(corner, kind));
                let is_in_one_line = places.is_subset(position.cells(row))
                    || places.is_subset(position.cells(column));
                if !is_in_one_line && places.is_subset(position.cells(row) | position.cells(column))
                {
                    find_pairs(position, digit, hinge, [row, column], report)?;
                    find_pairs(position, digit, hinge, [column, row], report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// Reports the conjugate pairs that have their near end on `arm`. The *arms* are the row and the column
/// that hold the digit's places in the box. The target is where `other_arm` meets the far end's line.
fn find_pairs<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    hinge: House,
    [arm, other_arm]: [House; 2],
    report: Report<G>,
) -> Flow {
    for near in position.places_in(arm, digit) - position.cells(hinge) {
        let pair = position.line(near, other_arm.kind());
        let Some(far) = position.places_in(pair, digit).without(near).single() else { continue };
        let across = position.line(far, arm.kind());
        let target =
            (position.places_in(other_arm, digit) & position.cells(across)) - position.cells(hinge);
        let of_digit = |house| ProofConstraint::Digit(house, digit);
        report_removal(report, CandidateSet::of_digit(digit, target), || {
            let proof = Proof::cover([of_digit(pair)], [of_digit(across), of_digit(arm)]);
            let proof = proof.and_cover(Role::Pivot, [of_digit(hinge)], [of_digit(other_arm)]);
            let words = Words {
                focus: Focus::digit(digit),
                pattern: format!(
                    "In {hinge}, {digit} can only go in {arm} or {other_arm}, and in {pair} only in {near} or {far}"
                ),
                inference: format!(
                    ". If {near} is {digit}, the {digit} of {hinge} is in {other_arm}; if not, {far} is {digit}. Either way, {} sees {}",
                    and(target),
                    a(digit)
                ),
            };
            (proof, words)
        })?;
    }
    Flow::Continue(())
}
