//! The search for a run of puzzles, as its caller sees it.

use std::ops::Range;

use ninefold_base::Budget;
use ninefold_core::Puzzle;

use super::climb::Climb;
use super::draws::Draws;
use super::{GenerateError, Generator};

/// A search for puzzles that its caller can watch, and stop. [`Generator::start`] makes one.
///
/// Each `next` works for a moment, and gives the next puzzles in order, which may be none yet.
/// Once its [attempts](Generator::budget) or its [time](Generator::within) are spent, it gives that
/// error and ends.
#[derive(Clone, Debug)]
pub struct Generation {
    generator: Generator,
    method: Method,
    /// The attempts by the time that a puzzle was last handed out.
    last_success: u64,
    /// The budget, started when the wait for the next puzzle began. That is at the first `next` after
    /// a success, so that the caller's own time does not count.
    clock: Option<Budget>,
    is_spent: bool,
}

#[derive(Clone, Debug)]
enum Method {
    Draws(Draws),
    Climb(Box<Climb>),
}

impl Generation {
    pub(super) fn new(generator: Generator, numbers: Range<u64>, clock: Budget) -> Generation {
        let method = match &generator.request.near {
            Some(starts) => Method::Climb(Box::new(Climb::new(&generator, starts, numbers))),
            None => Method::Draws(Draws::new(numbers)),
        };
        Generation { generator, method, last_success: 0, clock: Some(clock), is_spent: false }
    }

    /// How many puzzles have been tried so far.
    pub fn attempts(&self) -> u64 {
        match &self.method {
            Method::Draws(draws) => draws.attempts(),
            Method::Climb(climb) => climb.attempts(),
        }
    }
}

impl Iterator for Generation {
    type Item = Result<Vec<Puzzle>, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let clock = self.clock.take().unwrap_or_else(|| self.generator.budget.started());
        let found = match &mut self.method {
            _ if self.is_spent => None,
            Method::Draws(draws) => draws.advance(&self.generator, &clock),
            Method::Climb(climb) => climb.advance(&self.generator, &clock),
        }?;
        if !found.is_empty() {
            self.last_success = self.attempts();
            return Some(Ok(found));
        }
        let failures = self.attempts() - self.last_success;
        let error = if clock.check().is_err() {
            GenerateError::OutOfTime
        } else if failures >= self.generator.most_failures {
            GenerateError::Undecided(failures)
        } else {
            self.clock = Some(clock);
            return Some(Ok(found));
        };
        self.is_spent = true;
        Some(Err(error))
    }
}
