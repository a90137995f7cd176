//! The level of a puzzle that the rating scale does not cover, by the hardest technique that it needs.

use super::Level;
use crate::budget::Budget;
use crate::explain::Explainer;
use crate::model::Puzzle;
use crate::search::SolveError;
use crate::technique::Technique;

/// The hardest technique of each level but the last.
const CEILINGS: [(Level, Technique); 4] = [
    (Level::Easy, Technique::HIDDEN_SINGLE),
    (Level::Medium, Technique::NAKED_SINGLE),
    (Level::Hard, Technique::W_WING),
    (Level::Expert, Technique::AIC),
];

/// The puzzle must have exactly one solution.
pub(super) fn level(puzzle: &Puzzle, budget: &Budget) -> Result<Level, SolveError> {
    let mut reached = puzzle.clone();
    for (level, ceiling) in CEILINGS {
        let deduced = up_to(ceiling).budget(budget.clone()).deduce(&reached)?;
        if deduced.is_solved() {
            return Ok(level);
        }
        reached = deduced.end().clone();
    }
    Ok(Level::Extreme)
}

impl Level {
    /// The hardest technique of a puzzle of this level that is not classic. `None` is any.
    pub(crate) fn ceiling(self) -> Option<Technique> {
        CEILINGS.into_iter().find(|&(level, _)| level == self).map(|(_, ceiling)| ceiling)
    }
}

pub(crate) fn is_solved_up_to(ceiling: Technique, puzzle: &Puzzle) -> bool {
    up_to(ceiling).deduce(puzzle).is_ok_and(|deduced| deduced.is_solved())
}

fn up_to(ceiling: Technique) -> Explainer {
    let is_no_harder = |technique: &Technique| technique.difficulty() <= ceiling.difficulty();
    Explainer::new().using(Technique::all().filter(is_no_harder).collect())
}
