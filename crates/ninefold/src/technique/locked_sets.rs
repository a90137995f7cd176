//! The one search behind subsets and fish: some items that have only as many options as there
//! are items.
//!
//! Cells and their digits give naked subsets, digits and their places hidden ones, and lines and
//! the places of one digit give fish.

use super::Flow;

/// Visits each `size` items, of two or more options each, with `size` options between them. Items
/// and options are bits, and the sets of items come in ascending order of their masks.
pub(super) fn for_each(
    options: &[u16; 9],
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |item: &usize| (2..=size).contains(&(options[*item].count_ones() as usize));
    let eligible = (0..9).filter(fits).fold(0, |items, item| items | 1 << item);
    extend(options, size, eligible, (0, 0), visit)
}

fn extend(
    options: &[u16; 9],
    size: usize,
    eligible: u16,
    (items, taken): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let missing = size - items.count_ones() as usize;
    if missing == 0 {
        return if taken.count_ones() as usize == size {
            visit(items, taken)
        } else {
            Flow::Continue(())
        };
    }
    let mut rest = if eligible.count_ones() as usize >= missing { eligible } else { 0 };
    while rest != 0 {
        let item = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        let taken = taken | options[item];
        if taken.count_ones() as usize <= size {
            extend(options, size, eligible & ((1 << item) - 1), (items | 1 << item, taken), visit)?;
        }
    }
    Flow::Continue(())
}

/// For each option, the items that have it.
pub(super) fn transposed(options: &[u16; 9]) -> [u16; 9] {
    std::array::from_fn(|option| {
        (0..9).fold(0, |items, item| items | (options[item] >> option & 1) << item)
    })
}
