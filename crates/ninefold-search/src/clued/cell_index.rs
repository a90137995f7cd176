//! Cells as the kernel names them: by their index in reading order.

use ninefold_base::Cell;

pub(super) type CellIndex = u16;

#[inline]
pub(super) fn index_of(cell: Cell, size: usize) -> CellIndex {
    cell.index_in(size) as CellIndex
}

pub(super) fn indexes_of(cells: &[Cell], size: usize) -> Vec<CellIndex> {
    cells.iter().map(|&cell| index_of(cell, size)).collect()
}
