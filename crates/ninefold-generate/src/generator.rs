//! The [`Generator`]: its options, and the calls that start it.

use std::ops::{Range, RangeInclusive};

use ninefold_base::Budget;
use ninefold_core::Puzzle;
use ninefold_core::rules::Rule;
use ninefold_logic::technique::Technique;
use ninefold_rate::{Level, Score};

use crate::error::GenerateError;
use crate::feasible;
use crate::generation::Generation;
use crate::pattern::Pattern;
use crate::request::Request;
use crate::settings::Settings;
use crate::symmetry::Symmetry;

const MOST_THREADS: usize = 1024;
const DEFAULT_MOST_FAILURES: u64 = 1_000_000;

/// Makes puzzles that have exactly one solution and, unless a clue count is asked for, no given
/// that their symmetry could spare. Outside classic 9x9, a puzzle keeps the givens that hold it to
/// its level, and above 9x9 it is never so sparse that only a computer could solve it.
///
/// A seed and the options define an endless list of puzzles, numbered from 0. It is the same on
/// every machine, with any number of threads, and whichever part of it is asked for. Under other
/// rules, the same seed has unrelated solutions.
///
/// ```
/// use ninefold::{Generator, Level, Rater, Symmetry};
///
/// let generator = Generator::new(7).level(Level::Hard).symmetry(Symmetry::Rotational);
/// let puzzles = generator.generate_batch(0..10)?;
/// assert_eq!(Rater::new().level(&puzzles[0]), Ok(Level::Hard));
/// assert_eq!(generator.generate(9)?, puzzles[9]);
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    settings: Settings,
}

impl Generator {
    /// A generator of minimal puzzles of any difficulty, with no symmetry.
    pub fn new(seed: u64) -> Generator {
        let settings = Settings {
            seed,
            request: Request::default(),
            threads: 1,
            most_failures: DEFAULT_MOST_FAILURES,
            budget: Budget::new(),
        };
        Generator { settings }
    }

    /// Asks for a grid with this many rows, from 4 to 25. The default is 9.
    #[must_use]
    pub fn size(mut self, size: usize) -> Generator {
        self.settings.request.variant.size = size;
        self
    }

    /// Asks for these further rules. A rule without its cells gets new ones for each puzzle, if it is a `jigsaw`,
    /// `cage`, `thermo`, `arrow`, `renban`, `whispers`, `white-dot`, `black-dot`, `x`, `v`, `sandwich` or
    /// `little-killer`. Cages alone make a killer, both dots what the command line calls `kropki`, and
    /// `x` with `v` its `xv`.
    ///
    /// ```
    /// let generator = ninefold::Generator::new(7).size(6).rules(["jigsaw".parse()?]);
    /// assert_ne!(generator.generate(0)?.rules(), generator.generate(1)?.rules());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Generator {
        self.settings.request.variant.rules = rules.into_iter().collect();
        self
    }

    /// Asks for one level.
    #[must_use]
    pub fn level(self, level: Level) -> Generator {
        self.levels([level])
    }

    /// Asks for these levels in turn: puzzle 0 has the first, puzzle 1 the second, and so on round.
    #[must_use]
    pub fn levels(mut self, levels: impl IntoIterator<Item = Level>) -> Generator {
        self.settings.request.levels = levels.into_iter().collect();
        self
    }

    /// Asks for a [rating](ninefold_rate::Rating::er) in this range. Only a classic 9x9 has one.
    #[must_use]
    pub fn rating(mut self, rating: RangeInclusive<Score>) -> Generator {
        self.settings.request.rating = Some(rating);
        self
    }

    /// Asks for an [effort](ninefold_rate::Rater::effort) in this range.
    #[must_use]
    pub fn effort(mut self, effort: RangeInclusive<u32>) -> Generator {
        self.settings.request.effort = Some(effort);
        self
    }

    /// Asks for a number of givens in this range, rather than for a minimal puzzle.
    #[must_use]
    pub fn clues(mut self, clues: RangeInclusive<usize>) -> Generator {
        self.settings.request.givens = Some(clues);
        self
    }

    /// Asks for a symmetry.
    #[must_use]
    pub fn symmetry(mut self, symmetry: Symmetry) -> Generator {
        self.settings.request.symmetry = symmetry;
        self
    }

    /// Asks for givens on exactly these cells, which also sets the size. Such a puzzle need not be minimal.
    #[must_use]
    pub fn pattern(mut self, pattern: Pattern) -> Generator {
        self.settings.request.variant.size = pattern.rules().size();
        self.settings.request.pattern = Some(pattern);
        self
    }

    /// Climbs from these classic puzzles to the [rating](Self::rating), level or [number of
    /// givens](Self::clues) that is asked for, by exchanging a few givens at a time. That reaches
    /// puzzles which are too rare to draw.
    ///
    /// The list is then of the puzzles in the order that they are found, so a later one takes as
    /// long as all before it. None is a disguise of another, or of a start.
    ///
    /// ```
    /// use ninefold::Generator;
    ///
    /// let start = Generator::new(1).generate(0)?;
    /// let sparse = Generator::new(1).near([start]).clues(20..=20).generate(0)?;
    /// assert_eq!(sparse.givens().filled().count(), 20);
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    #[must_use]
    pub fn near(mut self, puzzles: impl IntoIterator<Item = Puzzle>) -> Generator {
        let starts = puzzles.into_iter().map(|puzzle| puzzle.givens().clone());
        self.settings.request.near = Some(starts.collect());
        self
    }

    /// Asks for a puzzle that the easier techniques cannot finish, and can with this one.
    ///
    /// A release that adds an easier technique may give other puzzles for the same seed.
    #[must_use]
    pub fn needs(mut self, technique: Technique) -> Generator {
        self.settings.request.needs = Some(technique);
        self
    }

    /// Gives each puzzle the entries and marks of the position where the technique that it
    /// [needs](Self::needs) is due.
    #[must_use]
    pub fn drill(mut self, drill: bool) -> Generator {
        self.settings.request.is_drill = drill;
        self
    }

    /// Works on up to this many threads. The default is the calling thread alone.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Generator {
        self.settings.threads = threads.clamp(1, MOST_THREADS);
        self
    }

    /// How many attempts in a row may fail before it gives up. The default is a million.
    #[must_use]
    pub fn budget(mut self, attempts: u64) -> Generator {
        self.settings.most_failures = attempts;
        self
    }

    /// Bounds the wait for each next puzzle or, if the budget is [started](Budget::started), for all
    /// of them. It stops an attempt midway, and never changes which puzzles a seed has.
    ///
    /// ```
    /// use std::time::Duration;
    /// use ninefold::{Budget, GenerateError, Generator};
    ///
    /// let budget = Budget::new().time_limit(Duration::from_millis(20));
    /// let too_rare = Generator::new(1).clues(17..=17).within(budget);
    /// assert_eq!(too_rare.generate(0), Err(GenerateError::OutOfTime));
    /// ```
    #[must_use]
    pub fn within(mut self, budget: Budget) -> Generator {
        self.settings.budget = budget;
        self
    }

    /// The puzzle with this number.
    pub fn generate(&self, number: u64) -> Result<Puzzle, GenerateError> {
        let mut puzzles = self.generate_batch(number..number.saturating_add(1))?;
        puzzles
            .pop()
            .ok_or_else(|| GenerateError::Impossible(format!("the list ends before {number}")))
    }

    /// The puzzles with these numbers, in order. This is several times faster for each.
    pub fn generate_batch(&self, numbers: Range<u64>) -> Result<Vec<Puzzle>, GenerateError> {
        let mut puzzles = Vec::new();
        for found in self.start(numbers)? {
            puzzles.extend(found?);
        }
        Ok(puzzles)
    }

    /// A search for the puzzles with these numbers, for a caller that streams them, shows
    /// progress, or keeps those that were found before the time ran out.
    pub fn start(&self, numbers: Range<u64>) -> Result<Generation, GenerateError> {
        let mut settings = self.settings.clone();
        settings.request.add_implied_rules();
        let clock = settings.budget.started();
        feasible::check(&settings.request, &clock).map_err(GenerateError::Impossible)?;
        Ok(Generation::new(settings, numbers, clock))
    }
}
