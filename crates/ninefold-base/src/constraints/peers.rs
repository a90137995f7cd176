//! Which cells see each other, and so cannot hold the same digit.

use super::layout::Layout;
use crate::{Cell, CellSet, Geometry, Wide};

/// The peers of every cell under a puzzle's rules, as sets of a geometry that can hold its grid.
pub struct Peers<G: Geometry = Wide> {
    size: usize,
    /// For each cell in reading order.
    sets: Vec<CellSet<G>>,
    /// The houses, and the cages and the like of three cells or more.
    groups: Vec<CellSet<G>>,
}

impl<G: Geometry> Peers<G> {
    /// The peers that the houses and the groups of a layout give.
    pub fn new(layout: &Layout) -> Peers<G> {
        let size = layout.size();
        let mut sets = vec![CellSet::EMPTY; size * size];
        let mut groups = Vec::new();
        for cells in layout.all_different() {
            let group: CellSet<G> = cells.iter().copied().collect();
            for &cell in cells {
                sets[cell.index_in(size)] |= group.without(cell);
            }
            if cells.len() > 2 {
                groups.push(group);
            }
        }
        Peers { size, sets, groups }
    }

    /// The most of these cells that lie in one house or cage.
    pub fn largest_group(&self, cells: CellSet<G>) -> CellSet<G> {
        let parts = self.groups.iter().map(|&group| group & cells);
        parts.max_by_key(|part| part.len()).unwrap_or_default()
    }

    /// The cells that this one sees.
    #[inline]
    pub fn of(&self, cell: Cell) -> CellSet<G> {
        self.sets[cell.index_in(self.size)]
    }

    /// Whether two cells see each other.
    #[inline]
    pub fn see(&self, cell: Cell, other: Cell) -> bool {
        self.sets[cell.index_in(self.size)].contains(other)
    }
}
