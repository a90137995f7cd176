//! The search for a puzzle that comes alone. It vectorises within the one grid.
//!
//! Its sweep takes a sixth of the time of a sweep of all lanes, so it wins while there is little
//! to guess. After a few guesses it gives its open branches to the lanes, which can then be filled.

mod layout;
mod sweep;

use std::ops::ControlFlow;

use crate::cells::FAR_PEERS;
use crate::grid::Grid;
use crate::job::Job;
use crate::stacks::Stacks;
use crate::types::{CELLS, Start};
use crate::vector::Vector;
use crate::words::Words;
use layout::{Places, band_words};
use sweep::{Settled, at_least, settle};

/// The lanes take over after so many guesses. A lower number would suit the hardest puzzles, and
/// a higher one those with several solutions.
const MOST_GUESSES: usize = 12;

/// How many cells are weighed for a guess.
const MOST_TRIED: u32 = 12;

/// Gives `job` the solutions that a few guesses find. Breaks if that is all there is to do, and
/// otherwise leaves the other branches on the stack of the first lane.
#[inline(always)]
pub(crate) fn search<V: Vector, W: Words, const N: usize>(
    start: Start,
    job: &mut Job,
    untried: &mut Stacks,
) -> ControlFlow<()> {
    let mut grid = Grid::EMPTY;
    grid.load(start);
    let mut places = Places::<W, N>::of::<V>(&grid);
    let mut stack = [None; MOST_GUESSES];
    let mut depth = 0;
    let mut guesses = 0;
    loop {
        // Many puzzles need no guess at all, so the first is put off for as long as possible.
        match settle(&mut places, guesses == 0) {
            Settled::Stalled if guesses == MOST_GUESSES => break,
            Settled::Stalled => {
                stack[depth] = split(&mut places);
                depth += usize::from(stack[depth].is_some());
                guesses += 1;
                continue;
            }
            Settled::Solved => job.solved(0, |digits| places.write_digits(digits))?,
            Settled::Dead => {}
        }
        let Some(&Some(branch)) = stack[..depth].last() else { return ControlFlow::Break(()) };
        places = branch;
        depth -= 1;
    }
    for branch in stack[..depth].iter().flatten().chain([&places]) {
        branch.write_grid(untried.push(0));
    }
    ControlFlow::Continue(())
}

/// Guesses a cell's lowest digit, and returns the branch with its others. Returns `None` if no
/// cell is open.
#[inline(always)]
fn split<W: Words, const N: usize>(places: &mut Places<W, N>) -> Option<Places<W, N>> {
    let (band, cell) = choose(places)?;
    let digits_of_cell = places
        .digits()
        .iter()
        .rev()
        .fold(0u32, |set, words| set << 1 | u32::from(words[band] & cell != 0));
    let mut rest = *places;
    W::digits_mut(&mut rest.0)[digits_of_cell.trailing_zeros() as usize][band] ^= cell;
    let cell = W::repeat(std::array::from_fn(|word| if word == band { cell } else { 0 }));
    for (digits, &others) in places.0.iter_mut().zip(&rest.0) {
        *digits = digits.without(others & cell);
    }
    Some(rest)
}

/// The band and the bit of the pair, or else of the open cell, that has the most open peers.
#[inline(always)]
fn choose<W: Words, const N: usize>(places: &Places<W, N>) -> Option<(usize, u32)> {
    let [_, open, three_or_more] = at_least(places);
    let pairs = open.without(three_or_more);
    let choices = if pairs.is_zero() { open } else { pairs };
    let [open, pairs, choices] = [open, pairs, choices].map(|cells| W::digits(&[cells])[0]);
    // The open cells and the pairs share a word, so that a peer that is a pair counts twice.
    let weights: [u64; 3] =
        std::array::from_fn(|band| u64::from(open[band]) | u64::from(pairs[band]) << 32);
    let mut choices = (0..3).fold(0, |all, band| all | u128::from(choices[band]) << (32 * band));
    let mut best = 0;
    for _ in 0..choices.count_ones().min(MOST_TRIED) {
        let place = choices.trailing_zeros();
        choices &= choices - 1;
        let peers = PEERS[place as usize];
        let score: u32 = (0..3).map(|band| (peers[band] & weights[band]).count_ones()).sum();
        // The score is packed above the place, so that one `max` keeps both.
        best = best.max((score + 1) << 7 | place);
    }
    if best == 0 {
        return None;
    }
    let band = best as usize >> 5 & 3;
    Some((band, 1 << (best & 31)))
}

/// The far peers of each cell, indexed by the cell's bit among the three 32-bit words of a digit.
/// There is a word for each band, which has the peers in both of its halves.
static PEERS: [[u64; 3]; 96] = {
    let mut peers = [[0; 3]; 96];
    let mut slot = 0;
    while slot < 3 * CELLS {
        let cell = slot / 3;
        let band = slot % 3;
        let place = cell / 27 * 32 + cell / 9 % 3 * 10 + cell % 9;
        peers[place][band] = band_words(FAR_PEERS[cell])[band] as u64 * (1 | 1 << 32);
        slot += 1;
    }
    peers
};
