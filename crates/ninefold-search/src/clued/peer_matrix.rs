//! Which cells must differ, as a matrix with a bit for each pair of cells.

use ninefold_core::rules::Layout;

use super::cell_index::CellIndex;

/// The peers that the preprocessing looks up.
///
/// [`Peers`](ninefold_core::rules::Peers) cannot serve here. It leaves out the implied houses, since a
/// proof may not cite them. And its rows have room for a 25x25, five times what a 9x9 needs. That would
/// matter, since this matrix is built for every puzzle, and preprocessing is much of an easy killer's time.
pub(super) struct PeerMatrix {
    words_per_row: usize,
    /// A row for each cell in reading order.
    words: Vec<u64>,
}

impl PeerMatrix {
    pub fn new(layout: &Layout) -> PeerMatrix {
        let size = layout.size();
        let words_per_row = (size * size).div_ceil(64);
        let mut words = vec![0; words_per_row * size * size];
        let mut members = vec![0; words_per_row];
        for group in layout.all_different().chain(layout.implied_houses()) {
            members.fill(0);
            for cell in group {
                let index = cell.index_in(size);
                members[index / 64] |= 1 << (index % 64);
            }
            for cell in group {
                let row = &mut words[words_per_row * cell.index_in(size)..];
                for (word, member_bits) in row.iter_mut().zip(&members) {
                    *word |= member_bits;
                }
            }
        }
        PeerMatrix { words_per_row, words }
    }

    /// Whether two cells must hold different digits. They must not be the same cell.
    #[inline]
    pub fn are_peers(&self, cell: CellIndex, other: CellIndex) -> bool {
        let word = self.words[self.words_per_row * usize::from(cell) + usize::from(other / 64)];
        word >> (other % 64) & 1 == 1
    }
}
