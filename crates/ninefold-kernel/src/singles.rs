//! Naked singles on one grid, with its cells side by side in the lanes.
//!
//! A sweep costs the same for one puzzle as for a full vector of them. A lone puzzle therefore
//! starts here, which finishes the easiest and gives the others a head start.

use crate::CELLS;
use crate::cells::{Cells, PEERS};
use crate::grid::{Grid, PADDED};
use crate::vector::Vector;

#[repr(align(64))]
struct PeerMasks([[u16; PADDED]; CELLS]);

static PEER_MASKS: PeerMasks = {
    let mut masks = [[0; PADDED]; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (cell, other) = (pair / CELLS, pair % CELLS);
        masks[cell][other] = if PEERS[cell] >> other & 1 == 1 { u16::MAX } else { 0 };
        pair += 1;
    }
    PeerMasks(masks)
};

/// Takes each single's digit from its peers until no new single appears. Returns whether that
/// solves the grid.
#[inline(always)]
pub(crate) fn fill<V: Vector>(grid: &mut Grid) -> bool {
    let vectors = PADDED / V::LANES;
    let mut cells = [V::splat(0); PADDED / 8];
    for (index, cells) in cells[..vectors].iter_mut().enumerate() {
        *cells = V::load(&grid.0[index * V::LANES..]);
    }
    let mut done: Cells = 0;
    loop {
        let mut singles: Cells = 0;
        for (index, &cells) in cells[..vectors].iter().enumerate() {
            grid.0[index * V::LANES..][..V::LANES].copy_from_slice(cells.lanes());
            singles |=
                Cells::from((V::splat(0) - cells.if_single()).high_bits()) << (index * V::LANES);
        }
        // Two singles that clash empty each other, and so are singles no more.
        let mut fresh = singles & !done;
        if fresh == 0 {
            return singles == (1 << CELLS) - 1;
        }
        done |= fresh;
        while fresh != 0 {
            let cell = fresh.trailing_zeros() as usize;
            fresh &= fresh - 1;
            let (digit, peers) = (V::splat(grid.0[cell]), &PEER_MASKS.0[cell]);
            for (index, cells) in cells[..vectors].iter_mut().enumerate() {
                *cells = cells.without(digit & V::load(&peers[index * V::LANES..]));
            }
        }
    }
}
