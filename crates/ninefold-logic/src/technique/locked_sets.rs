//! The one search behind subsets and fish: some items that have only as many options as there
//! are items.
//!
//! Cells and their digits give naked subsets, digits and their places hidden ones, and lines and
//! the places of one digit give fish.

use ninefold_base::Geometry;

use super::Flow;

/// Visits each locked set that removes something: `size` items with `size` options between them, of
/// which some other item has one too. Each of its items must have at least two options.
///
/// `options` has the mask of each item's options. `visit` gets the mask of the set's items and that of
/// their options, in ascending order of the first.
#[inline]
pub(super) fn for_each<G: Geometry>(
    options: &G::PerDigit<u32>,
    size: usize,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    let mut eligible = 0;
    for item in 0..G::SIDE {
        let is_eligible = (2..=size).contains(&count::<G>(options[item]));
        eligible |= u32::from(is_eligible) << item;
    }
    if count::<G>(eligible) < size {
        return Flow::Continue(());
    }
    let mut visit_if_useful = |chosen: Chosen| {
        let mut other_options = 0;
        for item in 0..G::SIDE {
            let is_chosen = (chosen.items >> item) & 1 == 1;
            other_options |= if is_chosen { 0 } else { options[item] };
        }
        if other_options & chosen.options == 0 {
            return Flow::Continue(());
        }
        visit(chosen.items, chosen.options)
    };
    let nothing = Chosen { items: 0, options: 0 };
    extend::<G>(options, size, size, eligible, nothing, &mut visit_if_useful)
}

/// Some items, and all their options.
#[derive(Clone, Copy)]
struct Chosen {
    items: u32,
    options: u32,
}

/// Adds `missing` more of the `eligible` items, in each way that ends with `size` options.
fn extend<G: Geometry>(
    options: &G::PerDigit<u32>,
    size: usize,
    missing: usize,
    eligible: u32,
    chosen: Chosen,
    visit: &mut impl FnMut(Chosen) -> Flow,
) -> Flow {
    // The highest item is chosen first, so it cannot be one of the lowest `missing - 1`.
    let mut untried = eligible;
    for _ in 1..missing {
        untried &= untried.wrapping_sub(1);
    }
    while untried != 0 {
        let item = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        let larger =
            Chosen { items: chosen.items | (1 << item), options: chosen.options | options[item] };
        let option_count = count::<G>(larger.options);
        if missing == 1 && option_count == size {
            visit(larger)?;
        } else if missing > 1 && option_count <= size {
            let lower_items = eligible & ((1 << item) - 1);
            extend::<G>(options, size, missing - 1, lower_items, larger, visit)?;
        }
    }
    Flow::Continue(())
}

/// The nine bits that a mask has up to 9x9.
const NINE_BITS: usize = 0x1ff;

/// The number of bits in a mask. Up to 9x9 it comes from a table, since not every CPU has an
/// instruction for it.
#[inline]
fn count<G: Geometry>(mask: u32) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0usize;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    if G::SIDE == 9 { COUNTS[mask as usize & NINE_BITS].into() } else { mask.count_ones() as usize }
}

/// For each option, the mask of the items that have it.
#[inline]
pub(super) fn transposed<G: Geometry>(options: &G::PerDigit<u32>) -> G::PerDigit<u32> {
    /// Nine fields of this many bits fit in a `u128`.
    const FIELD_WIDTH: usize = 14;
    /// Each mask with its bits moved apart, each to the start of a field of its own.
    static SPREAD: [u128; 512] = {
        let mut spread = [0; 512];
        let mut mask = 1usize;
        while mask < 512 {
            spread[mask] = (spread[mask >> 1] << FIELD_WIDTH) | (mask & 1) as u128;
            mask += 1;
        }
        spread
    };
    if G::SIDE > 9 {
        return G::per_digit(|option| {
            let mut items = 0;
            for item in 0..G::SIDE {
                items |= ((options[item] >> option) & 1) << item;
            }
            items
        });
    }
    // Each option has a field, and each item sets its own bit in the fields of its options.
    let mut fields = 0;
    for item in 0..9 {
        fields |= SPREAD[options[item] as usize & NINE_BITS] << item;
    }
    G::per_digit(|option| (fields >> (FIELD_WIDTH * option)) as u32 & NINE_BITS as u32)
}
