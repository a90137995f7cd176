//! Unique, hidden and avoidable rectangles: two digits in four cells of two boxes.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Geometry, HouseKind};

use super::describe;
use super::escapes::{self, Describe, Escape, escaping_cells, type_1, type_2, type_3, type_4};
use crate::position::Position;
use crate::proof::{Constraint, Deadly, Role};
use crate::technique::{Flow, Report, report_removal};

pub(super) fn find_unique<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let rectangles = rectangles(position, |filled| filled.is_empty());
    escapes::apply(
        &[type_1, type_2, type_4, type_3, type_6],
        &rectangles,
        position,
        describe::rectangle,
        report,
    )
}

pub(super) fn find_hidden<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let rectangles = rectangles(position, |filled| filled.is_empty());
    rectangles.iter().try_for_each(|rectangle| hidden(rectangle, position, report))
}

pub(super) fn find_avoidable<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let rectangles = rectangles(position, |filled| !filled.is_empty());
    escapes::apply(&[type_1, type_2], &rectangles, position, describe::rectangle, report)
}

/// The two diagonals of each rectangle that lies in two boxes and has its corners in `cells`.
fn diagonals<G: Geometry>(
    position: &Position<G>,
    cells: CellSet<G>,
) -> impl Iterator<Item = [[Cell; 2]; 2]> {
    cells.iter().flat_map(move |first| {
        let later = move |kind| {
            (cells & position.cells(position.line(first, kind)))
                .iter()
                .filter(move |&other| other > first)
        };
        let sides = later(HouseKind::Row)
            .flat_map(move |right| later(HouseKind::Column).map(move |below| [right, below]));
        sides.filter_map(move |[right, below]| {
            let last = Cell::at(below.row_index(), right.column_index());
            let [is_narrow, is_low] =
                [right, below].map(|end| position.block(end) == position.block(first));
            let is_in_two_blocks = is_narrow != is_low || position.block(first).is_none();
            let can_alternate =
                || G::IS_CLASSIC || !(position.sees(first, last) || position.sees(right, below));
            (is_in_two_blocks && cells.contains(last) && can_alternate())
                .then_some([[first, last], [right, below]])
        })
    })
}

/// The rectangles that could still be filled with one digit on each diagonal, and that have a
/// corner with no other choice. `is_wanted` is asked about their filled corners.
fn rectangles<G: Geometry>(
    position: &Position<G>,
    is_wanted: fn(CellSet<G>) -> bool,
) -> Vec<Deadly<G>> {
    let choices = |cell| position.digit(cell).map_or(position.candidates(cell), DigitSet::of);
    let mut rectangles = Vec::new();
    for diagonals in diagonals(position, position.original_candidates().cells()) {
        let corners: CellSet<G> = diagonals.into_iter().flatten().collect();
        if !is_wanted(corners - position.empty_cells()) {
            continue;
        }
        let [falling, rising] = diagonals.map(|[a, b]| choices(a) & choices(b));
        for a in falling {
            for b in rising.without(a) {
                let digits = DigitSet::from_iter([a, b]);
                let is_repeat = a > b && digits.is_subset(falling & rising);
                if !is_repeat && corners.iter().any(|cell| choices(cell).is_subset(digits)) {
                    rectangles.push(Deadly::new(CandidateSet::product(corners, digits), position));
                }
            }
        }
    }
    rectangles.retain(|rectangle| rectangle.is_confirmed(position));
    rectangles
}

/// Whether a side's two corners are the only places for its digit in its line.
fn is_conjugate<G: Geometry>(
    side: Constraint,
    rectangle: &Deadly<G>,
    position: &Position<G>,
) -> bool {
    side.candidates(position).cells() == rectangle.pattern.cells() & side.cells(position)
}

/// Only one diagonal can escape, and an X-wing would put a digit in both its ends or in neither.
fn type_6<G: Geometry>(
    rectangle: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let diagonal = rectangle.escapes.cells();
    let [start, end] = Vec::from_iter(diagonal)[..] else { return Flow::Continue(()) };
    if position.peers(start).contains(end) {
        return Flow::Continue(());
    }
    for digit in rectangle.pattern.digits() {
        let sides = |kind| {
            diagonal.iter().map(move |end| Constraint::Digit(position.line(end, kind), digit))
        };
        let wing = [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]]
            .into_iter()
            .find(|&[base, _]| sides(base).all(|side| is_conjugate(side, rectangle, position)));
        let Some([base, cover]) = wing else { continue };
        report_removal(report, CandidateSet::of_digit(digit, diagonal), || {
            let links = sides(cover).chain(escaping_cells(rectangle));
            let escape =
                Escape::XWing([position.line(start, base), position.line(end, base)], digit);
            (
                rectangle.proof().and_cover(Role::Base, sides(base), links),
                describe(rectangle, escape, position),
            )
        })?;
    }
    Flow::Continue(())
}

/// One digit in a corner would force the other into both its neighbours, and the opposite corner
/// cannot escape.
fn hidden<G: Geometry>(rectangle: &Deadly<G>, position: &Position<G>, report: Report<G>) -> Flow {
    let (corners, digits) = (rectangle.pattern.cells(), rectangle.pattern.digits());
    let escaping = rectangle.escapes.cells();
    for corner in
        corners.iter().filter(|&corner| escaping.without(corner).is_subset(position.peers(corner)))
    {
        for digit in digits.iter().filter(|_| escaping.len() > 1) {
            let sides = [HouseKind::Row, HouseKind::Column]
                .map(|kind| Constraint::Digit(position.line(corner, kind), digit));
            if !sides.iter().all(|&side| is_conjugate(side, rectangle, position)) {
                continue;
            }
            let other = digits.without(digit) & position.candidates(corner);
            let target = other.iter().map(|other| Candidate::new(corner, other)).collect();
            report_removal(report, target, || {
                let cells = (escaping | CellSet::of(corner)).iter().map(Constraint::Cell);
                (
                    rectangle.proof().and_cover(Role::Base, sides, cells),
                    describe::hidden_rectangle(rectangle, corner, digit, position),
                )
            })?;
        }
    }
    Flow::Continue(())
}
