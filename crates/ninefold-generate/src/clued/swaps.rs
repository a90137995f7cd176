//! The commonest second solution of a killer, found without solving it.
//!
//! Two digits can trade places in some cages that hold both, if the one lies in just the rows, columns
//! and blocks that the other does there:
//!
//! ```text
//! [3 7]        [7 3]
//! [7 3]   or   [3 7]
//! ```

use ninefold_base::{Cell, CellSet, Wide};
use ninefold_core::Grid;

use super::cages::Cage;

/// Two cells of a cage.
struct Couple {
    cells: [Cell; 2],
    /// The indexes of their digits, the lower first.
    digits: [usize; 2],
    /// Of each cell, a bit for its row, its column and its block.
    houses: [u32; 2],
}

/// The cells that can trade digits in a grid up to 9x9, unless a further rule forbids it.
pub(super) fn swappable(cages: &[Cage], solution: &Grid) -> CellSet<Wide> {
    let mut couples = couples(cages, solution);
    loop {
        // For each two digits, the houses in which their couples have one and not the other.
        let mut lopsided = [[0; 9]; 9];
        for &Couple { digits: [low, high], houses: [first, second], .. } in &couples {
            lopsided[low][high] ^= first ^ second;
        }
        let count = couples.len();
        couples.retain(|&Couple { digits: [low, high], houses: [first, second], .. }| {
            (first | second) & lopsided[low][high] == 0
        });
        if couples.len() == count {
            return couples.into_iter().flat_map(|couple| couple.cells).collect();
        }
    }
}

fn couples(cages: &[Cage], solution: &Grid) -> Vec<Couple> {
    let (size, blocks) = (solution.size(), solution.rules().layout().block_numbers());
    let houses = |cell: Cell| {
        let block = blocks[cell.index_in(size)];
        1 << cell.row_index() | 1 << (9 + cell.column_index()) | 1 << (18 + block)
    };
    let mut couples = Vec::with_capacity(2 * blocks.len());
    for cage in cages {
        for cells in cage.iter().flat_map(|&low| cage.iter().map(move |&high| [low, high])) {
            let digits = cells.map(|cell| usize::from(solution.digits()[cell.index_in(size)] - 1));
            if digits[0] < digits[1] {
                couples.push(Couple { cells, digits, houses: cells.map(houses) });
            }
        }
    }
    couples
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clued::cages::{Style, partition, rule};
    use crate::solution;
    use ninefold_base::Random;
    use ninefold_core::Puzzle;
    use ninefold_search::Solver;

    #[test]
    fn cells_that_can_swap_are_open_even_with_all_others_given() {
        let (mut random, mut found) = (Random::new([1; 4]), 0);
        let style = Style { sizes: [4, 2, 1, 1], is_telling: false };
        for _ in 0..50 {
            let grid = Grid::classic(solution::draw(&mut random));
            let cages = partition(grid.cells().collect(), &grid, style, &mut random).unwrap();
            let cells = swappable(&cages, &grid);
            let rest = Puzzle::new(grid.keeping(|given| !cells.contains(given.cell)));
            let puzzle = rest.with_rules(cages.iter().map(|cage| rule(cage, &grid))).unwrap();
            assert_eq!(Solver::new().count(&puzzle, 2).unwrap() == 2, !cells.is_empty());
            found += usize::from(!cells.is_empty());
        }
        assert!((10..50).contains(&found), "{found}");
    }
}
