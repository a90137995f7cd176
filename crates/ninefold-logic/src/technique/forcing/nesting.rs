//! Assumptions within assumptions: which candidates are worth refuting in that way, and how far to go.

use ninefold_base::{Budget, CandidateSet, Geometry, Undecided, Wide};
use ninefold_search::Solver;

use crate::position::Position;

/// The checker's limit on cases within cases. The hardest puzzles known need a fraction of it.
const MOST_DEPTH: usize = 24;

/// How many more inner assumptions a refutation may make.
#[derive(Clone, Copy)]
pub(super) struct Allowance(pub usize);

impl Allowance {
    /// Enough for most refutations, and all that a puzzle with several solutions gets, since no logic can
    /// finish that anyway.
    pub const SMALL: Allowance = Allowance(8);
    pub const UNLIMITED: Allowance = Allowance(usize::MAX);

    /// Pays for one more assumption, within `depth` others. Returns `None` if the search must give up.
    pub fn spend(&mut self, depth: usize, budget: &Budget) -> Option<()> {
        if budget.check().is_err() || self.is_spent() || depth >= MOST_DEPTH {
            return None;
        }
        self.0 -= 1;
        Some(())
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// The candidates that no solution has. The solver only says which candidates are worth the effort, and
/// plays no part in the proofs.
pub(super) struct FalseCandidates<G: Geometry> {
    pub candidates: CandidateSet<G>,
    /// Whether the position has exactly one solution.
    pub is_proper: bool,
}

impl<G: Geometry> FalseCandidates<G> {
    pub fn find(position: &Position<G>, budget: &Budget) -> Result<Self, Undecided> {
        let solver = Solver::within(budget);
        let mut unused = position.all_candidates();
        if let Ok(solution) = solver.solve(&position.to_puzzle()) {
            let candidates = unused - solution.filled().collect();
            return Ok(FalseCandidates { candidates, is_proper: true });
        }
        for candidate in position.all_candidates().iter() {
            budget.check()?;
            if unused.contains(candidate) {
                let mut trial = position.clone();
                trial.place(candidate);
                if let Ok(solution) = solver.first(&trial.to_puzzle()) {
                    unused = unused - solution.filled().collect();
                }
            }
        }
        Ok(FalseCandidates { candidates: unused, is_proper: false })
    }

    /// The same in the geometry that holds any puzzle, for code that is not generic.
    pub fn widened(&self) -> FalseCandidates<Wide> {
        FalseCandidates { candidates: self.candidates.convert(), is_proper: self.is_proper }
    }
}
