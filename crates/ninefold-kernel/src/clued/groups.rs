//! Cells whose digits differ: singles, the sets that a cage may hold, and locked candidates.

use super::lanes::Lanes;
use super::problem::{Crossing, Group, Pointing};

/// Returns the condition that the group can still be filled.
#[inline(always)]
pub(super) fn narrow<L: Lanes>(group: &Group, size: usize, cells: &mut [L], required: &mut L) -> L {
    let [mut once, mut twice, mut placed, mut repeated] = [L::zero(); 4];
    for &cell in &group.cells {
        let digits = cells[usize::from(cell)];
        let single = digits.if_single();
        repeated = repeated | (placed & single);
        placed = placed | single;
        twice = twice | (once & digits);
        once = once | digits;
    }
    let (mut needed, mut possible) = (*required | placed, once);
    if group.cells.len() == size {
        needed = L::all((1 << size) - 1);
    } else if !group.sets.is_empty() {
        (needed, possible) = fitting_sets(group, cells, needed, once);
    }
    *required = needed;
    let (hidden, free, mut is_empty) = (needed.without(twice), possible.without(placed), L::zero());
    for &cell in &group.cells {
        let digits = &mut cells[usize::from(cell)];
        let only_here = *digits & hidden;
        *digits = only_here | digits.if_single() | (*digits & free & only_here.is_zero());
        is_empty = is_empty | digits.is_zero();
    }
    (repeated | needed.without(once) | is_empty).is_zero()
}

/// The digits that all the sets have which still fit, and those that any has. With none, all are needed.
#[inline(always)]
fn fitting_sets<L: Lanes>(group: &Group, cells: &[L], needed: L, offered: L) -> (L, L) {
    let (mut in_all, mut in_any) = (L::ones(), L::zero());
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

/// For each cell, the candidates that have just one other place in some house.
#[inline(always)]
pub(super) fn find_twins<L: Lanes>(houses: &[Group], cells: &[L], twins: &mut [L]) {
    twins.fill(L::zero());
    for house in houses {
        let [mut once, mut twice, mut more] = [L::zero(); 3];
        for &cell in &house.cells {
            let digits = cells[usize::from(cell)];
            (once, twice, more) = (once | digits, twice | once & digits, more | twice & digits);
        }
        for &cell in &house.cells {
            twins[usize::from(cell)] = twins[usize::from(cell)] | twice.without(more);
        }
    }
    for (twins, &digits) in twins.iter_mut().zip(cells) {
        *twins = *twins & digits;
    }
}
