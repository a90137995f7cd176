//! X-wing, swordfish and jellyfish: some rows in which a digit lies in as many columns, or the
//! other way round.

use ninefold_base::{CandidateSet, CellSet, Digit, Geometry, House, HouseKind};

use super::words::{self, Focus, Words};
use super::{Descriptor, Figure, Flow, Report, finder, locked_sets, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static X_WING: Descriptor = Descriptor {
    id: "x-wing",
    aliases: &[],
    name: "X-wing",
    group: "fish",
    summary: "If in two rows a digit can only go in the same two columns, it cannot go anywhere else in those columns. Rows and columns may swap roles.",
    find: finder!(|position, report| find(position, 2, report)),
    figure: Figure::Houses,
    example: ":::.6+8..+2.+3+7..73+6+8.+1+9..+3.7.2+68+73+1.8.6+24+6+5+9+214+78+3+4+82+6+3+7+95+1.+76+8.+31+4+5+815+7+4639+2+3.4..1+8+7+6:514 914 534 934",
    near_miss: ":::.6+8..+2.+3+7..73+6+8.+1+9..+3.7.2+68+73+1.8.6+24+6+5+9+214+78+3+4+82+6+3+7+95+1.+76+8.+31+4+5+815+7+4639+2+3.4..1+8+7+6:514 534 934",
};

pub(super) static SWORDFISH: Descriptor = Descriptor {
    id: "swordfish",
    name: "Swordfish",
    summary: "If in three rows a digit can only go within the same three columns, it cannot go anywhere else in those columns. Rows and columns may swap roles.",
    find: finder!(|position, report| find(position, 3, report)),
    example: ":::......1...89..6.2...7.....8..1..25.6+6524......9.+6+51...4.3.7.6+8....1+6+4...+9.+6+283..5:212 314 514 315 915 516 916 318 418 718 918 319 419 321 325 331 531 132 232 332 335 435 935 338 438 938 742 344 944 956 979 281 781",
    near_miss: ":::......1...89..6.2...7.....8..1..25.6+6524......9.+6+51...4.3.7.6+8....1+6+4...+9.+6+283..5:212 314 514 315 915 516 916 318 418 718 918 319 419 321 325 331 531 132 232 332 335 935 338 438 938 742 344 944 956 979 281 781",
    ..X_WING
};

pub(super) static JELLYFISH: Descriptor = Descriptor {
    id: "jellyfish",
    name: "Jellyfish",
    summary: "If in four rows a digit can only go within the same four columns, it cannot go anywhere else in those columns. Rows and columns may swap roles.",
    find: finder!(|position, report| find(position, 4, report)),
    example: ":::1+87+6..49...+2.+79+6+8.5+96.+8+427...5+2..+8.621+38+4+67+5+9..+8....4+2+8.+17.5+96+4+75+49+6...8..+9418+5.+7:324 329 346 164 366",
    near_miss: ":::1+87+6..49...+2.+79+6+8.5+96.+8+427...5+2..+8.621+38+4+67+5+9..+8....4+2+8.+17.5+96+4+75+49+6...8..+9418+5.+7:329 346 164 366",
    ..X_WING
};

/// Some *base* lines whose places for a digit lie in as many *cover* lines. Both are masks of the
/// lines' indexes.
pub struct Fish<G: Geometry> {
    /// Whether the bases are rows or columns.
    pub base_kind: HouseKind,
    /// A bit for each base line.
    pub bases: u32,
    cover_kind: HouseKind,
    covers: u32,
    /// The digit's places in the covers, outside the bases.
    pub targets: CellSet<G>,
}

/// Visits the fish of one digit that remove something.
pub fn for_each<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    size: usize,
    visit: &mut impl FnMut(Fish<G>) -> Flow,
) -> Flow {
    let places = position.places(digit);
    let by_row = G::per_digit(|row| places.columns_in_row(row));
    let sides = [
        (HouseKind::Row, HouseKind::Column, by_row),
        (HouseKind::Column, HouseKind::Row, locked_sets::transposed::<G>(&by_row)),
    ];
    for (base_kind, cover_kind, options) in sides {
        locked_sets::for_each::<G>(&options, size, &mut |bases, covers| {
            let cells = |kind, mask| -> CellSet<G> {
                lines(position, kind, mask).map(|line| position.cells(line)).collect()
            };
            let targets = (places & cells(cover_kind, covers)) - cells(base_kind, bases);
            visit(Fish { base_kind, bases, cover_kind, covers, targets })
        })?;
    }
    Flow::Continue(())
}

fn find<G: Geometry>(position: &Position<G>, size: usize, report: Report<G>) -> Flow {
    for digit in position.digits() {
        for_each(position, digit, size, &mut |fish| {
            report_removal(report, CandidateSet::of_digit(digit, fish.targets), || {
                (proof(position, &fish, digit), describe(position, &fish, digit))
            })
        })?;
    }
    Flow::Continue(())
}

fn proof<G: Geometry>(position: &Position<G>, fish: &Fish<G>, digit: Digit) -> Proof {
    let of_digit = |line| ProofConstraint::Digit(line, digit);
    let bases = lines(position, fish.base_kind, fish.bases);
    let covers = lines(position, fish.cover_kind, fish.covers);
    Proof::cover(bases.map(of_digit), covers.map(of_digit))
}

/// The lines of a kind whose indexes are in the mask.
fn lines<G: Geometry>(
    position: &Position<G>,
    kind: HouseKind,
    mask: u32,
) -> impl Iterator<Item = House> + Clone {
    position.houses_of(kind).filter(move |line| (mask >> line.index()) & 1 == 1)
}

fn describe<G: Geometry>(position: &Position<G>, fish: &Fish<G>, digit: Digit) -> Words {
    let bases = words::houses(lines(position, fish.base_kind, fish.bases));
    let covers = words::houses(lines(position, fish.cover_kind, fish.covers));
    let count = words::number(fish.bases.count_ones() as usize);
    let base_kind = fish.base_kind.plural();
    let cover_kind = fish.cover_kind.plural();
    Words {
        focus: Focus::digit(digit),
        pattern: format!("In {bases}, the digit {digit} can only go in {covers}"),
        inference: format!(
            ". These {count} {base_kind} need {count} {digit}s, one in each of those {cover_kind}, so no other cell of those {cover_kind} is {digit}"
        ),
    }
}
