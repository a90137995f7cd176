//! Finds the givens and the clues that a puzzle does not need.

use ninefold_base::{Candidate, Undecided};
use ninefold_core::Puzzle;
use ninefold_core::rules::{Rule, Rules};

use crate::error::SolveError;
use crate::solver::Solver;

impl Solver {
    /// The givens of a proper puzzle that it could each do without. A minimal puzzle has none.
    pub fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Vec<Candidate>, Undecided> {
        let givens = puzzle.givens();
        let without = |spare| Puzzle::new(givens.keeping(|&given| given != spare));
        let counts = self.started().count_batch(&Vec::from_iter(givens.filled().map(without)), 2);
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
        let solver = self.started();
        let rules = puzzle.rules();
        let solution = solver.solve(puzzle)?;
        let mut redundant = Vec::new();
        for spare in rules.iter().filter(|rule| !rule.kind().shapes_blocks()) {
            let others = rules.iter().filter(|&rule| rule != spare).cloned();
            let Ok(fewer) = Rules::new(rules.size()).and_then(|plain| plain.with(others)) else {
                continue;
            };
            // If all dots are given, removing one asserts its opposite. So the solution may be unique and
            // yet another one.
            match solver.solve(&puzzle.under(&fewer)) {
                Ok(other) if other.digits() == solution.digits() => redundant.push(spare.clone()),
                Err(error) if error.is_undecided() => return Err(error),
                _ => {}
            }
        }
        Ok(redundant)
    }
}
