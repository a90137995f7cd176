//! Exhaustive search: solving, counting and listing.

#![forbid(unsafe_code)]

mod clued;
mod conflict;
mod dlx;
mod engine;
mod general;
mod learning;
mod race;
mod rival;
mod workbench;

use std::ops::ControlFlow;

pub use clued::first_two_within;
pub use conflict::Conflict;
pub use engine::Engine;
pub use general::ChoiceTable;
pub use general::Descent;
pub use general::Order;
pub use learning::Event;
use ninefold_kernel::{Candidates, Start};

use ninefold_base::Threads;
use ninefold_base::{Budget, Undecided};
use ninefold_core::format::Status;
use ninefold_core::{Clash, Grid, Marks, Puzzle};

/// Enough to keep the lanes full, and few enough to stay in the cache.
const PUZZLES_PER_PIECE: usize = 1024;
/// They are searched one by one, and some take long.
const VARIANTS_PER_PIECE: usize = 4;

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
    /// The work ran out of its [`Budget`].
    #[error("{}", Undecided)]
    Undecided,
    /// The steps, as JSON, would be more than the checker reads.
    #[error("undecided: the proof would be over the limit of 128 MiB")]
    ProofTooLarge,
}

impl From<Undecided> for SolveError {
    fn from(_: Undecided) -> SolveError {
        SolveError::Undecided
    }
}

impl From<SolveError> for Status {
    fn from(error: SolveError) -> Status {
        match error {
            SolveError::Clash(_) | SolveError::NoSolution => Status::NoSolution,
            SolveError::MultipleSolutions => Status::MultipleSolutions,
            SolveError::Undecided | SolveError::ProofTooLarge => Status::Undecided,
        }
    }
}

impl SolveError {
    /// Whether the work stopped at a limit, which says nothing about the puzzle.
    pub fn is_undecided(self) -> bool {
        matches!(self, SolveError::Undecided | SolveError::ProofTooLarge)
    }

    /// The verdict as the command line and JSON have it: `no-solution`, `multiple-solutions` or
    /// `undecided`.
    pub fn status(self) -> &'static str {
        Status::from(self).name()
    }

    /// The error for a puzzle that is known to have no solution.
    fn unsolvable(puzzle: &Puzzle) -> SolveError {
        puzzle.grid().clash().map_or(SolveError::NoSolution, SolveError::Clash)
    }
}

/// Solves puzzles by search, honouring their entries and pencil marks.
///
/// The batch calls search many classic puzzles at once, one in each SIMD lane, and are several times
/// faster for each puzzle than the single calls. Every call runs on the calling thread, unless
/// `parallel`, of the feature `rayon`, shares the batches out.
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
/// assert_eq!(Solver::new().count_batch(&puzzles, 1000), [Ok(1), Ok(1000)]);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    engine: Engine,
    budget: Budget,
    threads: Threads,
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

    /// Bounds every call.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Solver {
        self.budget = budget;
        self
    }

    /// Runs the batch calls on rayon's current thread pool, which has all cores by default.
    ///
    /// ```
    /// let puzzles = vec![ninefold::Puzzle::new(ninefold::Grid::from_digits(&[0; 81]).unwrap()); 5000];
    /// assert_eq!(ninefold::Solver::new().parallel(true).count_batch(&puzzles, 3), [Ok(3); 5000]);
    /// ```
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn parallel(mut self, is_parallel: bool) -> Solver {
        self.threads = Threads::pool_if(is_parallel);
        self
    }

    /// The solution, proved to be the only one.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Grid, SolveError> {
        self.search(puzzle, 2, verdict)
    }

    /// A solution, without looking for another: the first that [`solutions`](Self::solutions)
    /// lists. Which one that is depends on the puzzle, the engine and the release alone.
    pub fn first(&self, puzzle: &Puzzle) -> Result<Grid, SolveError> {
        self.search(puzzle, 1, verdict)
    }

    /// The number of solutions, or `limit` if there are at least that many.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<u64, Undecided> {
        self.search(puzzle, limit, |_, count, _| Ok(count))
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
    ) -> Vec<Result<u64, Undecided>> {
        self.search_batch(&Vec::from_iter(puzzles), limit, |_, count, _| Ok(count))
    }

    /// The first `limit` solutions, or all if there are fewer.
    pub fn solutions(&self, puzzle: &Puzzle, limit: usize) -> Result<Vec<Grid>, Undecided> {
        let mut solutions = Vec::new();
        if limit > 0 {
            self.for_each_solution(puzzle, |solution| {
                solutions.push(solution);
                stop_if(solutions.len() == limit)
            })?;
        }
        Ok(solutions)
    }

    /// Passes each solution to `visit`, until that breaks or there are no more.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Result<(), Undecided> {
        if !is_classic(puzzle) {
            let mut visit = |digits: &[u8]| visit(puzzle.givens().with_digits(digits));
            return general::list(self.engine, puzzle, &mut visit, &self.budget);
        }
        let masks = masks(puzzle);
        let start = start(puzzle, masks.as_ref());
        race::list(self.engine, start, &mut |digits| visit(Grid::classic(*digits)), &self.budget)
    }

    fn verdicts(&self, puzzles: &[&Puzzle], limit: u64) -> Vec<Result<Grid, SolveError>> {
        self.search_batch(puzzles, limit, verdict)
    }

    /// `answer` gets the count up to `limit`, and the digits of a solution if there is one.
    fn search<T, E: From<Undecided>>(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E>,
    ) -> Result<T, E> {
        if is_classic(puzzle) {
            let masks = masks(puzzle);
            let outcome =
                race::count(self.engine, start(puzzle, masks.as_ref()), limit, &self.budget)?;
            return answer(puzzle, outcome.count, &outcome.solution);
        }
        let (mut count, mut first) = (0, Vec::new());
        let mut visit = |digits: &[u8]| {
            if count == 0 {
                first = digits.to_vec();
            }
            count += 1;
            stop_if(count == limit)
        };
        if limit > 0 {
            general::list(self.engine, puzzle, &mut visit, &self.budget)?;
        }
        answer(puzzle, count, &first)
    }

    fn search_batch<T: Send, E: From<Undecided> + Send>(
        &self,
        puzzles: &[&Puzzle],
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E> + Sync,
    ) -> Vec<Result<T, E>> {
        let starts_classic = puzzles.first().is_none_or(|first| is_classic(first));
        let piece = if starts_classic { PUZZLES_PER_PIECE } else { VARIANTS_PER_PIECE };
        self.threads.map(puzzles, piece, |puzzles| {
            if puzzles.iter().all(|puzzle| is_classic(puzzle)) {
                return self.search_in_lanes(puzzles, limit, &answer);
            }
            let classic = Vec::from_iter(puzzles.iter().copied().filter(|it| is_classic(it)));
            let mut from_lanes = self.search_in_lanes(&classic, limit, &answer).into_iter();
            let answer_for = |puzzle: &&Puzzle| {
                let from_lanes = is_classic(puzzle).then(|| from_lanes.next()).flatten();
                from_lanes.unwrap_or_else(|| self.search(puzzle, limit, &answer))
            };
            puzzles.iter().map(answer_for).collect()
        })
    }

    /// For classic puzzles.
    fn search_in_lanes<T, E: From<Undecided>>(
        &self,
        puzzles: &[&Puzzle],
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E>,
    ) -> Vec<Result<T, E>> {
        let marked = Vec::from_iter(puzzles.iter().filter_map(|puzzle| masks(puzzle)));
        let mut marked = marked.iter();
        let starts =
            puzzles.iter().map(|puzzle| start(puzzle, puzzle.marks().and_then(|_| marked.next())));
        let (outcomes, undecided) =
            race::count_batch(self.engine, &Vec::from_iter(starts), limit, &self.budget);
        let pairs = puzzles.iter().zip(&outcomes);
        let mut answers =
            Vec::from_iter(pairs.map(|(puzzle, it)| answer(puzzle, it.count, &it.solution)));
        for index in undecided {
            answers[index] = Err(Undecided.into());
        }
        answers
    }
}

#[doc(hidden)]
impl Solver {
    /// The fastest engine, for work that has this budget.
    pub fn within(budget: &Budget) -> Solver {
        Solver::new().budget(budget.clone())
    }
}

#[inline]
fn is_classic(puzzle: &Puzzle) -> bool {
    puzzle.givens().as_classic().is_some()
}

/// Whether each grid of candidate masks has a solution.
pub fn solvable<'a>(grids: impl Iterator<Item = &'a Candidates>) -> Vec<bool> {
    race::solvable(&Vec::from_iter(grids.map(Start::Candidates)))
}

fn masks(puzzle: &Puzzle) -> Option<Candidates> {
    puzzle.marks().map(Marks::to_masks)
}

fn start<'a>(puzzle: &'a Puzzle, masks: Option<&'a Candidates>) -> Start<'a> {
    masks.map_or(Start::Digits(puzzle.grid().classic_digits()), Start::Candidates)
}

fn verdict(puzzle: &Puzzle, count: u64, solution: &[u8]) -> Result<Grid, SolveError> {
    match count {
        0 => Err(SolveError::unsolvable(puzzle)),
        1 => Ok(puzzle.givens().with_digits(solution)),
        _ => Err(SolveError::MultipleSolutions),
    }
}

pub fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[cfg(test)]
mod tests;
