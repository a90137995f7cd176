//! Singles: a cell with one candidate, or a digit with one place in a house.
//!
//! They are reported as a person finds them: the last cell of a house first, and boxes before lines.

use ninefold_base::{Candidate, Cell, Digit, Geometry, House};

use super::blockers::{Blockers, FarBlocker};
use super::words::{Focus, Words, a, and, capitalized, clauses};
use super::{Descriptor, Figure, Flow, Report, finder, report_placement};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static NAKED_SINGLE: Descriptor = Descriptor {
    id: "naked-single",
    aliases: &[],
    name: "Naked single",
    group: "singles",
    summary: "Only one digit fits a cell, since its row, column and box rule out all the others.",
    find: finder!(find_naked),
    figure: Figure::Houses,
    example: ":::..8...5.2.....749....5.4.184.....3...6..9..27.82..3...1.3..........6......48.....:311 611 911 912 321 621 331 631 845 464 465 887 888 697 698 699",
    near_miss: ":::..8...5.2.....749....5.4.184.....3...6..9..27.82..3...1.3..........6......48.....:611 911 912 321 621 331 631 845 464 465 887 888 697 698 699",
};

pub(super) static HIDDEN_SINGLE: Descriptor = Descriptor {
    id: "hidden-single",
    name: "Hidden single",
    summary: "A digit has only one place left in a row, column or box.",
    find: finder!(find_hidden),
    example: ":::....9.3....7....4646..8...........8......91...1..6.7.31.4.3....8.9.7.53......8..2:212 114 116 222 927 134 136 242 444 445 446 252 454 455 674 676 694 697 698",
    near_miss: ":::....9.3....7....4646..8...........8......91...1..6.7.31.4.3....8.9.7.53......8..2:212 114 116 222 927 134 136 242 444 446 252 454 455 674 676 694 697 698",
    ..NAKED_SINGLE
};

fn find_naked<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let singles = position.cells_with(1);
    let empty = position.empty_cells();
    let last_cells = position.alone_in_block(empty) | position.alone_outside_block(empty);
    for cell in (singles & last_cells).iter().chain(singles - last_cells) {
        let Some(digit) = position.candidates(cell).single() else { continue };
        let single = Candidate::new(cell, digit);
        report_placement(report, single, || {
            (Proof::cover([ProofConstraint::Cell(cell)], []), describe_naked(position, single))
        })?;
    }
    Flow::Continue(())
}

fn find_hidden<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let mut try_digit = |house: House, digit: Digit| {
        let Some(cell) = position.places_in(house, digit).single() else {
            return Flow::Continue(());
        };
        let single = Candidate::new(cell, digit);
        report_placement(report, single, || {
            let proof = Proof::cover([ProofConstraint::Digit(house, digit)], []);
            (proof, describe_hidden(position, house, single))
        })
    };
    let is_nearly_full = |house: &House| last_cell(position, *house).is_some();
    for house in position.houses().filter(is_nearly_full) {
        for digit in position.digits() {
            try_digit(house, digit)?;
        }
    }
    // A person takes one digit across all the boxes, but one line through all the digits.
    for digit in position.digits() {
        for house in position.blocks().filter(|house| !is_nearly_full(house)) {
            try_digit(house, digit)?;
        }
    }
    let others = position.lines().chain(position.further_houses());
    for house in others.filter(|house| !is_nearly_full(house)) {
        for digit in position.digits() {
            try_digit(house, digit)?;
        }
    }
    Flow::Continue(())
}

/// The one empty cell of a house, if it has just one.
fn last_cell<G: Geometry>(position: &Position<G>, house: House) -> Option<Cell> {
    (position.cells(house) & position.empty_cells()).single()
}

fn describe_last(house: House, Candidate { digit, .. }: Candidate) -> Words {
    Words {
        focus: Focus::House(house),
        pattern: format!("{} has only one empty cell", capitalized(house)),
        inference: format!(", and it still needs {}", a(digit)),
    }
}

fn describe_naked<G: Geometry>(position: &Position<G>, single: Candidate) -> Words {
    let blockers = Blockers::of(position, ProofConstraint::Cell(single.cell), single);
    let houses = blockers.houses();
    let focus = houses.first().copied().unwrap_or(position.home(single.cell));
    if last_cell(position, focus).is_some() {
        return describe_last(focus, single);
    }
    let mut reasons = Vec::new();
    for house in houses {
        let digits = blockers.through(house).map(|filled| filled.digit);
        reasons.push(format!("{house} already has {}", and(digits)));
    }
    for FarBlocker { filled, bond, .. } in &blockers.distant {
        reasons.push(format!("it sees the {filled} ({bond})"));
    }
    let removed = blockers.removed.digits();
    match removed.len() {
        0 => {}
        1 => reasons.push(format!("the candidate {} is gone", and(removed))),
        _ => reasons.push(format!("the candidates {} are gone", and(removed))),
    }
    Words {
        focus: Focus::House(focus),
        pattern: format!("For {}, {}", single.cell, clauses(reasons)),
        inference: ". That leaves one digit".to_owned(),
    }
}

fn describe_hidden<G: Geometry>(position: &Position<G>, house: House, single: Candidate) -> Words {
    if last_cell(position, house).is_some() {
        return describe_last(house, single);
    }
    let digit = single.digit;
    let blockers = Blockers::of(position, ProofConstraint::Digit(house, digit), single);
    let mut reasons = Vec::new();
    for blocker in &blockers.filled {
        reasons.push(format!("the {digit} in {} blocks {}", blocker.filled.cell, blocker.house));
    }
    for FarBlocker { filled, blocked, bond } in &blockers.distant {
        reasons.push(format!("the {filled} blocks {blocked} ({bond})"));
    }
    let removed = blockers.removed.cells();
    if !removed.is_empty() {
        reasons.push(format!("the candidate {digit} is gone from {}", and(removed)));
    }
    Words {
        focus: Focus::House(house),
        pattern: format!(
            "{} needs {}. {}",
            capitalized(house),
            a(digit),
            capitalized(clauses(reasons))
        ),
        inference: ". That leaves one cell".to_owned(),
    }
}
