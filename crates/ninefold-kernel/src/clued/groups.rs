//! Cells whose digits differ: singles, the sets that a cage may hold, and locked candidates.

use super::lanes::Lanes;
use super::problem::{Crossing, Group, Pointing};

/// Applies naked and hidden singles, and updates the digits that the group is known to hold.
/// Returns the condition that the group can still be filled.
#[inline(always)]
pub(super) fn narrow<L: Lanes>(group: &Group, size: usize, cells: &mut [L], required: &mut L) -> L {
    // These are the digits with a place, with two places, that fill a cell, and that fill two.
    let mut once = L::zero();
    let mut twice = L::zero();
    let mut placed = L::zero();
    let mut repeated = L::zero();

    for &cell in &group.cells {
        let digits = cells[usize::from(cell)];
        let single = digits.if_single();
        repeated = repeated | (placed & single);
        placed = placed | single;
        twice = twice | (once & digits);
        once = once | digits;
    }
    let mut needed = *required | placed;
    let mut possible = once;
    if group.cells.len() == size {
        needed = L::all((1 << size) - 1);
    } else if !group.sets.is_empty() {
        (needed, possible) = fitting_sets(group, cells, needed, once);
    }
    *required = needed;
    let hidden = needed.without(twice);
    let free = possible.without(placed);
    let mut is_empty = L::zero();
    for &cell in &group.cells {
        let digits = &mut cells[usize::from(cell)];
        let only_here = *digits & hidden;
        *digits = only_here | digits.if_single() | (*digits & free & only_here.is_zero());
        is_empty = is_empty | digits.is_zero();
    }
    (repeated | needed.without(once) | is_empty).is_zero()
}

/// Finds the group's sets that still fit its cells. Returns the digits that all of those have, and
/// the digits that any has. If no set fits, the first is every digit, which no group can hold.
#[inline(always)]
fn fitting_sets<L: Lanes>(group: &Group, cells: &[L], needed: L, offered: L) -> (L, L) {
    let mut in_all = L::ones();
    let mut in_any = L::zero();
    for set in group.sets.iter().map(|&set| L::all(set)) {
        let mut is_unfit = (set.without(offered) | needed.without(set)).is_zero().not();
        for &cell in &group.cells {
            is_unfit = is_unfit | (cells[usize::from(cell)] & set).is_zero();
        }
        in_all = in_all & (set | is_unfit);
        in_any = in_any | set.without(is_unfit);
    }
    (in_all, in_any)
}

/// Locks the digits that either group needs in the cells that the two share.
#[inline(always)]
pub(super) fn cross<L: Lanes>(crossing: &Crossing, cells: &mut [L], required: &mut [L]) {
    let mut locked = L::zero();
    for (&group, rest) in crossing.groups.iter().zip(&crossing.rests) {
        let mut only_shared = required[group];
        for &cell in rest {
            only_shared = only_shared.without(cells[usize::from(cell)]);
        }
        locked = locked | only_shared;
    }
    for (&group, rest) in crossing.groups.iter().zip(&crossing.rests) {
        required[group] = required[group] | locked;
        for &cell in rest {
            cells[usize::from(cell)] = cells[usize::from(cell)].without(locked);
        }
    }
}

/// Removes from the targets each digit that the group needs in the cells that they see.
#[inline(always)]
pub(super) fn point<L: Lanes>(pointing: &Pointing, cells: &mut [L], required: &[L]) {
    let mut only_seen = required[pointing.group];
    for &cell in &pointing.unseen {
        only_seen = only_seen.without(cells[usize::from(cell)]);
    }
    for &cell in &pointing.targets {
        cells[usize::from(cell)] = cells[usize::from(cell)].without(only_seen);
    }
}

/// Finds the conjugates of each cell: its candidates that have just one other place in some house.
#[inline(always)]
pub(super) fn find_conjugates<L: Lanes>(houses: &[Group], cells: &[L], conjugates: &mut [L]) {
    conjugates.fill(L::zero());
    for house in houses {
        let mut once = L::zero();
        let mut twice = L::zero();
        let mut more = L::zero();

        for &cell in &house.cells {
            let digits = cells[usize::from(cell)];
            more = more | (twice & digits);
            twice = twice | (once & digits);
            once = once | digits;
        }
        for &cell in &house.cells {
            conjugates[usize::from(cell)] = conjugates[usize::from(cell)] | twice.without(more);
        }
    }
    for (conjugates, &digits) in conjugates.iter_mut().zip(cells) {
        *conjugates = *conjugates & digits;
    }
}
