//! Which lines of a grid are thick: the border, and those between two blocks.

use ninefold_core::rules::Rules;

pub(crate) struct GridLines {
    size: usize,
    /// The block of each cell, in reading order.
    blocks: Vec<usize>,
}

impl GridLines {
    pub fn of(rules: &Rules) -> GridLines {
        let size = rules.size();
        let layout = rules.layout();
        let blocks =
            if layout.blocks().is_empty() { vec![0; size * size] } else { layout.block_numbers() };
        GridLines { size, blocks }
    }

    /// Whether the line under this many rows is thick in the column with this index.
    pub fn is_thick_across(&self, rows: usize, column: usize) -> bool {
        self.block(rows.wrapping_sub(1), column) != self.block(rows, column)
    }

    /// Whether the line after this many columns is thick in the row with this index.
    pub fn is_thick_down(&self, columns: usize, row: usize) -> bool {
        self.block(row, columns.wrapping_sub(1)) != self.block(row, columns)
    }

    /// The block of a cell, or `None` outside the grid. An index of -1 has wrapped round, so it is outside too.
    fn block(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size && column < self.size).then(|| self.blocks[self.size * row + column])
    }
}
