//! Makes a run of puzzles by rejection sampling, a round of attempts at a time.
//!
//! Puzzle k is the first of its own attempts that is accepted. So how the attempts are grouped into
//! rounds and threads changes only the speed.

use std::collections::VecDeque;
use std::ops::Range;

use ninefold_base::{Budget, share_out};
use ninefold_core::Puzzle;

use crate::attempt::{Attempt, AttemptRunner, Outcome};
use crate::request::Request;
use crate::settings::Settings;

/// This many classic attempts on one thread keep the kernel's lanes full.
const CLASSIC_ATTEMPTS_PER_THREAD: usize = 256;
/// An attempt at a variant up to 9x9 without clues is quick too. Any other may take long.
const SMALL_VARIANT_ATTEMPTS_PER_THREAD: usize = 16;
/// The first round is small, since what an attempt costs is not known yet. Later rounds double.
const FIRST_ROUND_SIZE: usize = 32;
/// No round is larger than this anyway, and the limit keeps its size within a 32-bit `usize`.
const MOST_ROUND_GROWTH: u64 = 1 << 20;
/// A puzzle gets its expected number of attempts over about this many rounds.
const ROUNDS_PER_PUZZLE: u64 = 4;
/// A thread is not worth starting for less than one part in this many of its usual attempts.
const SMALLEST_SHARE_DIVISOR: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Sampler {
    /// The numbers of the puzzles that have had no attempt yet.
    unstarted: Range<u64>,
    /// The puzzles before those that have not been handed out yet, in order.
    pending: VecDeque<PendingPuzzle>,
    attempt_count: u64,
    accepted_count: u64,
}

#[derive(Clone, Debug)]
struct PendingPuzzle {
    number: u64,
    /// The index of its next attempt.
    next_attempt: u64,
    found: Option<Puzzle>,
}

impl Sampler {
    pub fn new(numbers: Range<u64>) -> Sampler {
        Sampler {
            unstarted: numbers,
            pending: VecDeque::new(),
            attempt_count: 0,
            accepted_count: 0,
        }
    }

    pub fn attempt_count(&self) -> u64 {
        self.attempt_count
    }

    /// Works for one round, and returns the puzzles that are then next in order. `None` once all have been
    /// handed out.
    pub fn advance(&mut self, settings: &Settings, budget: &Budget) -> Option<Vec<Puzzle>> {
        let round = self.plan_round(settings);
        let first_number = self.pending.front()?.number;
        for (attempt, outcome) in round.iter().zip(run_round(settings, &round, budget)) {
            let pending = &mut self.pending[(attempt.puzzle_number - first_number) as usize];
            match outcome {
                Ok(puzzle) if attempt.index < pending.next_attempt => {
                    self.attempt_count += 1;
                    self.accepted_count += u64::from(puzzle.is_some());
                    if pending.found.is_none() {
                        pending.found = puzzle;
                    }
                }
                // An attempt that was cut short must be made again, and so must those after it.
                _ => pending.next_attempt = pending.next_attempt.min(attempt.index),
            }
        }
        let mut puzzles = Vec::new();
        while let Some(done) = self.pending.pop_front_if(|pending| pending.found.is_some()) {
            puzzles.extend(done.found);
        }
        Some(puzzles)
    }

    /// Fills a round with attempts at the earliest puzzles that are still missing.
    ///
    /// Attempts after a puzzle's first success are wasted. So a puzzle gets several at once only if success
    /// is rare, or if it has failed often itself.
    fn plan_round(&mut self, settings: &Settings) -> Vec<Attempt> {
        let full_size = attempts_per_thread(&settings.request) * settings.threads;
        let size =
            full_size.min(FIRST_ROUND_SIZE + self.attempt_count.min(MOST_ROUND_GROWTH) as usize);
        let usual_count =
            (self.attempt_count / (ROUNDS_PER_PUZZLE * (self.accepted_count + 1))).max(1);
        let mut round = Vec::with_capacity(size);
        let mut position = 0;
        while round.len() < size {
            if position == self.pending.len() {
                let Some(number) = self.unstarted.next() else { break };
                self.pending.push_back(PendingPuzzle { number, next_attempt: 0, found: None });
            }
            let pending = &mut self.pending[position];
            if pending.found.is_none() {
                let room = (size - round.len()) as u64;
                let count = usual_count.max(pending.next_attempt / ROUNDS_PER_PUZZLE).min(room);
                for index in pending.next_attempt..pending.next_attempt + count {
                    round.push(Attempt { puzzle_number: pending.number, index });
                }
                pending.next_attempt += count;
            }
            position += 1;
        }
        round
    }
}

/// How many attempts one thread makes in a full round. It is low enough that a round is soon over.
fn attempts_per_thread(request: &Request) -> usize {
    let variant = &request.variant;
    if request.pattern.is_some() {
        1
    } else if variant.is_classic() {
        CLASSIC_ATTEMPTS_PER_THREAD
    } else if variant.size <= 9 && !variant.has_clues() {
        SMALL_VARIANT_ATTEMPTS_PER_THREAD
    } else {
        1
    }
}

/// Shares the attempts out among the threads, and returns their outcomes in order.
fn run_round(settings: &Settings, round: &[Attempt], budget: &Budget) -> Vec<Outcome> {
    let smallest_share = attempts_per_thread(&settings.request).div_ceil(SMALLEST_SHARE_DIVISOR);
    let share_size = round.len().div_ceil(settings.threads).max(smallest_share);
    let shares = Vec::from_iter(round.chunks(share_size));
    let runner = AttemptRunner::new(settings.seed, &settings.request, budget);
    let outcomes = share_out(settings.threads, shares.len(), &|index| runner.run(shares[index]));
    outcomes.into_iter().flatten().collect()
}
