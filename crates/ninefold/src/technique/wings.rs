//! Wings: a *pivot* cell, and *pincers* that it sees, with as many digits between them as cells.
//! Only one of the digits can repeat, so that one cannot be missing.

use super::links::{Rivals, cell_truths};
use super::words::{Focus, Words, a, and, or};
use super::{Descriptor, Figure, Flow, Report, report_removal};
use crate::model::{CandidateSet, Cell, CellSet, Digit, Position};
use crate::step::{Conclusions, Constraint, Proof, Role};

pub(super) static XY_WING: Descriptor = Descriptor {
    id: "xy-wing",
    aliases: &["y-wing"],
    name: "XY-wing",
    group: "wings",
    summary: "A cell with x and y sees one with x and z and one with y and z, so one of those two is z.",
    find: |position, report| find(position, 2, report),
    describe,
    figure: Figure::Lines,
    example: ":::1.+9..8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:314 315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
    near_miss: ":::1.+9..8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
};

pub(super) static XYZ_WING: Descriptor = Descriptor {
    id: "xyz-wing",
    aliases: &[],
    name: "XYZ-wing",
    summary: "A cell with x, y and z sees one with x and z and one with y and z, so one of the three is z.",
    find: |position, report| find(position, 3, report),
    example: ":::.......1.+19..2..3.35.+1.9.289..61.8.5..+5....+6...67.5..2.21..4..6..+9.8....7.3......:811 812 615 616 617 851 852 577 587 597",
    near_miss: ":::.......1.+19..2..3.35.+1.9.289..61.8.5..+5....+6...67.5..2.21..4..6..+9.8....7.3......:811 812 615 616 617 852 577 587 597",
    ..XY_WING
};

/// By pivot, then by pincers in peer order, which is the order of Sudoku Explainer.
pub(crate) fn find(position: &Position, pivot_size: usize, report: Report) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        let digits = position.candidates(pivot);
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in digits.iter().map(|digit| position.places(digit)) {
            (once, twice) = (once | places, twice | (once & places));
        }
        let sharing = if pivot_size == 2 { once - twice } else { twice };
        let mut pincers = sharing & pairs & pivot.peers();
        if pincers.is_empty() || pincers.single().is_some() {
            continue;
        }
        for first in pivot.in_peer_order(pincers) {
            pincers.remove(first);
            let own = position.candidates(first);
            // The other pincer has the pivot's remaining digit, and shares one with this.
            let Some(remaining) = (digits - own).first() else { continue };
            for second in pivot.in_peer_order(pincers & position.places(remaining)) {
                if let Some(digit) = (own & position.candidates(second)).first() {
                    let pincers = CellSet::of(first) | CellSet::of(second);
                    report_wing(position, pivot, pincers, digit, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// `digit` is the one that can repeat.
fn report_wing(
    position: &Position,
    pivot: Cell,
    pincers: CellSet,
    digit: Digit,
    report: Report,
) -> Flow {
    let cells = pincers | CellSet::of(pivot);
    let targets = position.places(digit) & (cells & position.places(digit)).seen_by_all();
    if targets.is_empty() {
        return Flow::Continue(());
    }
    let targets = CandidateSet::of_digit(digit, targets);
    report_removal(report, targets, || {
        let mut rivals = Rivals::default();
        for other in position.digits_of(cells).without(digit) {
            rivals.among(other, cells & position.places(other));
        }
        rivals.aiming(position, targets, cells);
        Proof::default().and_cover(Role::Pivot, [Constraint::Cell(pivot)], []).and_cover(
            Role::Base,
            cell_truths(pincers),
            rivals.links([].into_iter()),
        )
    })
}

/// The pivot, the pincers and the digit that is removed.
fn parts(proof: &Proof, conclusions: &Conclusions) -> (Cell, CellSet, Digit) {
    let pivot = proof.cells_in(Role::Pivot).first();
    match (pivot, conclusions.eliminations().digits().single()) {
        (Some(pivot), Some(digit)) => (pivot, proof.cells_in(Role::Base), digit),
        _ => unreachable!("a finder and its words disagree"),
    }
}

fn describe(proof: &Proof, conclusions: &Conclusions, position: &Position) -> Words {
    let (pivot, pincers, digit) = parts(proof, conclusions);
    let options = |cell| or(position.candidates(cell));
    let cases: Vec<_> = (pincers.iter())
        .map(|pincer| {
            let shared = position.candidates(pincer).without(digit);
            format!("is {shared}, {pincer} is {digit}")
        })
        .collect();
    let otherwise = match position.candidates(pivot).contains(digit) {
        true => format!("; otherwise it is {digit} itself. So a cell that sees all three"),
        false => format!(". So a cell that sees both {}", and(pincers)),
    };
    Words {
        focus: Focus::Digits(position.digits_of(pincers)),
        pattern: format!(
            "The pivot {pivot} is {}, and it sees {}",
            options(pivot),
            and(pincers.iter().map(|pincer| format!("{pincer} ({})", options(pincer))))
        ),
        inference: format!(
            ". If the pivot {}{otherwise} sees {}",
            cases.join("; if it "),
            a(digit)
        ),
    }
}
