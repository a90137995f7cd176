//! The search for a run of puzzles, as its caller sees it.

use std::ops::Range;

use ninefold_base::Budget;
use ninefold_core::Puzzle;

use crate::climb::Climb;
use crate::error::GenerateError;
use crate::sampling::Sampler;
use crate::settings::Settings;

/// A search for puzzles that its caller can watch, and stop. [`Generator::start`](crate::Generator::start)
/// makes one.
///
/// Each `next` works for a moment, and gives the next puzzles in order, which may be none yet.
/// Once its [attempts](crate::Generator::budget) or its [time](crate::Generator::within) are spent, it
/// gives that error and ends.
#[derive(Clone, Debug)]
pub struct Generation {
    settings: Settings,
    method: Method,
    /// How many attempts had been made when a puzzle was last handed out.
    attempts_at_last_success: u64,
    /// The budget, started when the wait for the next puzzle began. That is at the first `next` after
    /// a success, so that the caller's own time does not count.
    clock: Option<Budget>,
    has_given_up: bool,
}

#[derive(Clone, Debug)]
enum Method {
    Sampling(Sampler),
    Climb(Box<Climb>),
}

impl Generation {
    pub(crate) fn new(settings: Settings, numbers: Range<u64>, clock: Budget) -> Generation {
        let method = match &settings.request.near {
            Some(starts) => Method::Climb(Box::new(Climb::new(&settings.request, starts, numbers))),
            None => Method::Sampling(Sampler::new(numbers)),
        };
        Generation {
            settings,
            method,
            attempts_at_last_success: 0,
            clock: Some(clock),
            has_given_up: false,
        }
    }

    /// How many puzzles have been tried so far.
    pub fn attempts(&self) -> u64 {
        match &self.method {
            Method::Sampling(sampler) => sampler.attempt_count(),
            Method::Climb(climb) => climb.step_count(),
        }
    }

    fn reason_to_give_up(&self, clock: &Budget) -> Option<GenerateError> {
        let failures = self.attempts() - self.attempts_at_last_success;
        if clock.check().is_err() {
            Some(GenerateError::OutOfTime)
        } else if failures >= self.settings.most_failures {
            Some(GenerateError::Undecided(failures))
        } else {
            None
        }
    }
}

impl Iterator for Generation {
    type Item = Result<Vec<Puzzle>, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_given_up {
            return None;
        }
        let clock = self.clock.take().unwrap_or_else(|| self.settings.budget.started());
        let puzzles = match &mut self.method {
            Method::Sampling(sampler) => sampler.advance(&self.settings, &clock)?,
            Method::Climb(climb) => climb.advance(&self.settings, &clock)?,
        };
        if !puzzles.is_empty() {
            self.attempts_at_last_success = self.attempts();
        } else if let Some(error) = self.reason_to_give_up(&clock) {
            self.has_given_up = true;
            return Some(Err(error));
        } else {
            // The wait goes on, so its clock keeps running.
            self.clock = Some(clock);
        }
        Some(Ok(puzzles))
    }
}
