//! Chooses the cell on which a stalled search splits.

use crate::CELLS;
use crate::board::Flat;
use crate::vector::Vector;

/// A set of cells, one bit each.
type Cells = u128;

static PEERS: [Cells; CELLS] = {
    let mut peers = [0; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (a, b) = (pair / CELLS, pair % CELLS);
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box) {
            peers[a] |= 1 << b;
        }
        pair += 1;
    }
    peers
};

/// Of the cells with the fewest candidates, the one whose lowest and highest digits each take the
/// most from its peers. `None` if no cell has a choice.
#[inline(always)]
pub(crate) fn choose<V: Vector>(grid: &Flat) -> Option<usize> {
    let places = places_of_digits::<V>(grid);
    let (mut one, mut two, mut three, mut four): (Cells, Cells, Cells, Cells) = (0, 0, 0, 0);
    for cells in places {
        four |= three & cells;
        three |= two & cells;
        two |= one & cells;
        one |= cells;
    }
    let pairs = two & !three;
    let mut choices = [pairs, three & !four, four].into_iter().find(|&cells| cells != 0)?;
    let mut best = 0;
    while choices != 0 {
        let cell = choices.trailing_zeros() as usize;
        choices &= choices - 1;
        let low = places[grid[cell].trailing_zeros() as usize] & PEERS[cell];
        let high = places[grid[cell].ilog2() as usize] & PEERS[cell];
        best = best.max((effect(low, pairs) * effect(high, pairs)) << 7 | cell as u32);
    }
    Some(best as usize & 127)
}

/// What it is worth to take a digit from these cells: most where that leaves a single.
#[inline(always)]
fn effect(cells: Cells, pairs: Cells) -> u32 {
    1 + cells.count_ones() + 2 * (cells & pairs).count_ones()
}

#[inline(always)]
fn places_of_digits<V: Vector>(grid: &Flat) -> [Cells; 9] {
    let mut places = [0; 9];
    for first in (0..CELLS).step_by(V::LANES) {
        let mut shifted = V::load(&grid[first..]);
        for _ in 0..7 {
            shifted = shifted + shifted;
        }
        for cells in places.iter_mut().rev() {
            *cells |= Cells::from(shifted.high_bits()) << first;
            shifted = shifted + shifted;
        }
    }
    places
}
