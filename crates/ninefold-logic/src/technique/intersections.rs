//! Pointing and claiming. If a digit's places in one house, the *base*, all lie where it crosses
//! another, the *cover*, then the digit can go nowhere else in the cover.

use ninefold_base::classic::ClassicCell;
use ninefold_base::{CandidateSet, CellSet, Classic, Digit, Geometry, House, HouseKind};

use super::words::{Focus, Words};
use super::{Descriptor, Figure, Flow, Report, finder, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static POINTING: Descriptor = Descriptor {
    id: "pointing",
    aliases: &[],
    name: "Pointing",
    group: "intersections",
    summary: "If all of a digit's places in a box lie in one row or column, it cannot go anywhere else in that row or column.",
    find: finder!(|position, report| {
        find(position, position.block_kind(), HouseKind::Column, report)?;
        find(position, position.block_kind(), HouseKind::Row, report)
    }),
    figure: Figure::Houses,
    example: ":::8+125+6.+4+9..+3....16+89+6..1.+2.5+72+8+6..31+9+64+31..7+5+2+1+5+9.3.84+63+8.97..+2..9...1....7.4..+98.:734 573 673 284 593 296 596",
    near_miss: ":::8+125+6.+4+9..+3....16+89+6..1.+2.5+72+8+6..31+9+64+31..7+5+2+1+5+9.3.84+63+8.97..+2..9...1....7.4..+98.:734 573 673 593 296 596",
};

pub(super) static CLAIMING: Descriptor = Descriptor {
    id: "claiming",
    name: "Claiming",
    summary: "If all of a digit's places in a row or column lie in one box, it cannot go anywhere else in that box.",
    find: finder!(|position, report| {
        find(position, HouseKind::Column, position.block_kind(), report)?;
        find(position, HouseKind::Row, position.block_kind(), report)
    }),
    example: ":::.....6+785...59+7....+57..3.+9...+5.7+2..+83+26+9.8.+7.+7+846..9.22+4...98.7...72..4.5+7...+4..9:322 323 831 144 147 148 687 689 893",
    near_miss: ":::.....6+785...59+7....+57..3.+9...+5.7+2..+83+26+9.8.+7.+7+846..9.22+4...98.7...72..4.5+7...+4..9:322 323 831 144 147 148 687 893",
    ..POINTING
};

/// Visits each base, cover and digit that removes something. They go by base. In a classic puzzle they
/// then go by cover, and then by digit.
#[inline]
pub fn for_each<G: Geometry>(
    position: &Position<G>,
    base_kind: HouseKind,
    cover_kind: HouseKind,
    mut visit: impl FnMut(House, House, Digit) -> Flow,
) -> Flow {
    if !G::IS_CLASSIC {
        return for_each_in_any_shape(position, base_kind, cover_kind, visit);
    }
    // A triad is the three cells where a line crosses a box, and one of its cells stands for it.
    let triads: [CellSet<G>; 9] = std::array::from_fn(|digit| {
        let places = position.places(Digit::from_index(digit)).convert::<Classic>();
        places.locked_triads(base_kind, cover_kind).convert()
    });
    let of_any_digit: CellSet<G> = triads.into_iter().collect();
    if of_any_digit.is_empty() {
        return Flow::Continue(());
    }
    for base in position.houses_of(base_kind) {
        for triad in of_any_digit & position.cells(base) {
            for digit in position.digits().filter(|digit| triads[digit.index()].contains(triad)) {
                visit(base, ClassicCell::house(triad, cover_kind), digit)?;
            }
        }
    }
    Flow::Continue(())
}

/// `for_each` for any other grid, where the bit tricks of the classic one do not apply.
fn for_each_in_any_shape<G: Geometry>(
    position: &Position<G>,
    base_kind: HouseKind,
    cover_kind: HouseKind,
    mut visit: impl FnMut(House, House, Digit) -> Flow,
) -> Flow {
    for base in position.houses_of(base_kind) {
        for digit in position.digits() {
            let places = position.places_in(base, digit);
            let cover = position.houses_containing(places).find(|house| house.kind() == cover_kind);
            if let Some(cover) = cover
                && places.len() > 1
                && position.places_in(cover, digit) != places
            {
                visit(base, cover, digit)?;
            }
        }
    }
    Flow::Continue(())
}

/// The digit's candidates in the cover, outside the base.
pub fn targets<G: Geometry>(
    position: &Position<G>,
    base: House,
    cover: House,
    digit: Digit,
) -> CandidateSet<G> {
    CandidateSet::of_digit(digit, position.places_in(cover, digit) - position.cells(base))
}

fn find<G: Geometry>(
    position: &Position<G>,
    base_kind: HouseKind,
    cover_kind: HouseKind,
    report: Report<G>,
) -> Flow {
    for_each(position, base_kind, cover_kind, |base, cover, digit| {
        let of_digit = |house: House| [ProofConstraint::Digit(house, digit)];
        report_removal(report, targets(position, base, cover, digit), || {
            (Proof::cover(of_digit(base), of_digit(cover)), describe(base, cover, digit))
        })
    })
}

/// The words for a digit whose places in `base` all lie in `cover`.
pub(super) fn describe(base: House, cover: House, digit: Digit) -> Words {
    Words {
        focus: Focus::House(base),
        pattern: format!("In {base}, {digit} can only go in {cover}"),
        inference: format!(", so no other cell of {cover} is {digit}"),
    }
}
