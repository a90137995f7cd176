//! Which cells to suspect in a grid that has no solution.

use ninefold_base::{Budget, Candidate, CompactSort, Undecided};
use ninefold_core::{Grid, Puzzle};
use ninefold_search::Solver;

/// With more suspects than a 12x12 grid has cells, their pairs are too many to try.
const MOST_PAIRED: usize = 144;

/// Filled cells whose removal gives an unsolvable grid a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Repair {
    pub removed: Vec<Candidate>,
    /// Whether the solution is then the only one, which makes these the likeliest culprits.
    pub is_proper: bool,
}

/// The repairs that remove one suspect or, failing that, two. The proper ones come first.
pub(super) fn repairs(
    grid: &Grid,
    suspects: Vec<Candidate>,
    budget: &Budget,
) -> Result<Vec<Repair>, Undecided> {
    let singles = suspects.iter().map(|&suspect| vec![suspect]).collect();
    let mut repairs = try_removals(grid, singles, budget)?;
    if repairs.is_empty() && suspects.len() <= MOST_PAIRED {
        repairs = try_removals(grid, pairs(&suspects), budget)?;
    }
    repairs.compact_sort_by_key(|repair| !repair.is_proper);
    Ok(repairs)
}

fn pairs(suspects: &[Candidate]) -> Vec<Vec<Candidate>> {
    let mut pairs = Vec::new();
    for (index, &first) in suspects.iter().enumerate() {
        for &second in &suspects[index + 1..] {
            pairs.push(vec![first, second]);
        }
    }
    pairs
}

/// Keeps the removals after which the grid has a solution.
fn try_removals(
    grid: &Grid,
    removals: Vec<Vec<Candidate>>,
    budget: &Budget,
) -> Result<Vec<Repair>, Undecided> {
    let without =
        |removed: &Vec<Candidate>| Puzzle::new(grid.keeping(|filled| !removed.contains(filled)));
    let trials = Vec::from_iter(removals.iter().map(without));
    let counts = Solver::within(budget).count_batch(&trials, 2);
    let mut repairs = Vec::new();
    for (removed, count) in removals.into_iter().zip(counts) {
        let count = count?;
        if count > 0 {
            repairs.push(Repair { removed, is_proper: count == 1 });
        }
    }
    Ok(repairs)
}
