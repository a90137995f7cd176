//! The search for a run of puzzles, a round of attempts at a time.
//!
//! Puzzle k is the first of its own attempts that is accepted, so how attempts are grouped into
//! rounds and threads changes only the speed.

use std::collections::VecDeque;
use std::ops::Range;
use std::thread;

use super::clued::{self, Standard};
use super::dig::{self, Dig};
use super::request::Request;
use super::thin::thin;
use super::{GenerateError, Generator, solution};
use crate::model::Puzzle;
use crate::random::Random;

/// Enough to keep the lanes full.
const CLASSIC_SHARE: usize = 256;

/// A search for puzzles that its caller can watch, and stop. [`Generator::start`] makes one.
///
/// Each `next` works for a moment, and gives the next puzzles in order, which may be none yet.
/// Once the [budget](Generator::budget) is spent, it gives that error and ends.
#[derive(Clone, Debug)]
pub struct Generation {
    generator: Generator,
    /// The numbers that have had no attempt yet.
    unstarted: Range<u64>,
    /// The numbers before those that have not been handed out.
    started: VecDeque<Slot>,
    attempts: u64,
    accepted: u64,
    /// The attempts since a puzzle was last handed out.
    failures: u64,
}

#[derive(Clone, Debug)]
struct Slot {
    number: u64,
    attempts: u64,
    puzzle: Option<Puzzle>,
}

#[derive(Clone, Copy)]
struct Attempt {
    number: u64,
    turn: u64,
}

impl Generation {
    pub(super) fn new(generator: Generator, numbers: Range<u64>) -> Generation {
        Generation {
            generator,
            unstarted: numbers,
            started: VecDeque::new(),
            attempts: 0,
            accepted: 0,
            failures: 0,
        }
    }

    /// How many puzzles have been tried so far.
    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    fn advance(&mut self) -> Option<Vec<Puzzle>> {
        let round = self.plan();
        let first = self.started.front()?.number;
        for (attempt, puzzle) in round.iter().zip(self.run(&round)) {
            self.accepted += u64::from(puzzle.is_some());
            let slot = &mut self.started[(attempt.number - first) as usize];
            slot.puzzle = slot.puzzle.take().or(puzzle);
        }
        self.attempts += round.len() as u64;
        let next = || self.started.pop_front_if(|slot| slot.puzzle.is_some())?.puzzle;
        let found = Vec::from_iter(std::iter::from_fn(next));
        self.failures = if found.is_empty() { self.failures + round.len() as u64 } else { 0 };
        Some(found)
    }

    /// Attempts after a puzzle's first success are wasted, so it gets more at once only where
    /// success is rare.
    fn plan(&mut self) -> Vec<Attempt> {
        // Rounds start small, since what they cost is not known yet.
        let size =
            (self.share() * self.generator.threads).min(32 + self.attempts.min(1 << 20) as usize);
        let each = (self.attempts / (4 * (self.accepted + 1))).max(1);
        let mut round = Vec::with_capacity(size);
        for index in 0.. {
            if index == self.started.len() && round.len() < size {
                self.started.extend(self.unstarted.next().map(|number| Slot {
                    number,
                    attempts: 0,
                    puzzle: None,
                }));
            }
            let Some(slot) = self.started.get_mut(index).filter(|_| round.len() < size) else {
                break;
            };
            if slot.puzzle.is_none() {
                let count = each.max(slot.attempts / 4).min((size - round.len()) as u64);
                let turns = slot.attempts..slot.attempts + count;
                round.extend(turns.map(|turn| Attempt { number: slot.number, turn }));
                slot.attempts += count;
            }
        }
        round
    }

    /// The attempts of one thread in one round, so that a round is soon over.
    fn share(&self) -> usize {
        let design = &self.generator.request.design;
        match design.size {
            _ if design.is_classic() => CLASSIC_SHARE,
            ..=9 if !design.has_clues() => 16,
            _ => 1,
        }
    }

    fn run(&self, round: &[Attempt]) -> Vec<Option<Puzzle>> {
        let work = |share| attempt(self.generator.seed, &self.generator.request, share);
        let mut shares = round
            .chunks(round.len().div_ceil(self.generator.threads).max(self.share().div_ceil(32)));
        let own = shares.next().unwrap_or_default();
        thread::scope(|scope| {
            let spawn =
                |share| (share, thread::Builder::new().spawn_scoped(scope, move || work(share)));
            let others: Vec<_> = shares.map(spawn).collect();
            let mut results = work(own);
            for (share, thread) in others {
                // Where the system refuses a thread, this one does its share.
                results.extend(
                    thread
                        .ok()
                        .and_then(|thread| thread.join().ok())
                        .unwrap_or_else(|| work(share)),
                );
            }
            results
        })
    }
}

impl Iterator for Generation {
    type Item = Result<Vec<Puzzle>, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.advance()?;
        if found.is_empty() && self.failures >= self.generator.budget {
            (self.unstarted, self.started) = Default::default();
            return Some(Err(GenerateError::Undecided(self.failures)));
        }
        Some(Ok(found))
    }
}

fn attempt(seed: u64, request: &Request, attempts: &[Attempt]) -> Vec<Option<Puzzle>> {
    let counts = request.clue_counts();
    // Another pattern of givens gets other solutions, so that one seed can serve a whole book.
    let pattern =
        [request.symmetry as usize, *counts.first().unwrap_or(&0), *counts.last().unwrap_or(&0)];
    let pattern = pattern.into_iter().fold(0, |key, part| key << 8 | part as u64);
    let random_for = |attempt: &Attempt| Random::new([seed, attempt.number, attempt.turn, pattern]);
    let fewest_clues =
        |random: &mut Random| counts.get(random.below(counts.len())).copied().unwrap_or(0);
    if !request.design.is_classic() {
        let make = |attempt: &Attempt| {
            let mut random = random_for(attempt);
            let solution = request.design.draw(&mut random)?;
            let mut order = request.symmetry.orbits(solution.size());
            random.shuffle(&mut order);
            let (fewest, level) = (fewest_clues(&mut random), request.level(attempt.number));
            let puzzle = if request.design.has_clues() {
                let standard = Standard::new(solution.size(), level, request.needs);
                clued::make(&request.design, &solution, (&order, fewest), standard, &mut random)?
            } else {
                thin(&solution, &order, fewest, (level, request.needs)).into()
            };
            request.accept(attempt.number, puzzle)
        };
        return attempts.iter().map(make).collect();
    }
    let orbits = request.symmetry.orbits(9);
    let start = |attempt: &Attempt| {
        let mut random = random_for(attempt);
        let (solution, mut order) = (solution::draw(&mut random), orbits.clone());
        random.shuffle(&mut order);
        Dig::new(solution, order, fewest_clues(&mut random))
    };
    let mut digs: Vec<Dig> = attempts.iter().map(start).collect();
    let dug = dig::finish(&mut digs).zip(attempts);
    dug.map(|(givens, attempt)| request.accept(attempt.number, givens.into())).collect()
}
