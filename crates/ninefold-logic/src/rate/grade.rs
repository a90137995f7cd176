//! The level of a puzzle that the rating scale does not cover, by the hardest technique that it needs.

use ninefold_base::{Budget, CellSet, Geometry, Undecided, Wide, with_geometry};
use ninefold_core::Puzzle;
use ninefold_search::{SolveError, stop_if};

use super::Level;
use crate::explain::starting_position;
use crate::position::Position;
use crate::technique::Technique;

/// The hardest technique of each level but the last: without clues, and with them.
const CEILINGS: [(Level, [Technique; 2]); 4] = [
    (Level::Easy, [Technique::HIDDEN_SINGLE, Technique::RULE_OF_45]),
    (Level::Medium, [Technique::NAKED_SINGLE, Technique::INNIES_OUTIES]),
    (Level::Hard, [Technique::W_WING; 2]),
    (Level::Expert, [Technique::AIC; 2]),
];

/// The puzzle must have exactly one solution.
pub(super) fn level(puzzle: &Puzzle, budget: &Budget) -> Result<Level, SolveError> {
    with_geometry!(puzzle.rules(), G => {
        let (mut position, _) = starting_position::<G>(puzzle, budget)?;
        for (level, ceilings) in CEILINGS {
            advance(&mut position, ceilings[usize::from(puzzle.rules().has_clues())], budget)?;
            if position.is_solved() {
                return Ok(level);
            }
        }
        Ok(Level::Extreme)
    })
}

/// Applies the techniques up to the ceiling until none applies. Only the end counts here, so each makes all
/// its moves at once. Returns the last in order of those that moved.
fn advance<G: Geometry>(
    position: &mut Position<G>,
    ceiling: Technique,
    budget: &Budget,
) -> Result<Option<Technique>, Undecided> {
    let allowed =
        Vec::from_iter(Technique::all().filter(|it| it.difficulty() <= ceiling.difficulty()));
    let (mut next, mut hardest) = (0, None);
    while let Some(technique) = allowed.get(next).filter(|_| !position.is_solved()) {
        let (mut after, mut has_moved) = (position.clone(), false);
        let _ = technique.find(position, budget, &mut |found| {
            found.conclusions.apply(&mut after);
            has_moved = true;
            // A search for every instance of the harder classic patterns takes longer than it saves.
            stop_if(*technique > Technique::HIDDEN_TRIPLE && !technique.reads_clues())
        });
        budget.check()?;
        match has_moved {
            true => (*position, next, hardest) = (after, 0, hardest.max(Some(*technique))),
            false => next += 1,
        }
    }
    Ok(hardest)
}

#[doc(hidden)]
impl Level {
    /// The hardest technique of a puzzle of this level that is not classic. `None` is any.
    pub fn ceiling(self, has_clues: bool) -> Option<Technique> {
        let (_, ceilings) = CEILINGS.into_iter().find(|&(level, _)| level == self)?;
        Some(ceilings[usize::from(has_clues)])
    }
}

pub fn is_solved_up_to(ceiling: Technique, puzzle: &Puzzle, budget: &Budget) -> bool {
    with_geometry!(puzzle.rules(), G => starting_position::<G>(puzzle, budget).is_ok_and(|(mut position, _)| {
        advance(&mut position, ceiling, budget).is_ok() && position.is_solved()
    }))
}

/// Works through a puzzle with clues that is known to have a solution. `Err` is the cells that the
/// techniques up to the ceiling leave empty, and `Ok` has its level unless that is above hard.
///
/// The techniques that need the solution to be the only one play no part. They are all above hard.
pub fn grade_up_to(
    ceiling: Technique,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Option<Level>, CellSet<Wide>> {
    with_geometry!(puzzle.rules(), G => {
        let mut position = Position::<G>::of_valid(puzzle);
        let hardest = advance(&mut position, ceiling, budget).ok().flatten();
        let level = Level::all().find(|&level| level <= Level::Hard && hardest <= level.ceiling(true));
        if position.is_solved() { Ok(level) } else { Err(position.empty_cells().convert()) }
    })
}
