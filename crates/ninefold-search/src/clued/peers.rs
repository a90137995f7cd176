//! Which cells must differ, as a bit for each pair.

use ninefold_core::rules::Layout;

pub(super) struct Peers {
    words: usize,
    bits: Vec<u64>,
}

impl Peers {
    pub fn new(layout: &Layout) -> Peers {
        let size = layout.size();
        let words = (size * size).div_ceil(64);
        let (mut bits, mut group) = (vec![0; words * size * size], vec![0; words]);
        for cells in layout.all_different().chain(layout.implied_houses()) {
            let cells = cells.iter().map(|cell| cell.index_in(size));
            group.fill(0);
            cells.clone().for_each(|cell| group[cell / 64] |= 1 << (cell % 64));
            for cell in cells {
                bits[words * cell..].iter_mut().zip(&group).for_each(|(own, more)| *own |= more);
            }
        }
        Peers { words, bits }
    }

    /// For two different cells.
    #[inline]
    pub fn differ(&self, cell: u16, other: u16) -> bool {
        self.bits[self.words * usize::from(cell) + usize::from(other / 64)] >> (other % 64) & 1 == 1
    }
}
