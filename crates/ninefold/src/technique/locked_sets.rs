//! The one search behind subsets and fish: some items that have only as many options as there
//! are items.
//!
//! Cells and their digits give naked subsets, digits and their places hidden ones, and lines and
//! the places of one digit give fish.

use super::Flow;

/// Visits each `size` items, of two or more options each, with `size` options between them that
/// some other item has too, so that there is something to remove. Items and options are bits, and
/// the sets of items come in ascending order of their masks.
#[inline]
pub(super) fn for_each(
    options: &[u16; 9],
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let eligible = (0..9).fold(0, |items, item| {
        items | u16::from((2..=size).contains(&count(options[item]))) << item
    });
    if count(eligible) < size {
        return Flow::Continue(());
    }
    let others = |items: u16| {
        (0..9)
            .fold(0, |others, item| others | if items >> item & 1 == 0 { options[item] } else { 0 })
    };
    let mut if_useful = |items, taken| {
        if others(items) & taken == 0 { Flow::Continue(()) } else { visit(items, taken) }
    };
    extend(options, (size, size), eligible, (0, 0), &mut if_useful)
}

fn extend(
    options: &[u16; 9],
    (size, missing): (usize, usize),
    eligible: u16,
    (items, taken): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    // The highest item is chosen first, and must leave enough below it.
    let mut rest = (1..missing).fold(eligible, |rest, _| rest & rest.wrapping_sub(1));
    while rest != 0 {
        let item = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        let chosen = (items | 1 << item, taken | options[item]);
        if missing == 1 && count(chosen.1) == size {
            visit(chosen.0, chosen.1)?;
        } else if missing > 1 && count(chosen.1) <= size {
            extend(options, (size, missing - 1), eligible & ((1 << item) - 1), chosen, visit)?;
        }
    }
    Flow::Continue(())
}

/// By table, since not every CPU has an instruction for it.
#[inline]
fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0usize);
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask & 0x1ff)].into()
}

/// For each option, the items that have it.
#[inline]
pub(super) fn transposed(options: &[u16; 9]) -> [u16; 9] {
    /// Each mask with its bits 14 places apart, so that nine of them can be interleaved.
    static SPREAD: [u128; 512] = {
        let (mut spread, mut mask) = ([0; 512], 1usize);
        while mask < 512 {
            spread[mask] = spread[mask >> 1] << 14 | (mask & 1) as u128;
            mask += 1;
        }
        spread
    };
    let fields =
        (0..9).fold(0, |fields, item| fields | SPREAD[usize::from(options[item] & 0x1ff)] << item);
    std::array::from_fn(|option| (fields >> (14 * option)) as u16 & 0x1ff)
}
