//! The one search behind subsets and fish: some items that have only as many options as there
//! are items.
//!
//! Cells and their digits give naked subsets, digits and their places hidden ones, and lines and
//! the places of one digit give fish.

use ninefold_base::Geometry;

use super::Flow;

/// Visits each `size` items, of two or more options each, with `size` options between them that
/// some other item has too, so that there is something to remove. Items and options are bits, and
/// the sets of items come in ascending order of their masks.
#[inline]
pub(super) fn for_each<G: Geometry>(
    options: &G::PerDigit<u32>,
    size: usize,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    let eligible = (0..G::SIDE).fold(0, |items, item| {
        items | u32::from((2..=size).contains(&count::<G>(options[item]))) << item
    });
    if count::<G>(eligible) < size {
        return Flow::Continue(());
    }
    let others = |items: u32| {
        (0..G::SIDE)
            .fold(0, |others, item| others | if items >> item & 1 == 0 { options[item] } else { 0 })
    };
    let mut if_useful = |items, taken| {
        if others(items) & taken == 0 { Flow::Continue(()) } else { visit(items, taken) }
    };
    extend::<G>(options, (size, size), eligible, (0, 0), &mut if_useful)
}

fn extend<G: Geometry>(
    options: &G::PerDigit<u32>,
    (size, missing): (usize, usize),
    eligible: u32,
    (items, taken): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    // The highest item is chosen first, and must leave enough below it.
    let mut rest = (1..missing).fold(eligible, |rest, _| rest & rest.wrapping_sub(1));
    while rest != 0 {
        let item = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        let chosen = (items | 1 << item, taken | options[item]);
        if missing == 1 && count::<G>(chosen.1) == size {
            visit(chosen.0, chosen.1)?;
        } else if missing > 1 && count::<G>(chosen.1) <= size {
            extend::<G>(options, (size, missing - 1), eligible & ((1 << item) - 1), chosen, visit)?;
        }
    }
    Flow::Continue(())
}

/// By table, since not every CPU has an instruction for it.
#[inline]
fn count<G: Geometry>(mask: u32) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0usize);
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    if G::SIDE == 9 { COUNTS[mask as usize & 0x1ff].into() } else { mask.count_ones() as usize }
}

/// For each option, the items that have it.
#[inline]
pub(super) fn transposed<G: Geometry>(options: &G::PerDigit<u32>) -> G::PerDigit<u32> {
    /// Each mask with its bits 14 places apart, so that nine of them can be interleaved.
    static SPREAD: [u128; 512] = {
        let (mut spread, mut mask) = ([0; 512], 1usize);
        while mask < 512 {
            spread[mask] = spread[mask >> 1] << 14 | (mask & 1) as u128;
            mask += 1;
        }
        spread
    };
    if G::SIDE > 9 {
        return G::per_digit(|option| {
            (0..G::SIDE).fold(0, |items, item| items | (options[item] >> option & 1) << item)
        });
    }
    let fields =
        (0..9).fold(0, |fields, item| fields | SPREAD[options[item] as usize & 0x1ff] << item);
    G::per_digit(|option| (fields >> (14 * option)) as u32 & 0x1ff)
}
