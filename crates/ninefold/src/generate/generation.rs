//! The search for a run of puzzles, as its caller sees it.

use std::ops::Range;

use super::climb::Climb;
use super::draws::Draws;
use super::{GenerateError, Generator};
use crate::model::Puzzle;

/// A search for puzzles that its caller can watch, and stop. [`Generator::start`] makes one.
///
/// Each `next` works for a moment, and gives the next puzzles in order, which may be none yet.
/// Once the [budget](Generator::budget) is spent, it gives that error and ends.
#[derive(Clone, Debug)]
pub struct Generation {
    generator: Generator,
    method: Method,
    /// The attempts by the time that a puzzle was last handed out.
    last_success: u64,
    is_spent: bool,
}

#[derive(Clone, Debug)]
enum Method {
    Draws(Draws),
    Climb(Climb),
}

impl Generation {
    pub(super) fn new(generator: Generator, numbers: Range<u64>) -> Generation {
        let method = match &generator.request.near {
            Some(starts) => Method::Climb(Climb::new(&generator, starts, numbers)),
            None => Method::Draws(Draws::new(numbers)),
        };
        Generation { generator, method, last_success: 0, is_spent: false }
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
        let found = match &mut self.method {
            _ if self.is_spent => None,
            Method::Draws(draws) => draws.advance(&self.generator),
            Method::Climb(climb) => climb.advance(&self.generator),
        }?;
        if !found.is_empty() {
            self.last_success = self.attempts();
        }
        let failures = self.attempts() - self.last_success;
        self.is_spent = found.is_empty() && failures >= self.generator.budget;
        Some(if self.is_spent { Err(GenerateError::Undecided(failures)) } else { Ok(found) })
    }
}
