//! The eight symmetries of a square.

use ninefold_base::Cell;

/// A rotation or reflection of the grid. Its flips come before its transposition.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub size: usize,
    pub reverses_rows: bool,
    pub reverses_columns: bool,
    pub transposes: bool,
}

impl Turn {
    pub fn all(size: usize) -> impl Iterator<Item = Turn> {
        (0..8).map(move |bits| Turn {
            size,
            reverses_rows: bits & 1 != 0,
            reverses_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub fn is_identity(self) -> bool {
        !(self.reverses_rows || self.reverses_columns || self.transposes)
    }

    pub fn swaps_diagonals(self) -> bool {
        self.reverses_rows != self.reverses_columns
    }

    /// Where it takes a cell.
    pub fn cell(self, cell: Cell) -> Cell {
        let flipped = |index, is_reversed| if is_reversed { self.size - 1 - index } else { index };
        let row = flipped(cell.row_index(), self.reverses_rows);
        let column = flipped(cell.column_index(), self.reverses_columns);
        if self.transposes { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub fn cells(self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }
}
