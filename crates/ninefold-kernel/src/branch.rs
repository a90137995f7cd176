//! Chooses the cell on which a stalled search splits.

use crate::CELLS;
use crate::cells::{Cells, PEERS, places_of_digits};
use crate::grid::Grid;
use crate::vector::Vector;

/// Of the first few cells with the fewest candidates, the one whose lowest and highest digits each take the
/// most from its peers. `None` if no cell has a choice.
#[inline(always)]
pub(crate) fn choose<V: Vector>(grid: &Grid) -> Option<usize> {
    let places = places_of_digits::<V>(grid);
    let (mut one, mut two, mut three): (Cells, Cells, Cells) = (0, 0, 0);
    for cells in places {
        three |= two & cells;
        two |= one & cells;
        one |= cells;
    }
    let pairs = two & !three;
    let mut weights = [Weights([0; 3]); 16];
    for (weights, cells) in weights.iter_mut().zip(places) {
        *weights = Weights::new(cells, cells & pairs);
    }
    let mut choices = if pairs != 0 { pairs } else { fewest(grid) };
    let mut best = 0;
    for _ in 0..choices.count_ones().min(MOST_TRIED) {
        let cell = choices.trailing_zeros() as usize;
        choices &= choices - 1;
        let (digits, peers) = (grid.0[cell], &PEER_WEIGHTS[cell]);
        let [low, high] = [digits.trailing_zeros(), 15u32.wrapping_sub(digits.leading_zeros())]
            .map(|digit| &weights[digit as usize % 16]);
        best = best.max((low.effect(peers) * high.effect(peers)) << 7 | cell as u32);
    }
    (best != 0).then_some(best as usize & 127)
}

/// Where there are many pairs, the best of a few is as good.
const MOST_TRIED: u32 = 10;

/// Cells that count once and cells that count twice more, packed so as to take three population
/// counts: two words for the first 64 cells, and three fields of one word for the other 17.
#[derive(Clone, Copy)]
struct Weights([u64; 3]);

static PEER_WEIGHTS: [Weights; CELLS] = {
    let mut weights = [Weights([0; 3]); CELLS];
    let mut cell = 0;
    while cell < CELLS {
        weights[cell] = Weights::new(PEERS[cell], PEERS[cell]);
        cell += 1;
    }
    weights
};

impl Weights {
    #[inline(always)]
    const fn new(cells: Cells, heavy: Cells) -> Weights {
        let (last, heavy_last) = ((cells >> 64) as u64, (heavy >> 64) as u64);
        Weights([cells as u64, heavy as u64, last | heavy_last << 17 | heavy_last << 34])
    }

    /// What it is worth to take a digit from these peers: most where that leaves a single.
    #[inline(always)]
    fn effect(&self, peers: &Weights) -> u32 {
        let ([cells, heavy, last], [first_peers, _, last_peers]) = (self.0, peers.0);
        2 + (cells & first_peers).count_ones()
            + 2 * (heavy & first_peers).count_ones()
            + (last & last_peers).count_ones()
    }
}

/// The cells with the fewest candidates, of those that have three or more.
#[inline(always)]
fn fewest(grid: &Grid) -> Cells {
    let counts = grid.0.iter().map(|digits| digits.count_ones());
    let least = counts.clone().filter(|&count| count > 2).min();
    counts.rev().fold(0, |cells, count| cells << 1 | Cells::from(Some(count) == least))
}
