//! A killer: cages over the whole grid, and no givens.

use ninefold_base::{CellSet, Random, Wide};
use ninefold_logic::rate::Level;

use super::cages::{self, Cage};
use super::swaps::swappable;
use super::{Draft, Standard};

/// After so many repairs, a new solution is the better bet.
const MOST_REPAIRS: usize = 30;
/// A repair cuts so many cages again, and one more for every few cells in trouble.
const FEWEST_RECUT: usize = 6;
const CELLS_PER_RECUT: usize = 4;

/// Adds cages to a draft that meet the standard. Returns its level too, if that came to light.
pub(super) fn cut(
    draft: &mut Draft,
    standard: Standard,
    random: &mut Random,
) -> Option<Option<Level>> {
    let (solution, style, others) = (draft.solution, standard.cage_style(), draft.clues.len());
    let mut cages = cages::partition(solution.cells().collect(), solution, style, random)?;
    for _ in 0..MOST_REPAIRS {
        standard.budget.check().ok()?;
        let mut trouble = swappable(&cages, solution);
        if trouble.is_empty() {
            draft.clues.truncate(others);
            draft.clues.extend(cages.iter().map(|cage| cages::rule(cage, solution)));
            match standard.judge(&draft.puzzle()?) {
                Ok(level) => return Some(level),
                Err(cells) => trouble = cells,
            }
        }
        let patch = open_up(&mut cages, trouble, solution.size(), random)?;
        cages.extend(cages::partition(patch, solution, style, random)?);
    }
    None
}

/// Takes out the cage of a cell in trouble, and some that border on what has been taken. Returns their cells.
fn open_up(
    cages: &mut Vec<Cage>,
    trouble: CellSet<Wide>,
    size: usize,
    random: &mut Random,
) -> Option<CellSet<Wide>> {
    let mut near = CellSet::<Wide>::of(trouble.iter().nth(random.below(trouble.len()))?);
    let mut patch = CellSet::EMPTY;
    for _ in 0..(FEWEST_RECUT + trouble.len() / CELLS_PER_RECUT).min(cages.len()) {
        let is_near = |&index: &usize| cages[index].iter().any(|&cell| near.contains(cell));
        let next = random.take(&mut Vec::from_iter((0..cages.len()).filter(is_near)))?;
        for cell in cages.swap_remove(next) {
            patch.insert(cell);
            cell.neighbors(size).for_each(|neighbor| near.insert(neighbor));
        }
    }
    Some(patch)
}
