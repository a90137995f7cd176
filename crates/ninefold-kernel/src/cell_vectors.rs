//! The grids as the lanes hold them, and how they are copied in and out. All lanes are copied at
//! once, since transposing them costs less than copying two or three lanes cell by cell.

use crate::grid::Grid;
use crate::types::CELLS;
use crate::vector::{MAX_LANES, Vector};

/// A vector for each cell, with that cell's candidates for one grid in each lane.
pub(crate) struct CellVectors<V>(pub [V; CELLS]);

/// A grid for each lane.
pub(crate) type Grids = [Grid; MAX_LANES];

/// The first 80 cells are transposed eight at a time. This one is left over, and copied by itself.
const LAST: usize = CELLS - 1;

impl<V: Vector> CellVectors<V> {
    /// Copies each lane into its grid.
    #[inline(always)]
    pub fn copy_to(&self, grids: &mut Grids) {
        for (first, &cells) in (0..LAST).step_by(8).zip(self.0.as_chunks().0) {
            for (row, vector) in transposed(cells).iter().enumerate() {
                for (block, cells) in vector.lanes().chunks_exact(8).enumerate() {
                    grids[8 * block + row].0[first..][..8].copy_from_slice(cells);
                }
            }
        }
        for (grid, &candidates) in grids.iter_mut().zip(self.0[LAST].lanes()) {
            grid.0[LAST] = candidates;
        }
    }

    /// Copies each grid into its lane.
    #[inline(always)]
    pub fn copy_from(&mut self, grids: &Grids) {
        for (first, cells) in (0..LAST).step_by(8).zip(self.0.as_chunks_mut().0) {
            let mut rows = [V::splat(0); 8];
            for (row, vector) in rows.iter_mut().enumerate() {
                *vector = V::from_blocks(|block| &grids[8 * block + row].0[first..][..8]);
            }
            *cells = transposed(rows);
        }
        for (candidates, grid) in self.0[LAST].lanes_mut().iter_mut().zip(grids) {
            *candidates = grid.0[LAST];
        }
    }
}

/// Transposes each 8x8 square of lanes, by three perfect shuffles.
#[inline(always)]
fn transposed<V: Vector>(mut rows: [V; 8]) -> [V; 8] {
    for _ in 0..3 {
        let before = rows;
        for pair in 0..4 {
            [rows[2 * pair], rows[2 * pair + 1]] = before[pair].zip(before[pair + 4]);
        }
    }
    rows
}
