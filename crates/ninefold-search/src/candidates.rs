//! Finds the candidates that occur in at least one solution, for a setter whose puzzle still has several.

use ninefold_base::DigitSet;
use ninefold_core::{Grid, Marks, Puzzle};

use crate::error::SolveError;
use crate::solver::Solver;

/// Listing this many solutions costs less than a search for each candidate, and often lists them all.
const SOLUTIONS_LISTED_FIRST: usize = 64;

impl Solver {
    /// The same position, marked with exactly those candidates that occur in some solution.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "12.. 34.. .... ...1".parse()?;
    /// let narrowed = ninefold::Solver::new().candidates(&puzzle)?;
    /// assert!(narrowed.candidates().count() < puzzle.candidates().count());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<Puzzle, SolveError> {
        let solver = self.started();
        let solutions = solver.solutions(puzzle, SOLUTIONS_LISTED_FIRST)?;
        if solutions.is_empty() {
            return Err(SolveError::unsolvable(puzzle));
        }
        let mut confirmed = Marks::from_fn(puzzle.rules().size(), |_| DigitSet::EMPTY);
        for solution in &solutions {
            confirm(&mut confirmed, solution);
        }
        if solutions.len() == SOLUTIONS_LISTED_FIRST {
            solver.confirm_other_candidates(puzzle, &mut confirmed)?;
        }
        Ok(with_marks(puzzle, confirmed))
    }

    /// Searches until each candidate is either confirmed by a solution or refuted.
    fn confirm_other_candidates(
        &self,
        puzzle: &Puzzle,
        confirmed: &mut Marks,
    ) -> Result<(), SolveError> {
        let mut possible = puzzle.all_marks();
        for cell in possible.cells() {
            // One search tries all of a cell's unconfirmed digits, so that one failure refutes them all.
            while possible[cell] != confirmed[cell] {
                let mut trial = possible.clone();
                trial[cell] -= confirmed[cell];
                match self.first(&with_marks(puzzle, trial)) {
                    Ok(solution) => confirm(confirmed, &solution),
                    Err(error) if error.is_undecided() => return Err(error),
                    Err(_) => possible[cell] = confirmed[cell],
                }
            }
        }
        Ok(())
    }
}

fn confirm(confirmed: &mut Marks, solution: &Grid) {
    for filled in solution.filled() {
        confirmed[filled.cell].insert(filled.digit);
    }
}

fn with_marks(puzzle: &Puzzle, marks: Marks) -> Puzzle {
    Puzzle::from_parts(puzzle.givens().clone(), puzzle.grid().clone(), Some(marks))
}
