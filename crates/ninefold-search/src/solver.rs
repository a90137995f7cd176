//! The [`Solver`], which sends each puzzle to the search that suits it.

use std::ops::ControlFlow;

use ninefold_base::{Budget, Threads, Undecided};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_kernel::{Candidates, Start};

use crate::control::{Visit, stop_if};
use crate::engine::Engine;
use crate::error::SolveError;
use crate::{classic, clued, general};

/// A thread takes this many classic puzzles at a time: enough to keep the lanes full, and few enough to stay
/// in the cache.
const CLASSIC_PUZZLES_PER_CHUNK: usize = 1024;
/// Other puzzles are searched one by one, and some take long.
const VARIANTS_PER_CHUNK: usize = 4;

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
    pub(crate) budget: Budget,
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
            return self.list_variant(puzzle, &mut visit);
        }
        let masks = masks_of(puzzle);
        let start = start_of(puzzle, masks.as_ref());
        classic::list(self.engine, start, &mut |digits| visit(Grid::classic(*digits)), &self.budget)
    }

    fn verdicts(&self, puzzles: &[&Puzzle], limit: u64) -> Vec<Result<Grid, SolveError>> {
        self.search_batch(puzzles, limit, verdict)
    }

    /// Visits each solution of a puzzle that is not a classic 9x9.
    fn list_variant(&self, puzzle: &Puzzle, visit: Visit) -> Result<(), Undecided> {
        let rules = puzzle.rules();
        let marks = puzzle.all_marks();
        let budget = self.budget.started();
        budget.check()?;
        if !rules.has_clues() {
            return general::list(self.engine, rules, &marks, visit, &budget);
        }
        let mut outcome = Ok(());
        clued::list(rules.layout(), &marks, visit, &mut || {
            outcome = budget.check();
            stop_if(outcome.is_err())
        });
        outcome
    }

    /// Counts a puzzle's solutions up to `limit`. `answer` makes the result from the puzzle, the count, and
    /// the digits of a solution if there is one.
    fn search<T, E: From<Undecided>>(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E>,
    ) -> Result<T, E> {
        if is_classic(puzzle) {
            let masks = masks_of(puzzle);
            let start = start_of(puzzle, masks.as_ref());
            let outcome = classic::count(self.engine, start, limit, &self.budget)?;
            return answer(puzzle, outcome.count, &outcome.solution);
        }
        let mut count = 0;
        let mut first_solution = Vec::new();
        if limit > 0 {
            self.list_variant(puzzle, &mut |digits| {
                if count == 0 {
                    first_solution = digits.to_vec();
                }
                count += 1;
                stop_if(count == limit)
            })?;
        }
        answer(puzzle, count, &first_solution)
    }

    /// Does [`search`](Self::search) for each puzzle, and shares them out among the threads.
    fn search_batch<T: Send, E: From<Undecided> + Send>(
        &self,
        puzzles: &[&Puzzle],
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E> + Sync,
    ) -> Vec<Result<T, E>> {
        let starts_classic = puzzles.first().is_none_or(|first| is_classic(first));
        let chunk_size =
            if starts_classic { CLASSIC_PUZZLES_PER_CHUNK } else { VARIANTS_PER_CHUNK };
        self.threads.map(puzzles, chunk_size, |chunk| self.search_chunk(chunk, limit, &answer))
    }

    /// Searches the classic puzzles of a chunk together, and the others one by one.
    fn search_chunk<T, E: From<Undecided>>(
        &self,
        puzzles: &[&Puzzle],
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E>,
    ) -> Vec<Result<T, E>> {
        if puzzles.iter().all(|puzzle| is_classic(puzzle)) {
            return self.search_in_lanes(puzzles, limit, &answer);
        }
        let classics = Vec::from_iter(puzzles.iter().copied().filter(|puzzle| is_classic(puzzle)));
        let mut classic_answers = self.search_in_lanes(&classics, limit, &answer).into_iter();
        let mut answers = Vec::with_capacity(puzzles.len());
        for puzzle in puzzles {
            if is_classic(puzzle) {
                answers.push(classic_answers.next().expect("each classic puzzle has an answer"));
            } else {
                answers.push(self.search(puzzle, limit, &answer));
            }
        }
        answers
    }

    /// Searches classic puzzles side by side, one in each lane of the kernel.
    fn search_in_lanes<T, E: From<Undecided>>(
        &self,
        puzzles: &[&Puzzle],
        limit: u64,
        answer: impl Fn(&Puzzle, u64, &[u8]) -> Result<T, E>,
    ) -> Vec<Result<T, E>> {
        // Few puzzles have pencil marks, so masks are stored only for those that do.
        let masks = Vec::from_iter(puzzles.iter().filter_map(|puzzle| masks_of(puzzle)));
        let mut masks = masks.iter();
        let starts = Vec::from_iter(puzzles.iter().map(|puzzle| {
            let own_masks = if puzzle.marks().is_some() { masks.next() } else { None };
            start_of(puzzle, own_masks)
        }));
        let batch = classic::count_batch(self.engine, &starts, limit, &self.budget);
        let counted = puzzles.iter().zip(&batch.outcomes);
        let mut answers = Vec::from_iter(
            counted.map(|(puzzle, outcome)| answer(puzzle, outcome.count, &outcome.solution)),
        );
        for index in batch.undecided {
            answers[index] = Err(Undecided.into());
        }
        answers
    }

    /// The same solver with its clock started, so that several searches share one time limit.
    pub(crate) fn started(&self) -> Solver {
        self.clone().budget(self.budget.started())
    }
}

#[doc(hidden)]
impl Solver {
    /// A solver with the fastest engine, for work that has this budget.
    pub fn within(budget: &Budget) -> Solver {
        Solver::new().budget(budget.clone())
    }
}

#[inline]
fn is_classic(puzzle: &Puzzle) -> bool {
    puzzle.givens().as_classic().is_some()
}

/// The pencil marks of a classic puzzle as the kernel's masks, if it has any.
fn masks_of(puzzle: &Puzzle) -> Option<Candidates> {
    puzzle.marks().map(Marks::to_masks)
}

/// Where the kernel starts on a classic puzzle: from its masks if it has any, or else from its digits.
fn start_of<'a>(puzzle: &'a Puzzle, masks: Option<&'a Candidates>) -> Start<'a> {
    masks.map_or(Start::Digits(puzzle.grid().classic_digits()), Start::Candidates)
}

/// The solution if exactly one was counted, or else the error.
fn verdict(puzzle: &Puzzle, count: u64, solution: &[u8]) -> Result<Grid, SolveError> {
    match count {
        0 => Err(SolveError::unsolvable(puzzle)),
        1 => Ok(puzzle.givens().with_digits(solution)),
        _ => Err(SolveError::MultipleSolutions),
    }
}
