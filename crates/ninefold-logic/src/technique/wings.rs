//! Wings: a *pivot* cell, and *pincers* that it sees, with as many digits between them as cells.
//! Only one of the digits can repeat, so that one cannot be missing.

use ninefold_base::{CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry};

use super::links::{LinkChooser, cell_truths};
use super::words::{Focus, Words, a, and, or};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal, without_repeats};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role};

pub(super) static XY_WING: Descriptor = Descriptor {
    id: "xy-wing",
    aliases: &["y-wing"],
    name: "XY-wing",
    group: "wings",
    summary: "A pivot with two candidates, say 1 and 2, sees a cell with 1 and 3 and a cell with 2 and 3. One of those two must be 3, so no cell that sees both can be.",
    find: finder!(|position, report| find(position, 2, report)),
    figure: Figure::Lines,
    example: ":::1.+9..8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:314 315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
    near_miss: ":::1.+9..8...83+5621....+2...9+15+8...+2.3....6.9.+47....+8+765.2......2+819.8.+1+9.3...918...4.:315 417 718 419 719 541 447 947 549 471 571 472 473 775 681 781 683 783 689 789 591 691 791 795 599",
};

pub(super) static XYZ_WING: Descriptor = Descriptor {
    id: "xyz-wing",
    aliases: &[],
    name: "XYZ-wing",
    summary: "A pivot with three candidates, say 1, 2 and 3, sees a cell with 1 and 3 and a cell with 2 and 3. One of the three must be 3, so no cell that sees them all can be.",
    find: finder!(|position, report| find(position, 3, report)),
    example: ":::.......1.+19..2..3.35.+1.9.289..61.8.5..+5....+6...67.5..2.21..4..6..+9.8....7.3......:811 812 615 616 617 851 852 577 587 597",
    near_miss: ":::.......1.+19..2..3.35.+1.9.289..61.8.5..+5....+6...67.5..2.21..4..6..+9.8....7.3......:811 812 615 616 617 852 577 587 597",
    ..XY_WING
};

pub(super) static WXYZ_WING: Descriptor = Descriptor {
    id: "wxyz-wing",
    aliases: &[],
    name: "WXYZ-wing",
    summary: "A pivot and three cells that it sees have four candidates between them, and only one of those digits could repeat. They must use that digit, so no cell that sees all its places there can.",
    find: finder!(find_wxyz),
    example: ":::.7+6.4.8.+3+83..+26+7.+1...38+7..6....6+4+5796..+7+35+1+82..7.1.+6349.845...+7....+72+91.72..+9....:111 231 531 241 962 581 393 493 598",
    near_miss: ":::.7+6.4.8.+3+83..+26+7.+1...38+7..6....6+4+5796..+7+35+1+82..7.1.+6349.845...+7....+72+91.72..+9....:111 231 531 241 962 581 493 598",
    ..XY_WING
};

/// Reports the XY-wings if `pivot_size` is 2, and the XYZ-wings if it is 3. They go by pivot, and then
/// by pincers in peer order, which is the order of Sudoku Explainer.
pub fn find<G: Geometry>(position: &Position<G>, pivot_size: usize, report: Report<G>) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        let digits = position.candidates(pivot);
        let [once, twice] =
            CellSet::once_and_twice(digits.iter().map(|digit| position.places(digit)));
        // A pincer has all but one of the pivot's digits.
        let sharing = if pivot_size == 2 { once - twice } else { twice };
        let mut pincers = sharing & pairs & position.peers(pivot);
        if pincers.is_empty() || pincers.single().is_some() {
            continue;
        }
        for first in position.in_peer_order(pivot, pincers) {
            pincers.remove(first);
            let first_digits = position.candidates(first);
            // The second pincer has the digit of the pivot that the first lacks, and shares a digit with it.
            let Some(remaining) = (digits - first_digits).first() else { continue };
            for second in position.in_peer_order(pivot, pincers & position.places(remaining)) {
                if let Some(digit) = (first_digits & position.candidates(second)).first() {
                    let pincers = CellSet::of(first) | CellSet::of(second);
                    report_wing(position, pivot, pincers, digit, report)?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn find_wxyz<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let usable: CellSet<G> = (2..=4).map(|count| position.cells_with(count)).collect();
    without_repeats(report, |report| {
        for pivot in usable {
            let wing =
                PartialWing { pivot, pincers: CellSet::EMPTY, digits: position.candidates(pivot) };
            add_pincers(position, wing, usable & position.peers(pivot), report)?;
        }
        Flow::Continue(())
    })
}

/// The part of a WXYZ-wing that has been chosen so far.
#[derive(Clone, Copy)]
struct PartialWing<G: Geometry> {
    pivot: Cell,
    pincers: CellSet<G>,
    /// The candidates of the pivot and the pincers.
    digits: DigitSet,
}

/// Adds pincers from `choices` in each way that keeps to four digits, and reports the wings.
fn add_pincers<G: Geometry>(
    position: &Position<G>,
    wing: PartialWing<G>,
    mut choices: CellSet<G>,
    report: Report<G>,
) -> Flow {
    let PartialWing { pivot, pincers, digits } = wing;
    if pincers.len() == 3 {
        let cells = pincers | CellSet::of(pivot);
        // Four cells of two candidates each are an XY-chain.
        if digits.len() == 4
            && cells.iter().any(|cell| position.candidates(cell).len() > 2)
            && let Some(digit) = unrestricted_digit(position, cells, digits)
        {
            return report_wing(position, pivot, pincers, digit, report);
        }
        return Flow::Continue(());
    }
    for pincer in choices {
        choices.remove(pincer);
        let digits = digits | position.candidates(pincer);
        if digits.len() <= 4 {
            let larger = PartialWing { pivot, pincers: pincers | CellSet::of(pincer), digits };
            add_pincers(position, larger, choices, report)?;
        }
    }
    Flow::Continue(())
}

/// The digit that the cells could hold twice, if there is just one. There is none either if some digit
/// has only one place among the cells, since the other cells are then a smaller wing.
fn unrestricted_digit<G: Geometry>(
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

/// Reports a wing in which only `digit` can repeat.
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
        let mut chooser = LinkChooser::new(position);
        for other in position.digits_of(cells).without(digit) {
            chooser.at_most_once(other, cells & position.places(other));
        }
        chooser.each_rules_out(targets, cells);
        let proof = Proof::default()
            .and_cover(Role::Pivot, [ProofConstraint::Cell(pivot)], [])
            .and_cover(Role::Base, cell_truths(pincers), chooser.links());
        let describe = if pincers.len() == 2 { describe_three } else { describe_four };
        (proof, describe(position, pivot, pincers, digit))
    })
}

fn describe_cells<G: Geometry>(position: &Position<G>, pivot: Cell, pincers: CellSet<G>) -> String {
    let options = |cell| or(position.candidates(cell));
    format!(
        "The pivot {pivot} is {}, and it sees {}",
        options(pivot),
        and(pincers.iter().map(|pincer| format!("{pincer} ({})", options(pincer))))
    )
}

/// The words of an XY-wing or an XYZ-wing.
fn describe_three<G: Geometry>(
    position: &Position<G>,
    pivot: Cell,
    pincers: CellSet<G>,
    digit: Digit,
) -> Words {
    let mut cases = Vec::new();
    for pincer in pincers {
        let shared = position.candidates(pincer).without(digit);
        cases.push(format!("is {shared}, {pincer} is {digit}"));
    }
    let otherwise = if position.candidates(pivot).contains(digit) {
        format!("; otherwise it is {digit} itself. So a cell that sees all three")
    } else {
        format!(". So a cell that sees both {}", and(pincers))
    };
    Words {
        focus: Focus::Digits(position.digits_of(pincers)),
        pattern: describe_cells(position, pivot, pincers),
        inference: format!(
            ". If the pivot {}{otherwise} sees {}",
            cases.join("; if it "),
            a(digit)
        ),
    }
}

/// The words of a WXYZ-wing.
fn describe_four<G: Geometry>(
    position: &Position<G>,
    pivot: Cell,
    pincers: CellSet<G>,
    digit: Digit,
) -> Words {
    let cells = pincers | CellSet::of(pivot);
    Words {
        focus: Focus::Digits(position.digits_of(cells)),
        pattern: describe_cells(position, pivot, pincers),
        inference: format!(
            ". These four cells can hold {} only once each, so one of them is {digit}, and a cell that sees {} sees {}",
            and(position.digits_of(cells).without(digit)),
            and(cells & position.places(digit)),
            a(digit)
        ),
    }
}
