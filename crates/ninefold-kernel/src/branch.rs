//! Chooses the cell on which a stalled search splits.

use crate::cells::{Cells, FAR_PEERS, pairs, places_of_digits};
use crate::grid::Grid;
use crate::types::CELLS;
use crate::vector::Vector;

/// Looks at the first few cells with the fewest candidates, and returns the one whose lowest and
/// highest digits each take the most from its peers. Returns `None` if no cell has a choice.
///
/// Taking a digit from a peer counts 1, or 3 if that peer is a pair and so becomes a single. With
/// `takes_first_pair`, nothing is weighed unless the grid has no pair.
#[inline(always)]
pub(crate) fn choose<V: Vector>(grid: &Grid, takes_first_pair: bool) -> Option<usize> {
    let pairs = pairs::<V>(grid);
    if takes_first_pair && pairs != 0 {
        return Some(pairs.trailing_zeros() as usize);
    }
    // There are sixteen entries for the nine digits, so that no index needs a bounds check.
    let mut places = [WeightedCells::new(0); 16];
    for (weighted, cells) in places.iter_mut().zip(places_of_digits::<V>(grid)) {
        *weighted = WeightedCells::new(cells);
    }
    // In the last 17 cells, every cell counts through its first copy, and a pair through all three.
    let mut pair_bonus = WeightedCells::new(pairs);
    pair_bonus.last_thrice |= LAST_CELLS;
    let mut choices = if pairs != 0 { pairs } else { cells_with_fewest(grid) };
    let mut best = 0;
    for _ in 0..choices.count_ones().min(MOST_TRIED) {
        let cell = choices.trailing_zeros() as usize;
        choices &= choices - 1;
        let digits = u32::from(grid.0[cell]);
        let peers = PEERS[cell];
        let effect = |digit: u32| {
            let places = places[digit as usize % 16];
            let first = places.first & peers.first;
            2 + first.count_ones()
                + 2 * (first & pair_bonus.first).count_ones()
                + (places.last_thrice & peers.last_thrice & pair_bonus.last_thrice).count_ones()
        };
        let score = effect(digits.trailing_zeros()) * effect(31 ^ digits.leading_zeros());
        best = best.max(score << CELL_BITS | cell as u32);
    }
    if best == 0 { None } else { Some(best as usize % (1 << CELL_BITS)) }
}

/// A score is packed above so many bits for its cell, so that one `max` keeps both.
const CELL_BITS: u32 = 7;

/// How many cells are weighed. Where there are many pairs, the best of a few is as good as any.
const MOST_TRIED: u32 = 10;

/// A set of cells in two words. The last 17 are there three times, so that one population count
/// can weigh them 1 or 3.
#[derive(Clone, Copy)]
struct WeightedCells {
    first: u64,
    last_thrice: u64,
}

/// The first of the three copies in `last_thrice`.
const LAST_CELLS: u64 = (1 << 17) - 1;

impl WeightedCells {
    #[inline(always)]
    const fn new(cells: Cells) -> WeightedCells {
        WeightedCells {
            first: cells as u64,
            last_thrice: (cells >> 64) as u64 * (1 | 1 << 17 | 1 << 34),
        }
    }
}

/// The far peers of each cell.
static PEERS: [WeightedCells; CELLS] = {
    let mut peers = [WeightedCells::new(0); CELLS];
    let mut cell = 0;
    while cell < CELLS {
        peers[cell] = WeightedCells::new(FAR_PEERS[cell]);
        cell += 1;
    }
    peers
};

/// The cells with the fewest candidates, of those that have three or more.
#[inline(always)]
fn cells_with_fewest(grid: &Grid) -> Cells {
    let counts = grid.0.iter().map(|digits| digits.count_ones());
    let least = counts.clone().filter(|&count| count > 2).min();
    counts.rev().fold(0, |cells, count| cells << 1 | Cells::from(Some(count) == least))
}
