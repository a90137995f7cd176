//! One try at a puzzle, from a random stream of its own.
//!
//! Once the budget has run out, the work inside an attempt gives up wherever it is, and may return
//! anything. Such a result is thrown away here, so a budget never changes a seed's puzzles.

use ninefold_base::{Budget, Random, Undecided};
use ninefold_core::Puzzle;

use super::clued::{self, Standard};
use super::dig::{self, Dig};
use super::request::Request;
use super::thin::thin;
use super::{Pattern, solution};

#[derive(Clone, Copy)]
pub(super) struct Attempt {
    /// That of the puzzle.
    pub number: u64,
    /// How many attempts at that puzzle come before it.
    pub turn: u64,
}

/// A puzzle that meets the request, if the attempt made one.
pub(super) type Outcome = Result<Option<Puzzle>, Undecided>;

pub(super) struct Maker<'a> {
    seed: u64,
    /// What the request adds to the seed.
    key: u64,
    request: &'a Request,
    clue_counts: Vec<usize>,
    budget: &'a Budget,
}

impl<'a> Maker<'a> {
    pub fn new(seed: u64, request: &'a Request, budget: &'a Budget) -> Maker<'a> {
        let clue_counts = request.clue_counts();
        // Other givens or rules get other solutions, so that one seed can serve a whole book.
        let fewest = clue_counts.first().copied().unwrap_or(0) as u64;
        let most = clue_counts.last().copied().unwrap_or(0) as u64;
        let givens = (request.symmetry as u64) << 16 | fewest << 8 | most;
        Maker { seed, key: givens ^ request.design.key(), request, clue_counts, budget }
    }

    pub fn make(&self, attempts: &[Attempt]) -> Vec<Outcome> {
        let each = |make: &dyn Fn(Attempt) -> Option<Puzzle>| {
            attempts.iter().map(|&attempt| self.in_time(|| make(attempt))).collect()
        };
        match &self.request.pattern {
            Some(pattern) => each(&|attempt| self.fill_pattern(pattern, attempt)),
            None if self.request.design.is_classic() => self.dig_classics(attempts),
            None => each(&|attempt| self.make_variant(attempt)),
        }
    }

    fn in_time(&self, make: impl FnOnce() -> Option<Puzzle>) -> Outcome {
        self.budget.check()?;
        let puzzle = make();
        self.budget.check()?;
        Ok(puzzle)
    }

    fn fill_pattern(&self, pattern: &Pattern, attempt: Attempt) -> Option<Puzzle> {
        let mut random = self.random_for(attempt);
        let solution = self.request.design.draw(&mut random, self.budget)?;
        let accept = |puzzle| self.request.accept(attempt.number, puzzle, self.budget);
        pattern.fill(&solution, &mut random, self.budget, accept)
    }

    fn make_variant(&self, attempt: Attempt) -> Option<Puzzle> {
        let Maker { request, budget, .. } = *self;
        let mut random = self.random_for(attempt);
        let solution = request.design.draw(&mut random, budget)?;
        let mut order = request.symmetry.orbits(solution.size());
        random.shuffle(&mut order);
        let fewest = self.fewest_clues(&mut random);
        let level = request.level(attempt.number);
        let (puzzle, found_level) = if request.design.has_clues() {
            let standard = Standard::new(solution.size(), level, request.needs, budget);
            clued::make(&request.design, &solution, (&order, fewest), standard, &mut random)?
        } else {
            (thin(&solution, &order, fewest, (level, request.needs), budget).into(), None)
        };
        request.accept_graded(attempt.number, puzzle, found_level, budget)
    }

    /// They are dug side by side, which takes a few milliseconds. Rating one can take seconds.
    fn dig_classics(&self, attempts: &[Attempt]) -> Vec<Outcome> {
        let orbits = self.request.symmetry.orbits(9);
        let start = |&attempt: &Attempt| {
            let mut random = self.random_for(attempt);
            let solution = solution::draw(&mut random);
            let mut order = orbits.clone();
            random.shuffle(&mut order);
            Dig::new(solution, order, self.fewest_clues(&mut random))
        };
        let mut digs: Vec<Dig> = attempts.iter().map(start).collect();
        let mut outcomes = Vec::with_capacity(attempts.len());
        for (givens, attempt) in dig::finish(&mut digs).zip(attempts) {
            let accept = || self.request.accept(attempt.number, givens.into(), self.budget);
            outcomes.push(self.in_time(accept));
        }
        outcomes
    }

    fn random_for(&self, attempt: Attempt) -> Random {
        Random::new([self.seed, attempt.number, attempt.turn, self.key])
    }

    fn fewest_clues(&self, random: &mut Random) -> usize {
        self.clue_counts.get(random.below(self.clue_counts.len())).copied().unwrap_or(0)
    }
}
