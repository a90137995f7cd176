//! Draws a run of puzzles at random, a round of attempts at a time.
//!
//! Puzzle k is the first of its own attempts that is accepted, so how attempts are grouped into
//! rounds and threads changes only the speed.

use std::collections::VecDeque;
use std::ops::Range;

use ninefold_base::{Budget, share_out};
use ninefold_core::Puzzle;

use super::Generator;
use super::attempt::{Attempt, Maker, Outcome};

/// Enough to keep the lanes full.
const CLASSIC_SHARE: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Draws {
    /// The numbers that have had no attempt yet.
    unstarted: Range<u64>,
    /// The numbers before those that have not been handed out.
    started: VecDeque<Slot>,
    attempts: u64,
    accepted: u64,
}

#[derive(Clone, Debug)]
struct Slot {
    number: u64,
    attempts: u64,
    puzzle: Option<Puzzle>,
}

impl Draws {
    pub fn new(numbers: Range<u64>) -> Draws {
        Draws { unstarted: numbers, started: VecDeque::new(), attempts: 0, accepted: 0 }
    }

    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    /// The next puzzles, unless all have been found.
    pub fn advance(&mut self, generator: &Generator, budget: &Budget) -> Option<Vec<Puzzle>> {
        let round = self.plan(generator);
        let first = self.started.front()?.number;
        for (attempt, outcome) in round.iter().zip(run(generator, &round, budget)) {
            let slot = &mut self.started[(attempt.number - first) as usize];
            match outcome {
                Ok(puzzle) if attempt.turn < slot.attempts => {
                    self.attempts += 1;
                    self.accepted += u64::from(puzzle.is_some());
                    slot.puzzle = slot.puzzle.take().or(puzzle);
                }
                // An attempt that was cut short must be made again, and so must those after it.
                _ => slot.attempts = slot.attempts.min(attempt.turn),
            }
        }
        let next = || self.started.pop_front_if(|slot| slot.puzzle.is_some())?.puzzle;
        Some(std::iter::from_fn(next).collect())
    }

    /// Attempts after a puzzle's first success are wasted, so it gets more at once only where
    /// success is rare.
    fn plan(&mut self, generator: &Generator) -> Vec<Attempt> {
        // Rounds start small, since what they cost is not known yet.
        let size =
            (share(generator) * generator.threads).min(32 + self.attempts.min(1 << 20) as usize);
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
}

/// The attempts of one thread in one round, so that a round is soon over.
fn share(generator: &Generator) -> usize {
    let design = &generator.request.design;
    match design.size {
        _ if generator.request.pattern.is_some() => 1,
        _ if design.is_classic() => CLASSIC_SHARE,
        ..=9 if !design.has_clues() => 16,
        _ => 1,
    }
}

fn run(generator: &Generator, round: &[Attempt], budget: &Budget) -> Vec<Outcome> {
    let each = round.len().div_ceil(generator.threads).max(share(generator).div_ceil(32));
    let shares = Vec::from_iter(round.chunks(each));
    let maker = Maker::new(generator.seed, &generator.request, budget);
    let work = |index: usize| maker.make(shares[index]);
    share_out(generator.threads, shares.len(), &work).into_iter().flatten().collect()
}
