//! Sets of cells, for the work that is done on one grid at a time.

use crate::grid::Grid;
use crate::types::CELLS;
use crate::vector::Vector;

/// One bit for each cell.
pub(crate) type Cells = u128;

/// The twelve cells that share just one house with each cell.
///
/// They are what a guess should be judged by. The other eight peers share two houses with it, and
/// locked candidates have mostly thinned those already: counting them costs a seventh more guesses.
pub(crate) const FAR_PEERS: [Cells; CELLS] = {
    let mut peers = [0; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let a = pair / CELLS;
        let b = pair % CELLS;
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if (a / 9 == b / 9) as u8 + (a % 9 == b % 9) as u8 + same_box as u8 == 1 {
            peers[a] |= 1 << b;
        }
        pair += 1;
    }
    peers
};

/// For each digit, the cells that have it.
#[inline(always)]
pub(crate) fn places_of_digits<V: Vector>(grid: &Grid) -> [Cells; 9] {
    let mut places = [0; 9];
    let low_byte = V::splat(0xff);
    let bias = V::splat(0x80);
    for first in (0..CELLS).step_by(2 * V::LANES) {
        let a = V::load(&grid.0[first..]);
        let b = V::load(&grid.0[first + V::LANES..]);
        // A cell has digit 9 if its mask is above 0xff, which makes this difference negative.
        places[8] |= Cells::from((low_byte - a).narrow(low_byte - b).byte_signs()) << first;
        // Narrowing saturates as signed, so a bias is taken off the low bytes, and then put back.
        let mut bytes = ((a & low_byte) - bias).narrow((b & low_byte) - bias) ^ V::splat(0x8080);
        // The sign of each byte is digit 8. Doubling moves the next digit there.
        for cells in places[..8].iter_mut().rev() {
            *cells |= Cells::from(bytes.byte_signs()) << first;
            bytes = bytes + bytes;
        }
    }
    places
}

/// The cells with two candidates.
#[inline(always)]
pub(crate) fn pairs<V: Vector>(grid: &Grid) -> Cells {
    let mut pairs = 0;
    for first in (0..CELLS).step_by(2 * V::LANES) {
        // A pair has a single digit besides its lowest. Negating that sets the sign.
        let a = V::splat(0) - V::load(&grid.0[first..]).without_lowest().if_single();
        let b = V::splat(0) - V::load(&grid.0[first + V::LANES..]).without_lowest().if_single();
        pairs |= Cells::from(a.narrow(b).byte_signs()) << first;
    }
    pairs
}
