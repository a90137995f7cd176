//! A killer: cages over the whole grid, and no givens.

use ninefold_base::{CellSet, Random, Wide};
use ninefold_rate::Level;

use super::cages::{self, Cage};
use super::ceiling::{Ceiling, Verdict};
use super::draft::Draft;
use super::swaps::swappable_cells;

/// After this many repairs, starting from a new solution is the better bet.
const MOST_REPAIRS: usize = 30;
/// A repair cuts this many cages again, and one more for every few cells that are stuck.
const FEWEST_CAGES_RECUT: usize = 6;
const STUCK_CELLS_PER_FURTHER_CAGE: usize = 4;

/// Cuts the grid into cages, and repairs them until the draft is solvable under the ceiling. Returns `None` if
/// that fails, or else the level of the puzzle if that came to light.
pub(super) fn add_cages(
    draft: &mut Draft,
    ceiling: Ceiling,
    random: &mut Random,
) -> Option<Option<Level>> {
    let solution = draft.solution;
    let style = ceiling.cage_style();
    let other_clue_count = draft.clues.len();
    let mut cages = cages::partition(solution.cells().collect(), solution, style, random)?;
    for _ in 0..MOST_REPAIRS {
        ceiling.budget.check().ok()?;
        // Looking for a swap is far quicker than solving, and finds the commonest fault.
        let mut stuck = swappable_cells(&cages, solution);
        if stuck.is_empty() {
            draft.clues.truncate(other_clue_count);
            draft.clues.extend(cages.iter().map(|cage| cages::to_rule(cage, solution)));
            match ceiling.judge(&draft.puzzle()?) {
                Verdict::Solvable(level) => return Some(level),
                Verdict::Stuck(cells) => stuck = cells,
            }
        }
        let freed = remove_cages_near(&mut cages, stuck, solution.size(), random)?;
        cages.extend(cages::partition(freed, solution, style, random)?);
    }
    None
}

/// Removes the cage of a random stuck cell, and then random cages that border on those removed. Returns their
/// cells.
fn remove_cages_near(
    cages: &mut Vec<Cage>,
    stuck: CellSet<Wide>,
    size: usize,
    random: &mut Random,
) -> Option<CellSet<Wide>> {
    let first_cell = stuck.iter().nth(random.below(stuck.len()))?;
    let mut near = CellSet::<Wide>::of(first_cell);
    let mut freed = CellSet::EMPTY;
    let count = FEWEST_CAGES_RECUT + stuck.len() / STUCK_CELLS_PER_FURTHER_CAGE;
    for _ in 0..count.min(cages.len()) {
        let is_near = |&index: &usize| cages[index].iter().any(|&cell| near.contains(cell));
        let mut choices = Vec::from_iter((0..cages.len()).filter(is_near));
        for cell in cages.swap_remove(random.take(&mut choices)?) {
            freed.insert(cell);
            for neighbor in cell.neighbors(size) {
                near.insert(neighbor);
            }
        }
    }
    Some(freed)
}
