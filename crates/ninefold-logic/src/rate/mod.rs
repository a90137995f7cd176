//! Difficulty on the scale of Sudoku Explainer 1.2.1. `docs/rating.md` describes the scale.

mod chains;
mod direct;
mod effort;
mod grade;
mod ladder;
pub mod reach;
mod score;
mod singles;
mod uniqueness;

pub use grade::grade_up_to;
pub use grade::is_solved_up_to;
pub use score::{InvalidScore, Level, Score, UnknownLevel};

use ladder::Ladder;
use ninefold_base::{Budget, Threads};
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{SolveError, Solver};

use crate::position::Position;
use crate::proof::Conclusions;
use crate::technique::Technique;

/// Few, since one puzzle can take a million times as long as another.
const PUZZLES_PER_PIECE: usize = 32;

/// A step as the scale sees it.
#[derive(Clone, Copy)]
struct Scored {
    tenths: u8,
    /// The nearest technique in the registry.
    technique: Technique,
    conclusions: Conclusions,
}

/// How hard a puzzle is. It displays as `ER/EP/ED`, such as `7.2/1.5/1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    er: Score,
    ep: Score,
    ed: Score,
    hardest: Option<Technique>,
}

impl Rating {
    /// The rating proper: that of the hardest step. A full grid rates 0.0.
    pub fn er(&self) -> Score {
        self.er
    }

    /// The hardest step up to and including the first that places a digit.
    pub fn ep(&self) -> Score {
        self.ep
    }

    /// The first step.
    pub fn ed(&self) -> Score {
        self.ed
    }

    /// The level of [`er`](Self::er).
    pub fn level(&self) -> Level {
        self.er.level()
    }

    /// The technique of the hardest step, if there is a step.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest
    }

    fn before_any_step() -> Rating {
        let zero = Score::default();
        Rating { er: zero, ep: zero, ed: zero, hardest: None }
    }

    fn record(&mut self, tenths: u8, technique: Technique, places: bool) {
        let score = Score::from_tenths(tenths);
        if self.hardest.is_none() {
            self.ed = score;
        }
        if score > self.er {
            (self.er, self.hardest) = (score, Some(technique));
        }
        if places && self.ep == Score::default() {
            self.ep = self.er;
        }
    }
}

impl std::fmt::Display for Rating {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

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
        self.rate_here(&[puzzle]).remove(0)
    }

    /// [`rate`](Self::rate) for each puzzle, in order. This is faster for easy puzzles.
    pub fn rate_batch<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Rating, RateError>> {
        self.threads.map(&Vec::from_iter(puzzles), PUZZLES_PER_PIECE, |piece| self.rate_here(piece))
    }

    fn rate_here(&self, puzzles: &[&Puzzle]) -> Vec<Result<Rating, RateError>> {
        if self.budget.times_each_puzzle() {
            let alone = |&puzzle| self.clone().budget(self.budget.started()).rate_here(&[puzzle]);
            return puzzles.iter().flat_map(alone).collect();
        }
        // A grid with a clash has no canonical form, and the solver reports it.
        let form = |puzzle: &Puzzle| {
            self.canonical
                .then(|| puzzle.grid().canonical().ok())
                .flatten()
                .map_or_else(|| puzzle.clone(), Puzzle::new)
        };
        let puzzles: Vec<Puzzle> = puzzles.iter().copied().map(form).collect();
        let solutions = Solver::within(&self.budget).solve_batch(&puzzles);
        let mut ladder = Ladder::new(self.limit.map_or(u8::MAX, Score::tenths), &self.budget);
        puzzles
            .iter()
            .zip(solutions)
            .map(|(puzzle, solution)| self.climb(&mut ladder, puzzle, &solution?))
            .collect()
    }

    /// The level alone, which is quick even for the hardest puzzles. Any limit from
    /// [`up_to`](Self::up_to) is ignored.
    ///
    /// Outside classic 9x9, it goes by the hardest technique that the puzzle needs.
    pub fn level(&self, puzzle: &Puzzle) -> Result<Level, SolveError> {
        let rating = match puzzle.rules().is_classic() {
            true => self.clone().up_to(*Level::Expert.scores().end()).rate(puzzle),
            // `rate` would solve it first.
            false => Err(RateError::NotClassic),
        };
        match rating {
            Ok(rating) => Ok(rating.level()),
            Err(RateError::Above(_)) => Ok(Level::Extreme),
            Err(RateError::NotClassic) => grade::level(puzzle, &self.budget.started()),
            Err(RateError::Solve(error)) => Err(error),
        }
    }

    fn climb(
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
            if let Some(limit) = self.limit.filter(|&limit| rating.er > limit) {
                return Err(RateError::Above(limit));
            } else if position.is_solved() {
                return Ok(rating);
            }
            let step = ladder.next_step(&position, solution);
            self.budget.check().map_err(SolveError::from)?;
            match (step, self.limit) {
                (Some(step), _) => {
                    rating.record(
                        step.tenths,
                        step.technique,
                        step.conclusions.placement().is_some(),
                    );
                    step.conclusions.apply(&mut position);
                }
                (None, Some(limit)) if limit < Score::UNSOLVED => {
                    return Err(RateError::Above(limit));
                }
                (None, _) => return Ok(Rating { er: Score::UNSOLVED, ..rating }),
            }
        }
    }
}
