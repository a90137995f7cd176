//! How hard a puzzle with clues may be, and where one falls short of that.

use ninefold_base::{Budget, CellSet, Wide};
use ninefold_core::Puzzle;
use ninefold_logic::rate::{Level, grade_up_to};
use ninefold_logic::technique::Technique;
use ninefold_search::first_two_within;

use super::cages::Style;

/// The turns of the search that may go on telling whether a puzzle is proper.
const MOST_TURNS: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Standard<'a> {
    /// The hardest technique that it may need. `None` is any.
    ceiling: Option<Technique>,
    /// Once it has run out, no puzzle meets the standard.
    pub budget: &'a Budget,
}

impl<'a> Standard<'a> {
    /// With nothing asked, a puzzle is at most hard, or above 9x9 medium.
    pub fn new(
        size: usize,
        level: Option<Level>,
        needs: Option<Technique>,
        budget: &'a Budget,
    ) -> Standard<'a> {
        let level = level.unwrap_or(if size > 9 { Level::Medium } else { Level::Hard });
        let needs_any = needs.is_some_and(|needs| needs > Technique::AIC);
        Standard { ceiling: needs.or(level.ceiling(true)).filter(|_| !needs_any), budget }
    }

    /// `Err` is some cells that cannot be found, or that two solutions differ in. `Ok` is that it is proper,
    /// with its level if that came to light.
    pub(super) fn judge(self, puzzle: &Puzzle) -> Result<Option<Level>, CellSet<Wide>> {
        // The search tells sooner than the harder techniques do.
        if self.is_above(Level::Easy) {
            let grid = puzzle.grid();
            match first_two_within(puzzle, MOST_TURNS, self.budget).as_deref() {
                Some([first, second]) => {
                    return Err(grid
                        .cells()
                        .filter(|&it| first.get(it) != second.get(it))
                        .collect());
                }
                Some(_) => {}
                None => return Err(grid.cells().filter(|&it| grid.get(it).is_none()).collect()),
            }
        }
        self.ceiling.map_or(Ok(None), |ceiling| grade_up_to(ceiling, puzzle, self.budget))
    }

    /// Larger cages tell less.
    pub(super) fn cage_style(self) -> Style {
        let sizes = match Level::all().filter(|&level| self.is_above(level)).count() {
            0 => [65, 30, 5, 0],
            1 => [45, 35, 15, 5],
            2 => [20, 35, 30, 15],
            3 => [10, 30, 35, 25],
            _ => [5, 25, 35, 35],
        };
        Style { sizes, is_telling: !self.is_above(Level::Easy) }
    }

    fn is_above(self, level: Level) -> bool {
        level.ceiling(true).is_some_and(|top| self.ceiling.is_none_or(|ceiling| ceiling > top))
    }
}
