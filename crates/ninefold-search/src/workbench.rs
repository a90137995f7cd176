//! What a setter asks of a puzzle in the making: what could still go where, and what could be spared.

use ninefold_base::{Candidate, DigitSet, Undecided};
use ninefold_core::rules::{Rule, Rules};
use ninefold_core::{Grid, Marks, Puzzle};

use super::{SolveError, Solver};

/// Listing this many costs less than a search for each candidate, and often ends the matter.
const FIRST_SOLUTIONS: usize = 64;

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
        let solver = self.clone().budget(self.budget.started());
        let marked =
            |marks| Puzzle::from_parts(puzzle.givens().clone(), puzzle.grid().clone(), Some(marks));
        let note = |seen: &mut Marks, solution: &Grid| {
            solution.filled().for_each(|filled| seen[filled.cell].insert(filled.digit));
        };
        let solutions = solver.solutions(puzzle, FIRST_SOLUTIONS)?;
        if solutions.is_empty() {
            return Err(SolveError::unsolvable(puzzle));
        }
        let mut seen = Marks::from_fn(puzzle.rules().size(), |_| DigitSet::EMPTY);
        solutions.iter().for_each(|solution| note(&mut seen, solution));

        let mut open = puzzle.all_marks();
        for cell in open.cells().filter(|_| solutions.len() == FIRST_SOLUTIONS) {
            // One search refutes all the digits of a cell that no solution has had so far.
            while open[cell] != seen[cell] {
                let mut trial = open.clone();
                trial[cell] -= seen[cell];
                match solver.first(&marked(trial)) {
                    Ok(solution) => note(&mut seen, &solution),
                    Err(error) if error.is_undecided() => return Err(error),
                    Err(_) => open[cell] = seen[cell],
                }
            }
        }
        Ok(marked(seen))
    }

    /// The givens of a proper puzzle that it could each do without. A minimal puzzle has none.
    pub fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Vec<Candidate>, Undecided> {
        let givens = puzzle.givens();
        let without = |spare| Puzzle::new(givens.keeping(|&given| given != spare));
        let solver = self.clone().budget(self.budget.started());
        let counts = solver.count_batch(&Vec::from_iter(givens.filled().map(without)), 2);
        let mut redundant = Vec::new();
        for (given, count) in givens.filled().zip(counts) {
            if count? == 1 {
                redundant.push(given);
            }
        }
        Ok(redundant)
    }

    /// The cages, lines and other rules of a proper puzzle that it could each do without, and keep
    /// its one solution. Those that shape its regions always stay.
    pub fn redundant_clues(&self, puzzle: &Puzzle) -> Result<Vec<Rule>, SolveError> {
        let (solver, rules) = (self.clone().budget(self.budget.started()), puzzle.rules());
        let (solution, mut redundant) = (solver.solve(puzzle)?, Vec::new());
        for spare in rules.iter().filter(|rule| !rule.kind().shapes_blocks()) {
            let others = rules.iter().filter(|&rule| rule != spare).cloned();
            let Ok(fewer) = Rules::new(rules.size()).and_then(|plain| plain.with(others)) else {
                continue;
            };
            // Where all dots are given, taking one out says the opposite, and may give another solution.
            match solver.solve(&puzzle.under(&fewer)) {
                Ok(other) if other.digits() == solution.digits() => redundant.push(spare.clone()),
                Err(error) if error.is_undecided() => return Err(error),
                _ => {}
            }
        }
        Ok(redundant)
    }
}
