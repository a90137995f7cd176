//! An exact-cover matrix of doubly linked circular lists. It knows nothing of Sudoku.

use std::ops::ControlFlow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Matrix {
    /// Node 0 is the root, the column headers follow it, and the rest are the 1s of the matrix.
    nodes: Vec<Node>,
    /// The number of 1s left under each header.
    sizes: Vec<usize>,
    row_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    left: usize,
    right: usize,
    up: usize,
    down: usize,
    header: usize,
    row: usize,
}

const ROOT: usize = 0;

/// The state of one call of [`Matrix::search`].
struct Search<'a> {
    /// The rows of the partial cover.
    chosen: Vec<usize>,
    /// The partial covers that were not extended, because the search had been stopped.
    untried: Vec<Vec<usize>>,
    visit: &'a mut dyn FnMut(&[usize]) -> ControlFlow<()>,
    watch: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl Matrix {
    /// A primary column needs exactly one 1. The secondary ones come after them, and take one at most.
    pub fn new(primary: usize, secondary: usize) -> Matrix {
        let ring_length = primary + 1;
        let header_count = ring_length + secondary;
        let mut nodes = Vec::with_capacity(header_count);
        for index in 0..header_count {
            let mut header =
                Node { left: index, right: index, up: index, down: index, header: index, row: 0 };
            // Only the primary columns are linked into the root's ring, so no other is ever chosen.
            if index < ring_length {
                header.left = (index + primary) % ring_length;
                header.right = (index + 1) % ring_length;
            }
            nodes.push(header);
        }
        Matrix { nodes, sizes: vec![0; header_count], row_count: 0 }
    }

    /// Adds a row with 1s in these columns. Rows and columns are numbered from 0.
    pub fn add_row(&mut self, columns: &[usize]) {
        let first = self.nodes.len();
        let width = columns.len();
        for (offset, column) in columns.iter().enumerate() {
            let node = first + offset;
            let header = column + 1;
            let up = self.nodes[header].up;
            let left = first + (offset + width - 1) % width;
            let right = first + (offset + 1) % width;
            self.nodes.push(Node { left, right, up, down: header, header, row: self.row_count });
            self.nodes[up].down = node;
            self.nodes[header].up = node;
            self.sizes[header] += 1;
        }
        self.row_count += 1;
    }

    /// Visits each set of rows that covers the columns as they need, then leaves the matrix as
    /// it was. `watch` is asked before each choice of a column.
    ///
    /// If either stops the search, returns the sets of rows that were still to be extended.
    pub fn search(
        &mut self,
        visit: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
        watch: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Vec<Vec<usize>> {
        let mut search = Search { chosen: Vec::new(), untried: Vec::new(), visit, watch };
        let _ = self.extend(&mut search);
        search.untried
    }

    /// Extends the partial cover in every way, by a row from the column that has the fewest.
    fn extend(&mut self, search: &mut Search) -> ControlFlow<()> {
        if (search.watch)().is_break() {
            search.untried.push(search.chosen.clone());
            return ControlFlow::Break(());
        }
        let Some(header) = self.smallest_column() else { return (search.visit)(&search.chosen) };
        self.cover(header);
        let mut flow = ControlFlow::Continue(());
        let mut row = self.nodes[header].down;
        while row != header {
            search.chosen.push(self.nodes[row].row);
            if flow.is_continue() {
                self.for_each_in_ring(row, |node| node.right, Matrix::cover_column_of);
                flow = self.extend(search);
                self.for_each_in_ring(row, |node| node.left, Matrix::uncover_column_of);
            } else {
                search.untried.push(search.chosen.clone());
            }
            search.chosen.pop();
            row = self.nodes[row].down;
        }
        self.uncover(header);
        flow
    }

    fn cover_column_of(&mut self, node: usize) {
        self.cover(self.nodes[node].header);
    }

    fn uncover_column_of(&mut self, node: usize) {
        self.uncover(self.nodes[node].header);
    }

    /// The header of the uncovered primary column with the fewest 1s, or `None` if all are covered.
    fn smallest_column(&self) -> Option<usize> {
        let mut best = None;
        let mut header = self.nodes[ROOT].right;
        while header != ROOT {
            if self.sizes[header] <= 1 {
                return Some(header);
            }
            if best.is_none_or(|best| self.sizes[header] < self.sizes[best]) {
                best = Some(header);
            }
            header = self.nodes[header].right;
        }
        best
    }

    /// Unlinks a column, and each of its rows from the other columns.
    fn cover(&mut self, header: usize) {
        let Node { left, right, .. } = self.nodes[header];
        self.nodes[left].right = right;
        self.nodes[right].left = left;
        self.for_each_in_ring(
            header,
            |node| node.down,
            |matrix, row| matrix.for_each_in_ring(row, |node| node.right, Matrix::unlink),
        );
    }

    /// Undoes `cover` in reverse order: each node still remembers where it was.
    fn uncover(&mut self, header: usize) {
        self.for_each_in_ring(
            header,
            |node| node.up,
            |matrix, row| matrix.for_each_in_ring(row, |node| node.left, Matrix::relink),
        );
        let Node { left, right, .. } = self.nodes[header];
        self.nodes[left].right = header;
        self.nodes[right].left = header;
    }

    fn unlink(&mut self, node: usize) {
        let Node { up, down, header, .. } = self.nodes[node];
        self.nodes[up].down = down;
        self.nodes[down].up = up;
        self.sizes[header] -= 1;
    }

    fn relink(&mut self, node: usize) {
        let Node { up, down, header, .. } = self.nodes[node];
        self.nodes[up].down = node;
        self.nodes[down].up = node;
        self.sizes[header] += 1;
    }

    /// Calls `act` on each node of the ring through `start`, except on `start` itself.
    fn for_each_in_ring(
        &mut self,
        start: usize,
        next: impl Fn(&Node) -> usize,
        act: impl Fn(&mut Self, usize),
    ) {
        let mut node = next(&self.nodes[start]);
        while node != start {
            act(self, node);
            node = next(&self.nodes[node]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covers(matrix: &mut Matrix) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        let mut visit = |rows: &[usize]| {
            found.push(rows.to_vec());
            ControlFlow::Continue(())
        };
        matrix.search(&mut visit, &mut || ControlFlow::Continue(()));
        for rows in &mut found {
            rows.sort();
        }
        found
    }

    #[test]
    fn finds_the_one_cover_and_restores_every_link() {
        let mut matrix = Matrix::new(7, 0);
        for row in [&[2, 4, 5][..], &[0, 3, 6], &[1, 2, 5], &[0, 3], &[1, 6], &[3, 4, 6]] {
            matrix.add_row(row);
        }
        let before = matrix.clone();
        assert_eq!(covers(&mut matrix), [[0, 3, 4]]);
        matrix.search(&mut |_| ControlFlow::Break(()), &mut || ControlFlow::Continue(()));
        assert_eq!(matrix, before);
    }

    #[test]
    fn secondary_columns_keep_eight_queens_apart() {
        let mut matrix = Matrix::new(16, 30);
        for square in 0..64 {
            let row = square / 8;
            let column = square % 8;
            matrix.add_row(&[row, 8 + column, 16 + row + column, 38 + row - column]);
        }
        assert_eq!(covers(&mut matrix).len(), 92);
    }

    #[test]
    fn counts_the_domino_tilings_of_a_4x4_board() {
        let mut matrix = Matrix::new(16, 0);
        for square in (0..16).filter(|square| square % 4 < 3) {
            matrix.add_row(&[square, square + 1]);
        }
        for square in 0..12 {
            matrix.add_row(&[square, square + 4]);
        }
        assert_eq!(covers(&mut matrix).len(), 36);
    }
}
