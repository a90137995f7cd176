//! The stored solution of a doubtful puzzle, which is all that vouches for a step in it.

use ninefold_base::{Budget, Candidate};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::{SolveError, Solver};

use crate::technique::Step;

/// A solution that the setter stored, and that fits the givens and every rule that was read. It may have blanks.
///
/// A sound step loses no solution of those rules, so none that starts in agreement with this one contradicts it.
#[derive(Clone)]
pub(super) struct StoredSolution(pub Grid);

impl StoredSolution {
    /// That of a doubtful puzzle, which gets no help without one. Any other puzzle needs none.
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Option<StoredSolution>, SolveError> {
        if !puzzle.is_doubtful() {
            return Ok(None);
        }
        let givens = puzzle.givens();
        let stored = puzzle.stored_solution();
        let stored =
            stored.filter(|stored| stored.size() == givens.size()).ok_or(SolveError::Doubtful)?;
        let is_contradicted =
            |given: Candidate| stored.digit(given.cell).is_some_and(|digit| digit != given.digit);
        let solution = Grid::filled_with(givens.rules(), stored.filled().chain(givens.filled()));
        let fits = !givens.filled().any(is_contradicted)
            && solution != *givens
            && Solver::within(budget).count(&Puzzle::new(solution.clone()), 1)? == 1;
        if fits { Ok(Some(StoredSolution(solution))) } else { Err(SolveError::Doubtful) }
    }

    /// The puzzle without the entries and the marks that lie in blanks, where nothing says whether they are right.
    pub fn without_unjudged(&self, puzzle: &Puzzle) -> Puzzle {
        let is_judged = |cell| self.0.digit(cell).is_some();
        let grid = puzzle.grid().keeping(|filled| is_judged(filled.cell));
        let plain_before = puzzle.plain_marks();
        let written = puzzle.all_marks();
        let plain = Marks::plain(&grid);
        let marks = Marks::from_fn(grid.size(), |cell| {
            let erased = plain_before[cell] - written[cell];
            if is_judged(cell) { plain[cell] - erased } else { plain[cell] }
        });
        Puzzle::from_parts(puzzle.givens().clone(), grid, Some(marks)).presented_as(puzzle)
    }

    /// Whether it shows that the whole move is right. It cannot for a move in one of its blanks.
    pub fn confirms(&self, step: &Step) -> bool {
        let is_true = |candidate: Candidate| Some(self.0.digit(candidate.cell)? == candidate.digit);
        step.placements().all(|placed| is_true(placed) == Some(true))
            && step.eliminations().all(|removed| is_true(removed) == Some(false))
    }
}
