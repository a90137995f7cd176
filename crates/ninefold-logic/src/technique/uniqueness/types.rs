//! Reports the steps that a deadly pattern allows, by their usual numbered types.

use ninefold_base::{CandidateSet, CellSet, Digit, Geometry, House};

use super::escapes::{
    ConjugatePair, by_conjugate_pair, by_lone_cell, by_lone_digit, naked_subsets, seeing_all,
};
use crate::position::Position;
use crate::proof::{Deadly, ProofConstraint, Role};
use crate::technique::links::{cell_truths, minimal};
use crate::technique::words::Words;
use crate::technique::{Flow, Report, report_removal};

/// How a step uses the escapes.
#[derive(Clone, Copy)]
pub(super) enum Escape<G: Geometry> {
    /// They are all in one cell.
    LoneCell,
    /// They all have the same digit.
    LoneDigit,
    /// They make a naked subset with these other cells.
    Subset(CellSet<G>),
    /// Their two cells are the digit's only places in the house.
    ConjugatePair(House, Digit),
    /// In these two lines, the digit can only go in the corners of the rectangle.
    XWing([House; 2], Digit),
}

impl<G: Geometry> Escape<G> {
    /// The number by which players know this type of step.
    pub fn type_number(self) -> u8 {
        match self {
            Escape::LoneCell => 1,
            Escape::LoneDigit => 2,
            Escape::Subset(_) => 3,
            Escape::ConjugatePair(..) => 4,
            Escape::XWing(..) => 6,
        }
    }
}

/// Words a step for one kind of pattern.
pub(super) type Describe<G> = fn(&Deadly<G>, Escape<G>, &Position<G>) -> Words;

/// Reports the steps of one type that a pattern allows.
pub(super) type ReportType<G> = fn(&Deadly<G>, &Position<G>, Describe<G>, Report<G>) -> Flow;

/// The types that apply to any deadly pattern, the simplest first.
pub(super) fn usual<G: Geometry>() -> [ReportType<G>; 4] {
    [type_1, type_2, type_4, type_3]
}

/// Tries each type on all the patterns before it tries the next type.
pub(super) fn report_each<G: Geometry>(
    types: &[ReportType<G>],
    patterns: &[Deadly<G>],
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    for report_type in types {
        for deadly in patterns {
            report_type(deadly, position, describe, report)?;
        }
    }
    Flow::Continue(())
}

/// Only one cell can escape.
pub(super) fn type_1<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    report_removal(report, by_lone_cell(deadly, position), || {
        let proof = deadly.proof().and_cover(Role::Base, [], escaping_cells(deadly));
        (proof, describe(deadly, Escape::LoneCell, position))
    })
}

/// All escapes have one digit. This includes a rectangle's type 5, whose escapes lie on a diagonal.
pub(super) fn type_2<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let targets = by_lone_digit(deadly, position);
    report_removal(report, targets, || {
        let links = links(position, &deadly.escapes, &targets, None);
        let proof = deadly.proof().and_cover(Role::Base, [], links);
        (proof, describe(deadly, Escape::LoneDigit, position))
    })
}

/// The escapes act as one cell of a naked subset. Each subset must remove something new.
pub(super) fn type_3<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let escaping = deadly.escapes.cells();
    let extra = deadly.escapes.digits();
    if escaping.len() < 2 || extra.len() < 2 {
        return Flow::Continue(());
    }
    let largest_size = if G::SIDE > 9 { 4 } else { 7 };
    let mut removed = CandidateSet::EMPTY;
    for size in extra.len()..=largest_size {
        for house in position.houses_containing(escaping) {
            for (cells, digits) in naked_subsets(deadly, position, house, size) {
                let in_cells = position.all_candidates() & CandidateSet::product(cells, digits);
                let members = in_cells | deadly.escapes;
                let seeing: CandidateSet<G> =
                    digits.iter().map(|digit| seeing_all(&members, digit, position)).collect();
                let targets = seeing - CandidateSet::product(escaping, digits);
                if in_cells.digits() != digits || (targets - removed).is_empty() {
                    continue;
                }
                removed = removed | targets;
                report_removal(report, targets, || {
                    let links = links(position, &members, &targets, Some(house));
                    let proof = deadly.proof().and_cover(Role::Pivot, cell_truths(cells), links);
                    (proof, describe(deadly, Escape::Subset(cells), position))
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// The two cells that can escape are a conjugate pair for one of the pattern's digits.
pub(super) fn type_4<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let Some(ConjugatePair { house, digit, targets }) = by_conjugate_pair(deadly, position) else {
        return Flow::Continue(());
    };
    report_removal(report, targets, || {
        let pair = ProofConstraint::Digit(house, digit);
        let proof = deadly.proof().and_cover(Role::Base, [pair], escaping_cells(deadly));
        (proof, describe(deadly, Escape::ConjugatePair(house, digit), position))
    })
}

/// The links by which each escaping cell holds at most one digit.
pub(super) fn escaping_cells<G: Geometry>(
    deadly: &Deadly<G>,
) -> impl Iterator<Item = ProofConstraint> {
    deadly.escapes.cells().iter().map(ProofConstraint::Cell)
}

/// Links that join each target to all the members with its digit, with none to spare. If the members
/// are a subset in `subset_house`, the links join them to one another too.
fn links<G: Geometry>(
    position: &Position<G>,
    members: &CandidateSet<G>,
    targets: &CandidateSet<G>,
    subset_house: Option<House>,
) -> Vec<ProofConstraint> {
    let mut links = Vec::new();
    for digit in members.digits() {
        let member_cells = members.cells_of(digit);
        let mut others = targets.cells_of(digit);
        if subset_house.is_some() {
            others |= member_cells;
        }
        let mut pairs_in_houses = Vec::new();
        for member in member_cells {
            for other in others.without(member) {
                let pair = CellSet::from_iter([member, other]);
                if position.houses_containing(pair).next().is_some() {
                    pairs_in_houses.push(pair);
                } else {
                    links.extend(ProofConstraint::holding(position, digit, pair));
                }
            }
        }
        let houses = covering_houses(position, &pairs_in_houses, subset_house);
        links.extend(houses.into_iter().map(|house| ProofConstraint::Digit(house, digit)));
    }
    links
}

/// Houses such that each pair of cells lies in one of them, with none to spare. `preferred` is the
/// last to be dropped.
fn covering_houses<G: Geometry>(
    position: &Position<G>,
    pairs: &[CellSet<G>],
    preferred: Option<House>,
) -> Vec<House> {
    let others = position.houses().filter(|&house| Some(house) != preferred);
    minimal(others.chain(preferred).collect(), |houses| {
        pairs.iter().all(|pair| houses.iter().any(|&house| pair.is_subset(position.cells(house))))
    })
}
