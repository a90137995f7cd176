//! One attempt at a puzzle, with a stream of random numbers of its own.
//!
//! Once the budget has run out, the work inside an attempt gives up wherever it is, and may return
//! anything. Such a result is thrown away here, so a budget never changes a seed's puzzles.

use ninefold_base::{Budget, Random, Undecided};
use ninefold_core::Puzzle;

use crate::dig_classic::{self, Dig};
use crate::pattern::Pattern;
use crate::request::Request;
use crate::target::Target;
use crate::{classic_solution, clued, dig_variant};

#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    /// The number of the puzzle that it tries to make.
    pub puzzle_number: u64,
    /// How many attempts at that puzzle come before it.
    pub index: u64,
}

/// The puzzle that an attempt made, or `None` if it made none that meets the request.
pub(crate) type Outcome = Result<Option<Puzzle>, Undecided>;

/// Carries out the attempts for one seed and one request.
pub(crate) struct AttemptRunner<'a> {
    seed: u64,
    /// What the request adds to the seed. Other givens or rules thus get other solutions, so that one seed
    /// can serve a whole book.
    request_key: u64,
    request: &'a Request,
    given_counts: Vec<usize>,
    budget: &'a Budget,
}

impl<'a> AttemptRunner<'a> {
    pub fn new(seed: u64, request: &'a Request, budget: &'a Budget) -> AttemptRunner<'a> {
        let given_counts = request.given_counts();
        let fewest = given_counts.first().copied().unwrap_or(0) as u64;
        let most = given_counts.last().copied().unwrap_or(0) as u64;
        let givens_key = (request.symmetry as u64) << 16 | fewest << 8 | most;
        let request_key = givens_key ^ request.variant.seed_key();
        AttemptRunner { seed, request_key, request, given_counts, budget }
    }

    /// The outcome of each attempt, in order.
    pub fn run(&self, attempts: &[Attempt]) -> Vec<Outcome> {
        if self.request.pattern.is_none() && self.request.variant.is_classic() {
            return self.dig_classics(attempts);
        }
        let make = |attempt| match &self.request.pattern {
            Some(pattern) => self.fill_pattern(pattern, attempt),
            None => self.make_variant(attempt),
        };
        attempts.iter().map(|&attempt| self.unless_interrupted(|| make(attempt))).collect()
    }

    /// The result of some work, unless the budget ran out before it was done.
    fn unless_interrupted(&self, work: impl FnOnce() -> Option<Puzzle>) -> Outcome {
        self.budget.check()?;
        let puzzle = work();
        self.budget.check()?;
        Ok(puzzle)
    }

    fn fill_pattern(&self, pattern: &Pattern, attempt: Attempt) -> Option<Puzzle> {
        let mut random = self.random_for(attempt);
        let solution = self.request.variant.random_solution(&mut random, self.budget)?;
        let accept = |puzzle| self.request.accept(attempt.puzzle_number, puzzle, self.budget);
        pattern.fill(&solution, &mut random, self.budget, accept)
    }

    fn make_variant(&self, attempt: Attempt) -> Option<Puzzle> {
        let AttemptRunner { request, budget, .. } = *self;
        let number = attempt.puzzle_number;
        let mut random = self.random_for(attempt);
        let solution = request.variant.random_solution(&mut random, budget)?;
        let mut orbits = request.symmetry.orbits(solution.size());
        random.shuffle(&mut orbits);
        let fewest_givens = self.random_given_count(&mut random);
        let target = Target {
            solution,
            orbits,
            fewest_givens,
            level: request.level(number),
            needs: request.needs,
        };
        if request.variant.has_clues() {
            let (puzzle, known_level) =
                clued::make(&request.variant, &target, &mut random, budget)?;
            request.accept_graded(number, puzzle, known_level, budget)
        } else {
            request.accept(number, dig_variant::dig(&target, budget).into(), budget)
        }
    }

    /// The grids are dug side by side, which takes only a few milliseconds. Rating one can take seconds, so
    /// that is where the budget is checked.
    fn dig_classics(&self, attempts: &[Attempt]) -> Vec<Outcome> {
        let all_orbits = self.request.symmetry.orbits(9);
        let mut digs = Vec::with_capacity(attempts.len());
        for &attempt in attempts {
            let mut random = self.random_for(attempt);
            let solution = classic_solution::draw(&mut random);
            let mut orbits = all_orbits.clone();
            random.shuffle(&mut orbits);
            digs.push(Dig::new(solution, orbits, self.random_given_count(&mut random)));
        }
        dig_classic::finish(&mut digs);

        let mut outcomes = Vec::with_capacity(attempts.len());
        for (dig, attempt) in digs.iter().zip(attempts) {
            let accept =
                || self.request.accept(attempt.puzzle_number, dig.givens().into(), self.budget);
            outcomes.push(self.unless_interrupted(accept));
        }
        outcomes
    }

    fn random_for(&self, attempt: Attempt) -> Random {
        Random::new([self.seed, attempt.puzzle_number, attempt.index, self.request_key])
    }

    /// One of the numbers of givens that are asked for, or 0 if none is. It draws a random number either way.
    fn random_given_count(&self, random: &mut Random) -> usize {
        self.given_counts.get(random.below(self.given_counts.len())).copied().unwrap_or(0)
    }
}
