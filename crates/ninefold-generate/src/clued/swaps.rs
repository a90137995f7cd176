//! Finds the commonest second solution of a killer, without solving it.
//!
//! Two digits can trade places in some cages that each hold both. That keeps every sum, and it keeps every
//! house valid if, among those cells, one digit lies in just the same rows, columns and blocks as the other:
//!
//! ```text
//! [3 7]        [7 3]
//! [7 3]   or   [3 7]
//! ```

use ninefold_base::{Cell, CellSet, Wide};
use ninefold_core::Grid;

use super::cages::Cage;

/// The tables here have room for a grid up to this size.
const LARGEST_SIZE: usize = 9;

/// Two cells of one cage, with the lower digit first.
struct CellPair {
    cells: [Cell; 2],
    /// The indexes of their digits.
    digits: [usize; 2],
    /// For each cell, a mask with a bit for its row, its column and its block.
    houses: [u32; 2],
}

/// The cells that can trade digits in a grid up to 9x9, unless a further rule forbids it.
pub(super) fn swappable_cells(cages: &[Cage], solution: &Grid) -> CellSet<Wide> {
    let mut pairs = cell_pairs(cages, solution);
    // A pair cannot swap if that would unbalance a house. Dropping it may unbalance others, so this repeats.
    loop {
        // For each two digits, the houses in which their pairs hold one of them and not the other.
        let mut unbalanced = [[0; LARGEST_SIZE]; LARGEST_SIZE];
        for pair in &pairs {
            let [low, high] = pair.digits;
            unbalanced[low][high] ^= pair.houses[0] ^ pair.houses[1];
        }
        let count_before = pairs.len();
        pairs.retain(|pair| {
            let [low, high] = pair.digits;
            (pair.houses[0] | pair.houses[1]) & unbalanced[low][high] == 0
        });
        if pairs.len() == count_before {
            return pairs.into_iter().flat_map(|pair| pair.cells).collect();
        }
    }
}

fn cell_pairs(cages: &[Cage], solution: &Grid) -> Vec<CellPair> {
    let size = solution.size();
    let blocks = solution.rules().layout().block_numbers();
    let digit_index = |cell: Cell| usize::from(solution.digits()[cell.index_in(size)] - 1);
    let house_mask = |cell: Cell| {
        let row_bit = 1 << cell.row_index();
        let column_bit = 1 << (LARGEST_SIZE + cell.column_index());
        let block_bit = 1 << (2 * LARGEST_SIZE + blocks[cell.index_in(size)]);
        row_bit | column_bit | block_bit
    };
    let mut pairs = Vec::with_capacity(2 * size * size);
    for cage in cages {
        for &first in cage {
            for &second in cage {
                let cells = [first, second];
                let digits = cells.map(digit_index);
                if digits[0] < digits[1] {
                    pairs.push(CellPair { cells, digits, houses: cells.map(house_mask) });
                }
            }
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use ninefold_base::Random;
    use ninefold_core::Puzzle;
    use ninefold_search::Solver;

    use super::*;
    use crate::classic_solution;
    use crate::clued::cages::{CageStyle, partition, to_rule};

    #[test]
    fn cells_that_can_swap_are_open_even_with_all_others_given() {
        let mut random = Random::new([1; 4]);
        let mut found = 0;
        let style = CageStyle { size_weights: [4, 2, 1, 1], prefers_extreme_sums: false };
        for _ in 0..50 {
            let grid = Grid::classic(classic_solution::draw(&mut random));
            let cages = partition(grid.cells().collect(), &grid, style, &mut random).unwrap();
            let cells = swappable_cells(&cages, &grid);
            let rest = Puzzle::new(grid.keeping(|given| !cells.contains(given.cell)));
            let puzzle = rest.with_rules(cages.iter().map(|cage| to_rule(cage, &grid))).unwrap();
            assert_eq!(Solver::new().count(&puzzle, 2).unwrap() == 2, !cells.is_empty());
            found += usize::from(!cells.is_empty());
        }
        assert!((10..50).contains(&found), "{found}");
    }
}
