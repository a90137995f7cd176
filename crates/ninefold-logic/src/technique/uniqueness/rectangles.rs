//! Unique, hidden and avoidable rectangles: two digits in four cells of two boxes.

use ninefold_base::HouseKind::{Column, Row};
use ninefold_base::{CandidateSet, Cell, CellSet, DigitSet, Geometry};

use super::describe;
use super::types::{self, Describe, Escape, escaping_cells, type_1, type_2, type_3, type_4};
use crate::position::Position;
use crate::proof::{Deadly, ProofConstraint, Role};
use crate::technique::{Flow, Report, report_removal};

pub(super) fn find_unique<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let rectangles = rectangles(position, Corners::AllEmpty);
    let types = [type_1, type_2, type_4, type_3, type_6];
    types::report_each(&types, &rectangles, position, describe::rectangle, report)
}

pub(super) fn find_hidden<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    for rectangle in rectangles(position, Corners::AllEmpty) {
        report_hidden(&rectangle, position, report)?;
    }
    Flow::Continue(())
}

pub(super) fn find_avoidable<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let rectangles = rectangles(position, Corners::SomeFilled);
    types::report_each(&[type_1, type_2], &rectangles, position, describe::rectangle, report)
}

/// The corners that a technique's rectangles have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Corners {
    AllEmpty,
    SomeFilled,
}

/// The rectangles that could still be filled with one digit on each diagonal, and that have a
/// corner with no other choice.
fn rectangles<G: Geometry>(position: &Position<G>, wanted: Corners) -> Vec<Deadly<G>> {
    let choices = |cell| position.digit(cell).map_or(position.candidates(cell), DigitSet::of);
    let mut rectangles = Vec::new();
    for_each_rectangle(position, position.original_candidates().cells(), |diagonals| {
        let corners: CellSet<G> = diagonals.into_iter().flatten().collect();
        if corners.is_subset(position.empty_cells()) != (wanted == Corners::AllEmpty) {
            return;
        }
        let [on_falling, on_rising] = diagonals.map(|[start, end]| choices(start) & choices(end));
        for first in on_falling {
            for second in on_rising.without(first) {
                let digits = DigitSet::from_iter([first, second]);
                // Digits that fit both ways round have come up already in ascending order.
                let is_repeat = first > second && digits.is_subset(on_falling & on_rising);
                if !is_repeat && corners.iter().any(|cell| choices(cell).is_subset(digits)) {
                    rectangles.push(Deadly::new(CandidateSet::product(corners, digits), position));
                }
            }
        }
    });
    rectangles.retain(|rectangle| rectangle.is_confirmed(position));
    rectangles
}

/// Visits the falling and the rising diagonal of each rectangle that lies in two boxes, and has its
/// corners in `cells`.
fn for_each_rectangle<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
    mut visit: impl FnMut([[Cell; 2]; 2]),
) {
    let mut later = cells;
    for top_left in cells {
        later.remove(top_left);
        let block = position.block(top_left);
        for top_right in later & position.cells(position.line(top_left, Row)) {
            for bottom_left in later & position.cells(position.line(top_left, Column)) {
                let bottom_right = Cell::at(bottom_left.row_index(), top_right.column_index());
                let is_top_in_block = position.block(top_right) == block;
                let is_left_in_block = position.block(bottom_left) == block;
                let is_in_two_blocks = is_top_in_block != is_left_in_block || block.is_none();
                if !is_in_two_blocks || !cells.contains(bottom_right) {
                    continue;
                }
                // The ends of a diagonal must be able to hold the same digit.
                if G::IS_CLASSIC
                    || !(position.sees(top_left, bottom_right)
                        || position.sees(top_right, bottom_left))
                {
                    visit([[top_left, bottom_right], [top_right, bottom_left]]);
                }
            }
        }
    }
}

/// Whether the two corners of a side are the only places for its digit in its line.
fn is_conjugate<G: Geometry>(
    side: ProofConstraint,
    rectangle: &Deadly<G>,
    position: &Position<G>,
) -> bool {
    side.candidates(position).cells() == rectangle.pattern.cells() & side.cells(position)
}

/// Only the two ends of one diagonal can escape, and an X-wing would put a digit in both of them or
/// in neither.
fn type_6<G: Geometry>(
    rectangle: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let diagonal = rectangle.escapes.cells();
    let [start, end] = Vec::from_iter(diagonal)[..] else { return Flow::Continue(()) };
    if position.sees(start, end) {
        return Flow::Continue(());
    }
    for digit in rectangle.pattern.digits() {
        let lines = |kind| [position.line(start, kind), position.line(end, kind)];
        let sides = |kind| lines(kind).map(|line| ProofConstraint::Digit(line, digit));
        let is_base =
            |kind| sides(kind).iter().all(|&side| is_conjugate(side, rectangle, position));
        let Some(base) = [Row, Column].into_iter().find(|&kind| is_base(kind)) else { continue };
        let cover = if base == Row { Column } else { Row };
        report_removal(report, CandidateSet::of_digit(digit, diagonal), || {
            let links = sides(cover).into_iter().chain(escaping_cells(rectangle));
            let proof = rectangle.proof().and_cover(Role::Base, sides(base), links);
            (proof, describe(rectangle, Escape::XWing(lines(base), digit), position))
        })?;
    }
    Flow::Continue(())
}

/// Reports each corner in which one digit would force the other into both neighbouring corners, while
/// the opposite corner cannot escape.
fn report_hidden<G: Geometry>(
    rectangle: &Deadly<G>,
    position: &Position<G>,
    report: Report<G>,
) -> Flow {
    let digits = rectangle.pattern.digits();
    let escaping = rectangle.escapes.cells();
    if escaping.len() < 2 {
        return Flow::Continue(());
    }
    for corner in rectangle.pattern.cells() {
        let can_opposite_escape = !escaping.without(corner).is_subset(position.peers(corner));
        if can_opposite_escape {
            continue;
        }
        for digit in digits {
            let sides = [Row, Column]
                .map(|kind| ProofConstraint::Digit(position.line(corner, kind), digit));
            if !sides.iter().all(|&side| is_conjugate(side, rectangle, position)) {
                continue;
            }
            let other_digit = digits.without(digit) & position.candidates(corner);
            let target = CandidateSet::product(CellSet::of(corner), other_digit);
            report_removal(report, target, || {
                let cells = (escaping | CellSet::of(corner)).iter().map(ProofConstraint::Cell);
                let proof = rectangle.proof().and_cover(Role::Base, sides, cells);
                (proof, describe::hidden_rectangle(rectangle, corner, digit, position))
            })?;
        }
    }
    Flow::Continue(())
}
