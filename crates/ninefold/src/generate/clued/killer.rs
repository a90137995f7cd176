//! A killer: cages over the whole grid, and no givens.

use super::cages::{self, Cage};
use super::{Draft, Standard};
use crate::model::{CellSet, Wide};
use crate::random::Random;

/// After so many repairs, a new solution is the better bet.
const MOST_REPAIRS: usize = 30;
/// How many cages are cut again in one repair.
const CAGES_RECUT: usize = 3;

/// Adds cages to a draft that meet the standard.
pub(super) fn cut(draft: &mut Draft, standard: Standard, random: &mut Random) -> Option<()> {
    let (solution, sizes, others) = (draft.solution, standard.cage_sizes(), draft.clues.len());
    let mut cages = cages::partition(solution.cells().collect(), solution, sizes, random)?;
    for _ in 0..MOST_REPAIRS {
        draft.clues.truncate(others);
        draft.clues.extend(cages.iter().map(|cage| cages::rule(cage, solution)));
        let trouble = draft.trouble(standard)?;
        if trouble.is_empty() {
            return Some(());
        }
        let mut patch: CellSet<Wide> =
            trouble.iter().nth(random.below(trouble.len())).into_iter().collect();
        // First the cage of that cell, and then some that border on what has been taken.
        for round in 0..CAGES_RECUT {
            let touches = |cage: &Cage| match round {
                0 => cage.iter().any(|&cell| patch.contains(cell)),
                _ => cage
                    .iter()
                    .flat_map(|it| it.neighbors(solution.size()))
                    .any(|it| patch.contains(it)),
            };
            let near = Vec::from_iter((0..cages.len()).filter(|&index| touches(&cages[index])));
            let &next = near.get(random.below(near.len()))?;
            patch |= cages.swap_remove(next).into_iter().collect();
        }
        cages.extend(cages::partition(patch, solution, sizes, random)?);
    }
    None
}
