//! Propagation on one grid, without a branch: naked singles, the permutation rule of the lanes'
//! sweep for bands and stacks, and hidden singles.

use super::layout::{ALL_CELLS, EACH_ROW, GUARDS, Places};
use crate::words::Words;

/// The first cell of each triad of a band.
const TRIADS: u32 = 0o111 * EACH_ROW;

pub(super) enum Settled {
    Dead,
    Solved,
    Stalled,
}

/// Sweeps for as long as that places digits or, if `is_thorough`, removes any candidate.
#[inline(always)]
pub(super) fn settle<W: Words, const N: usize>(
    places: &mut Places<W, N>,
    is_thorough: bool,
) -> Settled {
    let mut last_state = W::bands(u32::MAX);
    loop {
        let [filled, open, _] = at_least(places);
        // Bits are only ever cleared, so an equal sum almost always means that nothing changed. If
        // something did, the only harm is an early guess.
        let state =
            if is_thorough { places.0.iter().fold(open, |sum, &cells| sum + cells) } else { open };
        if !W::bands(ALL_CELLS).without(filled).is_zero() {
            return Settled::Dead;
        } else if open.is_zero() {
            return if houses_complete(places) { Settled::Solved } else { Settled::Dead };
        } else if (state ^ last_state).is_zero() {
            return Settled::Stalled;
        }
        last_state = state;
        sweep(places, open);
        // A digit with no permutation left in a band has lost all of that band.
        let ninth = places.0[N - 1];
        let mut missing = (ninth | ninth.other_digit().unwrap_or(ninth)).where_zero();
        for digits in &places.0[..N - 1] {
            missing = missing | digits.where_zero();
        }
        if !(missing & W::bands(1)).is_zero() {
            return Settled::Dead;
        }
    }
}

/// Whether each digit has a place in every house.
#[inline(always)]
fn houses_complete<W: Words, const N: usize>(places: &Places<W, N>) -> bool {
    let mut gaps = [W::bands(0); N];
    for (gaps, &cells) in gaps.iter_mut().zip(&places.0) {
        let band = cells | cells.shift_down::<10>() | cells.shift_down::<20>();
        let columns = band | band.next_band() | band.next_band().next_band();
        let boxes = band | band.shift_down::<1>() | band.shift_down::<2>();
        *gaps = W::bands(GUARDS).without(cells + W::bands(ALL_CELLS))
            | W::bands(0x1ff).without(columns)
            | W::bands(0o111).without(boxes);
    }
    W::digits(&gaps)[..9].as_flattened().iter().fold(0, |all, gaps| all | gaps) == 0
}

/// Applies each rule once, given the cells that have several candidates.
#[inline(always)]
fn sweep<W: Words, const N: usize>(places: &mut Places<W, N>, open: W) {
    // Each rule has its own loop, so that the CPU can overlap the digits.
    for digits in &mut places.0 {
        // A naked single takes its digit from the rest of its row. If a row has two, the first
        // stays, and the cell of the other is left empty.
        let singles = digits.without(open);
        *digits = digits.without(whole_rows(singles)) | (singles & (W::bands(GUARDS) - singles));
    }
    for digits in &mut places.0 {
        *digits = prune_stacks(*digits);
    }
    for digits in &mut places.0 {
        *digits = prune_bands(*digits);
    }
    // A digit with one place in a row is a hidden single, and claims that cell.
    let mut alone = [W::bands(0); N];
    let mut claimed = W::bands(0);
    for (digits, alone) in places.0.iter().zip(&mut alone) {
        let after_first = *digits & ((*digits | W::bands(GUARDS)) - W::bands(EACH_ROW));
        *alone = digits.without(whole_rows(after_first));
        claimed = claimed | *alone;
    }
    if let Some(other) = claimed.other_digit() {
        claimed = claimed | other;
    }
    for (digits, alone) in places.0.iter_mut().zip(alone) {
        *digits = digits.without(claimed) | alone;
    }
}

/// The cells with at least one, two and three candidates.
#[inline(always)]
pub(super) fn at_least<W: Words, const N: usize>(places: &Places<W, N>) -> [W; 3] {
    let mut one = places.0[0];
    let mut two = W::bands(0);
    let mut three = W::bands(0);
    for &cells in &places.0[1..] {
        three = three | (two & cells);
        two = two | (one & cells);
        one = one | cells;
    }
    // Where a vector holds two digits, its halves have been counted apart so far.
    match (one.other_digit(), two.other_digit(), three.other_digit()) {
        (Some(a), Some(b), Some(c)) => {
            [one | a, two | b | (one & a), three | c | (two & a) | (one & b)]
        }
        _ => [one, two, three],
    }
}

/// The whole of each row that has any of these cells.
#[inline(always)]
fn whole_rows<W: Words>(cells: W) -> W {
    let carries = (cells + W::bands(ALL_CELLS)) & W::bands(GUARDS);
    carries - carries.shift_down::<9>()
}

/// Keeps the triads that lie on a permutation of their band's rows and boxes.
#[inline(always)]
fn prune_bands<W: Words>(cells: W) -> W {
    let triads = (cells | cells.shift_down::<1>() | cells.shift_down::<2>()) & W::bands(TRIADS);
    // These rotations leave stray bits, but none on the first cell of a triad.
    let next_box = triads.shift_down::<3>() | triads.shift_up::<6>();
    let last_box = triads.shift_down::<6>() | triads.shift_up::<3>();
    let completed = next_row((next_box & next_row(last_box)) | (last_box & next_row(next_box)));
    let kept = completed & W::bands(TRIADS);
    cells & (kept.shift_up::<3>() - kept)
}

/// Replaces each row of a band by the one after it, in a cycle.
#[inline(always)]
fn next_row<W: Words>(cells: W) -> W {
    cells.shift_down::<10>() | cells.shift_up::<20>()
}

/// Keeps the triads that lie on a permutation of their stack's columns and boxes.
#[inline(always)]
fn prune_stacks<W: Words>(cells: W) -> W {
    let columns = cells | cells.shift_down::<10>() | cells.shift_down::<20>();
    // Each octal figure is the three columns of a stack.
    let next =
        (columns.shift_down::<1>() & W::bands(0o333)) | (columns.shift_up::<2>() & W::bands(0o444));
    let last =
        (columns.shift_down::<2>() & W::bands(0o111)) | (columns.shift_up::<1>() & W::bands(0o666));
    let kept = ((next & last.next_band()) | (last & next.next_band())).next_band();
    cells & (kept | kept.shift_up::<10>() | kept.shift_up::<20>())
}
