//! Wings: a *pivot* cell, and *pincers* that it sees, with as many digits between them as cells.
//! Only one of the digits can repeat, so that one cannot be missing.

use ninefold_base::{CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry};

use super::links::{Rivals, cell_truths};
use super::words::{Focus, Words, a, and, or};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal, without_repeats};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Role};

pub(super) static XY_WING: Descriptor = Descriptor {
    id: "xy-wing",
    aliases: &["y-wing"],
    name: "XY-wing",
    group: "wings",
    summary: "A cell with x and y sees one with x and z and one with y and z, so one of those two is z.",
    find: finder!(|position, report| find(position, 2, report)),
    figure: Figure::Lines,
    example: ":::1.+9..8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:314 315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
    near_miss: ":::1.+9..8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
};

pub(super) static XYZ_WING: Descriptor = Descriptor {
    id: "xyz-wing",
    aliases: &[],
    name: "XYZ-wing",
    summary: "A cell with x, y and z sees one with x and z and one with y and z, so one of the three is z.",
    find: finder!(|position, report| find(position, 3, report)),
    example: ":::.......1.+19..2..3.35.+1.9.289..61.8.5..+5....+6...67.5..2.21..4..6..+9.8....7.3......:811 812 615 616 617 851 852 577 587 597",
    near_miss: ":::.......1.+19..2..3.35.+1.9.289..61.8.5..+5....+6...67.5..2.21..4..6..+9.8....7.3......:811 812 615 616 617 852 577 587 597",
    ..XY_WING
};

pub(super) static WXYZ_WING: Descriptor = Descriptor {
    id: "wxyz-wing",
    aliases: &[],
    name: "WXYZ-wing",
    summary: "A cell and three that it sees have four digits, of which only z can repeat, so one of them is z.",
    find: finder!(|position, report| without_repeats(report, |report| find_of_four(
        position, report
    ))),
    example: ":::.7+6.4.8.+3+83..+26+7.+1...38+7..6....6+4+5796..+7+35+1+82..7.1.+6349.845...+7....+72+91.72..+9....:111 231 531 241 962 581 393 493 598",
    near_miss: ":::.7+6.4.8.+3+83..+26+7.+1...38+7..6....6+4+5796..+7+35+1+82..7.1.+6349.845...+7....+72+91.72..+9....:111 231 531 241 962 581 493 598",
    ..XY_WING
};

/// By pivot, then by pincers in peer order, which is the order of Sudoku Explainer.
pub(crate) fn find<G: Geometry>(
    position: &Position<G>,
    pivot_size: usize,
    report: Report<G>,
) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        let digits = position.candidates(pivot);
        let [once, twice] =
            CellSet::once_and_twice(digits.iter().map(|digit| position.places(digit)));
        let sharing = if pivot_size == 2 { once - twice } else { twice };
        let mut pincers = sharing & pairs & position.peers(pivot);
        if pincers.is_empty() || pincers.single().is_some() {
            continue;
        }
        for first in position.in_peer_order(pivot, pincers) {
            pincers.remove(first);
            let own = position.candidates(first);
            // The other pincer has the pivot's remaining digit, and shares one with this.
            let Some(remaining) = (digits - own).first() else { continue };
            for second in position.in_peer_order(pivot, pincers & position.places(remaining)) {
                if let Some(digit) = (own & position.candidates(second)).first() {
                    let pincers = CellSet::of(first) | CellSet::of(second);
                    report_wing(position, pivot, pincers, digit, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn find_of_four<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let small: CellSet<G> = (2..=4).map(|count| position.cells_with(count)).collect();
    small.iter().try_for_each(|pivot| {
        let wing = (CellSet::EMPTY, position.candidates(pivot));
        add_pincers(position, pivot, wing, small & position.peers(pivot), report)
    })
}

/// Adds pincers from `choices` in each way that keeps to four digits.
fn add_pincers<G: Geometry>(
    position: &Position<G>,
    pivot: Cell,
    (pincers, digits): (CellSet<G>, DigitSet),
    mut choices: CellSet<G>,
    report: Report<G>,
) -> Flow {
    if pincers.len() == 3 {
        let cells = pincers | CellSet::of(pivot);
        // Four cells of two candidates each are an XY-chain.
        let is_wing =
            digits.len() == 4 && cells.iter().any(|cell| position.candidates(cell).len() > 2);
        return match sole_repeater(position, cells, digits) {
            Some(digit) if is_wing => report_wing(position, pivot, pincers, digit, report),
            _ => Flow::Continue(()),
        };
    }
    for pincer in choices {
        choices.remove(pincer);
        let wing = (pincers | CellSet::of(pincer), digits | position.candidates(pincer));
        if wing.1.len() <= 4 {
            add_pincers(position, pivot, wing, choices, report)?;
        }
    }
    Flow::Continue(())
}

/// The one digit that the cells could hold twice. If a digit has only one place among them, the
/// other cells are a smaller wing.
fn sole_repeater<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
    digits: DigitSet,
) -> Option<Digit> {
    let places = |digit| cells & position.places(digit);
    if digits.iter().any(|digit| places(digit).single().is_some()) {
        return None;
    }
    let can_repeat = |&digit: &Digit| !position.are_peers(places(digit));
    digits.iter().filter(can_repeat).collect::<DigitSet>().single()
}

/// `digit` is the one that can repeat.
fn report_wing<G: Geometry>(
    position: &Position<G>,
    pivot: Cell,
    pincers: CellSet<G>,
    digit: Digit,
    report: Report<G>,
) -> Flow {
    let cells = pincers | CellSet::of(pivot);
    let targets = position.seeing_all(digit, cells & position.places(digit));
    if targets.is_empty() {
        return Flow::Continue(());
    }
    let targets = CandidateSet::of_digit(digit, targets);
    report_removal(report, targets, || {
        let mut rivals = Rivals::new(position);
        for other in position.digits_of(cells).without(digit) {
            rivals.among(other, cells & position.places(other));
        }
        rivals.aiming(targets, cells);
        let proof = Proof::default()
            .and_cover(Role::Pivot, [Constraint::Cell(pivot)], [])
            .and_cover(Role::Base, cell_truths(pincers), rivals.links([].into_iter()));
        let describe = if pincers.len() == 2 { describe_three } else { describe_four };
        (proof, describe(position, pivot, pincers, digit))
    })
}

fn pattern<G: Geometry>(position: &Position<G>, pivot: Cell, pincers: CellSet<G>) -> String {
    let options = |cell| or(position.candidates(cell));
    format!(
        "The pivot {pivot} is {}, and it sees {}",
        options(pivot),
        and(pincers.iter().map(|pincer| format!("{pincer} ({})", options(pincer))))
    )
}

fn describe_three<G: Geometry>(
    position: &Position<G>,
    pivot: Cell,
    pincers: CellSet<G>,
    digit: Digit,
) -> Words {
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
        pattern: pattern(position, pivot, pincers),
        inference: format!(
            ". If the pivot {}{otherwise} sees {}",
            cases.join("; if it "),
            a(digit)
        ),
    }
}

fn describe_four<G: Geometry>(
    position: &Position<G>,
    pivot: Cell,
    pincers: CellSet<G>,
    digit: Digit,
) -> Words {
    let cells = pincers | CellSet::of(pivot);
    Words {
        focus: Focus::Digits(position.digits_of(cells)),
        pattern: pattern(position, pivot, pincers),
        inference: format!(
            ". These four cells can hold {} only once each, so one of them is {digit}, and a cell that sees {} sees {}",
            and(position.digits_of(cells).without(digit)),
            and(cells & position.places(digit)),
            a(digit)
        ),
    }
}
