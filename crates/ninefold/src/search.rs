//! Exhaustive search: solving, counting and listing.

use std::ops::ControlFlow;

use ninefold_kernel::{Backend, Candidates, Outcome, Start};

use crate::dlx;
use crate::model::{Candidate, Clash, DigitSet, Grid, Puzzle};

/// The algorithm that a [`Solver`] uses. All give the same counts and unique solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The SIMD search, on the widest vectors that the CPU has.
    #[default]
    Fast,
    /// Knuth's Algorithm X with dancing links.
    Dlx,
}

/// Why a puzzle has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Two filled cells break the rules as they stand.
    #[error("no solution: {0}")]
    Clash(Clash),
    /// Nothing clashes, yet the grid cannot be completed.
    #[error("no solution: nothing clashes, but the grid cannot be completed")]
    NoSolution,
    /// The grid can be completed in several ways. [`Solver::solutions`] lists them.
    #[error("more than one solution")]
    MultipleSolutions,
}

impl SolveError {
    /// The error for a puzzle that is known to have no solution.
    fn unsolvable(puzzle: &Puzzle) -> SolveError {
        puzzle.grid().clash().map_or(SolveError::NoSolution, SolveError::Clash)
    }
}

/// Solves puzzles by search, honouring their entries and pencil marks.
///
/// The batch calls search many puzzles at once, one in each SIMD lane, and are several times
/// faster for each puzzle than the single calls. Every call runs on the calling thread; for more
/// cores, give each thread a few thousand puzzles at a time.
///
/// ```
/// use ninefold::{Puzzle, SolveError, Solver};
///
/// let proper = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let empty = ".".repeat(81);
/// let puzzles: [Puzzle; 2] = [proper.parse()?, empty.parse()?];
///
/// let answers = Solver::new().solve_batch(&puzzles);
/// assert!(answers[0].as_ref().unwrap().to_string().starts_with("534678912"));
/// assert_eq!(answers[1], Err(SolveError::MultipleSolutions));
/// assert_eq!(Solver::new().count_batch(&puzzles, 1000), [1, 1000]);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    engine: Engine,
}

impl Solver {
    /// A solver with the fastest engine.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Chooses the engine.
    #[must_use]
    pub fn engine(mut self, engine: Engine) -> Solver {
        self.engine = engine;
        self
    }

    /// The solution, proved to be the only one.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Grid, SolveError> {
        verdict(puzzle, self.search(puzzle, 2))
    }

    /// A solution, without looking for another: the first that [`solutions`](Self::solutions)
    /// lists. Which one that is depends on the puzzle, the engine and the release alone.
    pub fn first(&self, puzzle: &Puzzle) -> Result<Grid, SolveError> {
        verdict(puzzle, self.search(puzzle, 1))
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> u64 {
        self.search(puzzle, limit).count
    }

    /// [`solve`](Self::solve) for each puzzle, in order.
    pub fn solve_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Grid, SolveError>> {
        self.verdicts(&Vec::from_iter(puzzles), 2)
    }

    /// [`first`](Self::first) for each puzzle, in order.
    pub fn first_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Grid, SolveError>> {
        self.verdicts(&Vec::from_iter(puzzles), 1)
    }

    /// [`count`](Self::count) for each puzzle, in order.
    pub fn count_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: u64,
    ) -> Vec<u64> {
        self.search_batch(&Vec::from_iter(puzzles), limit)
            .iter()
            .map(|outcome| outcome.count)
            .collect()
    }

    /// The first `limit` solutions, or all if there are fewer.
    pub fn solutions(&self, puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
        let mut solutions = Vec::new();
        if limit > 0 {
            self.for_each_solution(puzzle, |solution| {
                solutions.push(solution);
                stop_if(solutions.len() == limit)
            });
        }
        solutions
    }

    /// Passes each solution to `visit`, until that breaks or there are no more.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) {
        match self.engine {
            Engine::Fast => {
                let masks = masks(puzzle);
                Backend::best()
                    .list(start(puzzle, masks.as_ref()), &mut |digits| visit(Grid(*digits)));
            }
            Engine::Dlx => dlx::for_each_solution(puzzle, &mut visit),
        }
    }

    /// The givens of a proper puzzle that it could each do without. A minimal puzzle has none.
    pub fn redundant_givens(&self, puzzle: &Puzzle) -> Vec<Candidate> {
        let givens = puzzle.givens();
        let without =
            |spare| Puzzle::new(givens.filled().filter(|&given| given != spare).collect());
        let counts = self.count_batch(&Vec::from_iter(givens.filled().map(without)), 2);
        givens
            .filled()
            .zip(counts)
            .filter(|&(_, count)| count == 1)
            .map(|(given, _)| given)
            .collect()
    }

    fn verdicts(&self, puzzles: &[&Puzzle], limit: u64) -> Vec<Result<Grid, SolveError>> {
        let outcomes = self.search_batch(puzzles, limit);
        puzzles.iter().zip(outcomes).map(|(puzzle, outcome)| verdict(puzzle, outcome)).collect()
    }

    fn search(&self, puzzle: &Puzzle, limit: u64) -> Outcome {
        match self.engine {
            Engine::Fast => {
                Backend::best().count(&[start(puzzle, masks(puzzle).as_ref())], limit)[0]
            }
            Engine::Dlx => count_by_dlx(puzzle, limit),
        }
    }

    fn search_batch(&self, puzzles: &[&Puzzle], limit: u64) -> Vec<Outcome> {
        match self.engine {
            Engine::Fast => {
                let masks: Vec<_> =
                    puzzles.iter().map(|puzzle| masks(puzzle).map(Box::new)).collect();
                let starts = puzzles
                    .iter()
                    .zip(&masks)
                    .map(|(puzzle, masks)| start(puzzle, masks.as_deref()));
                Backend::best().count(&Vec::from_iter(starts), limit)
            }
            Engine::Dlx => puzzles.iter().map(|puzzle| count_by_dlx(puzzle, limit)).collect(),
        }
    }
}

/// Whether each grid of candidate masks has a solution.
pub(crate) fn solvable<'a>(grids: impl Iterator<Item = &'a Candidates>) -> Vec<bool> {
    Backend::best().solvable(&Vec::from_iter(grids.map(Start::Candidates)))
}

fn masks(puzzle: &Puzzle) -> Option<Candidates> {
    puzzle.marks().map(|marks| marks.map(DigitSet::bits))
}

fn start<'a>(puzzle: &'a Puzzle, masks: Option<&'a Candidates>) -> Start<'a> {
    masks.map_or(Start::Digits(&puzzle.grid().0), Start::Candidates)
}

fn verdict(puzzle: &Puzzle, outcome: Outcome) -> Result<Grid, SolveError> {
    match outcome.count {
        0 => Err(SolveError::unsolvable(puzzle)),
        1 => Ok(Grid(outcome.solution)),
        _ => Err(SolveError::MultipleSolutions),
    }
}

fn count_by_dlx(puzzle: &Puzzle, limit: u64) -> Outcome {
    let mut outcome = Outcome { count: 0, solution: Grid::EMPTY.0 };
    if limit > 0 {
        dlx::for_each_solution(puzzle, &mut |solution| {
            outcome = Outcome { count: outcome.count + 1, solution: solution.0 };
            stop_if(outcome.count == limit)
        });
    }
    outcome
}

pub(crate) fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn every_back_end_agrees_with_dancing_links() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        let mut full = Grid::EMPTY;
        let mut next_puzzle = |_| {
            let mut cells: Vec<usize> = (0..81).collect();
            cells.shuffle(&mut random);
            // Each solution grows from a few cells of the one before.
            cells[12..].iter().for_each(|&cell| full.0[cell] = 0);
            full = Grid(count_by_dlx(&full.clone().into(), 1).solution);
            let mut givens = full.clone();
            cells.shuffle(&mut random);
            cells[random.random_range(24..45)..].iter().for_each(|&cell| givens.0[cell] = 0);
            givens.0[cells[80]] =
                if random.random_bool(0.2) { random.random_range(1..=9) } else { 0 };
            Puzzle::new(givens)
        };
        let puzzles: Vec<_> = (0..500).map(&mut next_puzzle).collect();
        let expected: Vec<_> = puzzles.iter().map(|puzzle| count_by_dlx(puzzle, 30)).collect();
        assert!(
            [0, 1, 2, 30]
                .iter()
                .all(|&count| expected.iter().any(|outcome| outcome.count == count))
        );

        let starts: Vec<_> = puzzles.iter().map(|puzzle| start(puzzle, None)).collect();
        for (backend, batch) in
            Backend::available().flat_map(|backend| [(backend, 1), (backend, 500)])
        {
            println!("testing {backend:?}");
            let solvable = starts.chunks(batch).flat_map(|starts| backend.solvable(starts));
            assert!(solvable.eq(expected.iter().map(|outcome| outcome.count > 0)), "{backend:?}");
            for (found, expected) in
                starts.chunks(batch).flat_map(|starts| backend.count(starts, 30)).zip(&expected)
            {
                assert_eq!(found.count, expected.count, "{backend:?}");
                assert!(found.count != 1 || found.solution == expected.solution, "{backend:?}");
            }
        }
    }
}
