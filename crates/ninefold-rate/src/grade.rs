//! The level of a puzzle that the rating scale does not cover, by the hardest technique that it needs.

use ninefold_base::{Budget, CellSet, Geometry, Undecided, Wide, with_geometry};
use ninefold_core::Puzzle;
use ninefold_logic::explain::starting_position;
use ninefold_logic::position::Position;
use ninefold_logic::technique::Technique;
use ninefold_search::{SolveError, stop_if};

use super::score::Level;

#[doc(hidden)]
impl Level {
    /// The hardest technique that a puzzle of this level may need, if it is not classic. The last
    /// level has no ceiling.
    pub fn ceiling(self, has_clues: bool) -> Option<Technique> {
        match self {
            Level::Easy if has_clues => Some(Technique::RULE_OF_45),
            Level::Easy => Some(Technique::HIDDEN_SINGLE),
            Level::Medium if has_clues => Some(Technique::INNIES_OUTIES),
            Level::Medium => Some(Technique::NAKED_SINGLE),
            Level::Hard => Some(Technique::W_WING),
            Level::Expert => Some(Technique::AIC),
            Level::Extreme => None,
        }
    }
}

/// The lowest level whose techniques solve a puzzle, which must have exactly one solution.
pub(super) fn level(puzzle: &Puzzle, budget: &Budget) -> Result<Level, SolveError> {
    with_geometry!(puzzle.rules(), G => level_in::<G>(puzzle, budget))
}

fn level_in<G: Geometry>(puzzle: &Puzzle, budget: &Budget) -> Result<Level, SolveError> {
    let (mut position, _) = starting_position::<G>(puzzle, budget)?;
    for level in Level::all() {
        let Some(ceiling) = level.ceiling(puzzle.rules().has_clues()) else { break };
        apply_up_to(&mut position, ceiling, budget)?;
        if position.is_solved() {
            return Ok(level);
        }
    }
    Ok(Level::Extreme)
}

/// Whether the techniques up to the ceiling solve a puzzle within the budget.
pub fn is_solved_up_to(ceiling: Technique, puzzle: &Puzzle, budget: &Budget) -> bool {
    with_geometry!(puzzle.rules(), G => {
        let Ok((mut position, _)) = starting_position::<G>(puzzle, budget) else { return false };
        apply_up_to(&mut position, ceiling, budget).is_ok() && position.is_solved()
    })
}

/// Applies the techniques up to the ceiling to a puzzle with clues that is known to have a solution.
///
/// If they solve it, this returns its level, or `None` if that is above hard. Otherwise it returns the
/// cells that they leave empty. The techniques that need the solution to be unique play no part, and
/// are all above hard.
pub fn grade_up_to(
    ceiling: Technique,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Option<Level>, CellSet<Wide>> {
    let hardest = with_geometry!(puzzle.rules(), G => {
        let mut position = Position::<G>::of_valid(puzzle);
        let hardest = apply_up_to(&mut position, ceiling, budget).unwrap_or(None);
        if !position.is_solved() {
            return Err(position.empty_cells().convert());
        }
        hardest
    });
    Ok(Level::all().find(|&level| level <= Level::Hard && hardest <= level.ceiling(true)))
}

/// Applies the techniques up to the ceiling until none applies, and returns the hardest that did.
fn apply_up_to<G: Geometry>(
    position: &mut Position<G>,
    ceiling: Technique,
    budget: &Budget,
) -> Result<Option<Technique>, Undecided> {
    let is_allowed = |technique: &Technique| technique.difficulty() <= ceiling.difficulty();
    let allowed = Vec::from_iter(Technique::all().filter(is_allowed));
    let mut hardest = None;
    let mut next = 0;
    while next < allowed.len() && !position.is_solved() {
        let technique = allowed[next];
        if apply_instances(position, technique, budget)? {
            hardest = hardest.max(Some(technique));
            next = 0;
        } else {
            next += 1;
        }
    }
    Ok(hardest)
}

/// Applies a technique's instances all at once, since only the final position counts here. Returns
/// whether it has any.
fn apply_instances<G: Geometry>(
    position: &mut Position<G>,
    technique: Technique,
    budget: &Budget,
) -> Result<bool, Undecided> {
    let mut after = position.clone();
    let mut has_instance = false;
    let _ = technique.find(position, budget, &mut |found| {
        found.conclusions.apply(&mut after);
        has_instance = true;
        // A search for every instance of the harder classic patterns takes longer than it saves.
        stop_if(technique > Technique::HIDDEN_TRIPLE && !technique.reads_clues())
    });
    budget.check()?;
    if has_instance {
        *position = after;
    }
    Ok(has_instance)
}
