//! The rater, which solves a puzzle step by step and keeps the rating of the hardest step.

use ninefold_base::{Budget, Threads};
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::position::Position;
use ninefold_search::{SolveError, Solver};

use super::ladder::Ladder;
use super::rating::Rating;
use super::score::{Level, Score};
use super::{effort, grade, singles};

/// A thread takes few puzzles at a time, since one can take a million times as long as another.
const PUZZLES_PER_PIECE: usize = 32;

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// It does not have exactly one solution, or the rating is [undecided](SolveError::Undecided).
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// It is harder than the limit given to [`Rater::up_to`].
    #[error("the rating is above {0}")]
    Above(Score),
    /// The scale is for classic 9x9 puzzles. [`Rater::level`] takes any.
    #[error("only a classic 9x9 has a rating")]
    NotClassic,
}

/// Rates puzzles as Sudoku Explainer 1.2.1 does, from their entries and marks as they stand.
///
/// ```
/// use ninefold::{Level, Puzzle, Rater};
///
/// let puzzle: Puzzle =
///     "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3".parse()?;
/// let rating = Rater::new().rate(&puzzle)?;
/// assert_eq!((rating.er().to_string(), rating.level()), ("3.2".to_owned(), Level::Hard));
/// assert_eq!(rating.hardest().unwrap().id(), "x-wing");
/// assert!(Rater::new().up_to("3.0".parse()?).rate(&puzzle).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Rater {
    canonical: bool,
    limit: Option<Score>,
    budget: Budget,
    threads: Threads,
}

impl Rater {
    /// A rater with no limit, which takes each puzzle as it is written.
    pub fn new() -> Rater {
        Rater::default()
    }

    /// Rates the [canonical form](Grid::canonical) of the filled cells, so that a relabelled or
    /// rotated copy can never rate differently. Pencil marks are ignored.
    #[must_use]
    pub fn canonical(self, canonical: bool) -> Rater {
        Rater { canonical, ..self }
    }

    /// Stops at the first step that rates above this. The hardest puzzles take many seconds.
    #[must_use]
    pub fn up_to(self, limit: Score) -> Rater {
        Rater { limit: Some(limit), ..self }
    }

    /// Bounds the work on each puzzle.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Rater {
        Rater { budget, ..self }
    }

    /// Runs [`rate_batch`](Self::rate_batch) on rayon's current thread pool.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn parallel(self, is_parallel: bool) -> Rater {
        Rater { threads: Threads::pool_if(is_parallel), ..self }
    }

    /// The rating of a classic puzzle that has exactly one solution.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rating, RateError> {
        self.rate_piece(&[puzzle]).remove(0)
    }

    /// [`rate`](Self::rate) for each puzzle, in order. This is faster for easy puzzles.
    pub fn rate_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Rating, RateError>> {
        self.threads
            .map(&Vec::from_iter(puzzles), PUZZLES_PER_PIECE, |piece| self.rate_piece(piece))
    }

    /// Rates some puzzles on the current thread. They share a solver's batch and one ladder.
    fn rate_piece(&self, puzzles: &[&Puzzle]) -> Vec<Result<Rating, RateError>> {
        let mut ratings = Vec::with_capacity(puzzles.len());
        if self.budget.times_each_puzzle() {
            // Each puzzle starts its own clock, so they cannot be solved together.
            for &puzzle in puzzles {
                let rater = self.clone().budget(self.budget.started());
                ratings.extend(rater.rate_piece(&[puzzle]));
            }
            return ratings;
        }
        let forms = Vec::from_iter(puzzles.iter().map(|puzzle| self.form_to_rate(puzzle)));
        let solutions = Solver::within(&self.budget).solve_batch(&forms);
        let mut ladder = Ladder::new(self.limit.map_or(u8::MAX, Score::tenths), &self.budget);
        for (form, solution) in forms.iter().zip(solutions) {
            ratings.push(match solution {
                Ok(solution) => self.rate_steps(&mut ladder, form, &solution),
                Err(error) => Err(error.into()),
            });
        }
        ratings
    }

    /// The puzzle as it is, or its canonical form if that was asked for. A grid with a clash has no
    /// canonical form, and is left for the solver to report.
    fn form_to_rate(&self, puzzle: &Puzzle) -> Puzzle {
        if self.canonical
            && let Ok(grid) = puzzle.grid().canonical()
        {
            return Puzzle::new(grid);
        }
        puzzle.clone()
    }

    /// The level alone, which is quick even for the hardest puzzles. Any limit from
    /// [`up_to`](Self::up_to) is ignored.
    ///
    /// Outside classic 9x9, it goes by the hardest technique that the puzzle needs.
    pub fn level(&self, puzzle: &Puzzle) -> Result<Level, SolveError> {
        let rating = if puzzle.rules().is_classic() {
            self.clone().up_to(*Level::Expert.scores().end()).rate(puzzle)
        } else {
            // `rate` would give this error too, but only after solving the puzzle.
            Err(RateError::NotClassic)
        };
        match rating {
            Ok(rating) => Ok(rating.level()),
            Err(RateError::Above(_)) => Ok(Level::Extreme),
            Err(RateError::NotClassic) => grade::level(puzzle, &self.budget.started()),
            Err(RateError::Solve(error)) => Err(error),
        }
    }

    /// A number that grows with the time that people take: about 100 for an easy newspaper puzzle.
    ///
    /// It is the same for every disguise of a classic puzzle. Entries count. Pencil marks count only where the
    /// solution needs them to be unique, and then a disguise may change it a little.
    ///
    /// ```
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// assert!(ninefold::Rater::new().effort(&puzzle.parse().unwrap())? < 200);
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    pub fn effort(&self, puzzle: &Puzzle) -> Result<u32, SolveError> {
        effort::effort(puzzle, &self.budget.started())
    }

    /// Solves a puzzle with the ladder's steps, and rates those.
    fn rate_steps(
        &self,
        ladder: &mut Ladder,
        puzzle: &Puzzle,
        solution: &Grid,
    ) -> Result<Rating, RateError> {
        if !puzzle.rules().is_classic() {
            return Err(RateError::NotClassic);
        }
        let mut position = Position::new(puzzle).map_err(SolveError::Clash)?;
        let mut rating = Rating::before_any_step();
        ladder.reset();
        loop {
            singles::place_all(&mut position, &mut rating);
            self.check_limit(rating)?;
            if position.is_solved() {
                return Ok(rating);
            }
            let step = ladder.next_step(&position, solution);
            self.budget.check().map_err(SolveError::from)?;
            let Some(step) = step else {
                let unsolved = rating.unsolved();
                self.check_limit(unsolved)?;
                return Ok(unsolved);
            };
            let places_digit = step.conclusions.placement().is_some();
            rating.record(step.tenths, step.technique, places_digit);
            step.conclusions.apply(&mut position);
        }
    }

    fn check_limit(&self, rating: Rating) -> Result<(), RateError> {
        match self.limit {
            Some(limit) if rating.er() > limit => Err(RateError::Above(limit)),
            _ => Ok(()),
        }
    }
}
