//! Takes the spare givens out of a setter's own puzzle.

use ninefold_base::{Budget, CellSet, DigitSet, Random, Wide};
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{SolveError, Solver};

use crate::symmetry::Symmetry;

/// Takes givens out of a puzzle with one solution, under any rules, until none can go.
///
/// ```
/// use ninefold::{Minimizer, Puzzle, Solver};
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let minimal = Minimizer::new().minimize(&puzzle)?;
/// assert!(Solver::new().redundant_givens(&minimal)?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Minimizer {
    seed: u64,
    symmetry: Symmetry,
    budget: Budget,
}

impl Minimizer {
    /// A minimizer with the seed 0 and no symmetry.
    pub fn new() -> Minimizer {
        Minimizer::default()
    }

    /// Chooses the order in which the givens are tried. Another seed may leave fewer.
    #[must_use]
    pub fn seed(self, seed: u64) -> Minimizer {
        Minimizer { seed, ..self }
    }

    /// Takes a given out only together with its images, so that a puzzle with this symmetry keeps it.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Minimizer {
        Minimizer { symmetry, ..self }
    }

    /// Bounds the work on each puzzle. Above 9x9, the last givens can take very long.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Minimizer {
        Minimizer { budget, ..self }
    }

    /// The givens that are left. Entries are dropped, and so are marks, unless the puzzle needs them.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle, SolveError> {
        let solver = Solver::within(&self.budget.started());
        let mut givens = puzzle.givens().clone();
        let needs_marks = puzzle.has_marks() && solver.count(&givens.clone().into(), 2)? > 1;
        let mut marks = puzzle.marks().filter(|_| needs_marks).cloned();
        if let Some(marks) = &mut marks {
            // A filled cell may become empty, and must then be open to every digit.
            for filled in puzzle.grid().filled() {
                marks[filled.cell] = DigitSet::up_to(givens.size());
            }
        }
        let puzzle_of =
            |givens: &Grid| Puzzle::from_parts(givens.clone(), givens.clone(), marks.clone());
        solver.solve(&puzzle_of(&givens))?;

        let mut orbits: Vec<CellSet<Wide>> = self.symmetry.orbits(givens.size());
        Random::for_grid(self.seed, 0, givens.digits()).shuffle(&mut orbits);
        for orbit in orbits {
            let fewer = givens.keeping(|given| !orbit.contains(given.cell));
            if fewer != givens && solver.count(&puzzle_of(&fewer), 2)? == 1 {
                givens = fewer;
            }
        }
        Ok(puzzle_of(&givens).presented_as(puzzle))
    }
}
