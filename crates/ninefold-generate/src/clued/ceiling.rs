//! How hard a puzzle with clues may be, and where one that is harder gets stuck.

use ninefold_base::{Budget, CellSet, Wide};
use ninefold_core::Puzzle;
use ninefold_logic::technique::Technique;
use ninefold_rate::{Level, grade_up_to};
use ninefold_search::first_two_within;

use super::cages::CageStyle;
use crate::target::Target;

/// How many turns the search gets, to tell whether a puzzle is proper.
const MOST_TURNS: usize = 40;

/// How often a cage has two cells, three, four and five, for each level from the easiest up. Larger cages
/// tell less.
const CAGE_SIZE_WEIGHTS: [[usize; 4]; 5] =
    [[65, 30, 5, 0], [45, 35, 15, 5], [20, 35, 30, 15], [10, 30, 35, 25], [5, 25, 35, 35]];

/// The greatest difficulty that a puzzle may have.
#[derive(Clone, Copy)]
pub(super) struct Ceiling<'a> {
    /// The hardest technique that the puzzle may need. With `None`, it need only be proper.
    hardest: Option<Technique>,
    /// Once this has run out, no puzzle is judged solvable.
    pub budget: &'a Budget,
}

pub(super) enum Verdict {
    /// The puzzle is proper and under the ceiling. Its level may have come to light.
    Solvable(Option<Level>),
    /// These cells cannot be deduced, or two solutions differ in them.
    Stuck(CellSet<Wide>),
}

impl<'a> Ceiling<'a> {
    /// If nothing is asked for, a puzzle is at most hard, or above 9x9 at most medium.
    pub fn new(target: &Target, budget: &'a Budget) -> Ceiling<'a> {
        let default_level = if target.solution.size() > 9 { Level::Medium } else { Level::Hard };
        let hardest = match target.needs {
            // For the hardest techniques, any proper draft will do. The request tests the finished puzzle.
            Some(technique) if technique > Technique::AIC => None,
            Some(technique) => Some(technique),
            None => target.level.unwrap_or(default_level).ceiling(true),
        };
        Ceiling { hardest, budget }
    }

    pub fn judge(self, puzzle: &Puzzle) -> Verdict {
        // The search finds a second solution sooner than the harder techniques run out.
        if self.is_above(Level::Easy) {
            let grid = puzzle.grid();
            match first_two_within(puzzle, MOST_TURNS, self.budget).as_deref() {
                Some([first, second]) => {
                    let differing =
                        grid.cells().filter(|&cell| first.get(cell) != second.get(cell));
                    return Verdict::Stuck(differing.collect());
                }
                Some(_) => {}
                None => {
                    let blanks = grid.cells().filter(|&cell| grid.get(cell).is_none());
                    return Verdict::Stuck(blanks.collect());
                }
            }
        }
        let Some(hardest) = self.hardest else { return Verdict::Solvable(None) };
        match grade_up_to(hardest, puzzle, self.budget) {
            Ok(level) => Verdict::Solvable(level),
            Err(unsolved) => Verdict::Stuck(unsolved),
        }
    }

    /// The cages that suit this difficulty.
    pub fn cage_style(self) -> CageStyle {
        let levels_below = Level::all().filter(|&level| self.is_above(level)).count();
        CageStyle {
            size_weights: CAGE_SIZE_WEIGHTS[levels_below.min(CAGE_SIZE_WEIGHTS.len() - 1)],
            prefers_extreme_sums: !self.is_above(Level::Easy),
        }
    }

    /// Whether a puzzle may need a technique that this level does not allow.
    fn is_above(self, level: Level) -> bool {
        let Some(hardest_of_level) = level.ceiling(true) else { return false };
        self.hardest.is_none_or(|hardest| hardest > hardest_of_level)
    }
}
