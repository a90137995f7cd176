//! Draws a run of puzzles at random, a round of attempts at a time.
//!
//! Puzzle k is the first of its own attempts that is accepted, so how attempts are grouped into
//! rounds and threads changes only the speed.

use std::collections::VecDeque;
use std::ops::Range;

use super::clued::{self, Standard};
use super::dig::{self, Dig};
use super::request::Request;
use super::thin::thin;
use super::{Generator, solution};
use crate::model::Puzzle;
use crate::random::Random;
use crate::threads::share_out;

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

#[derive(Clone, Copy)]
struct Attempt {
    number: u64,
    turn: u64,
}

impl Draws {
    pub fn new(numbers: Range<u64>) -> Draws {
        Draws { unstarted: numbers, started: VecDeque::new(), attempts: 0, accepted: 0 }
    }

    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    /// The next puzzles, unless all have been found.
    pub fn advance(&mut self, generator: &Generator) -> Option<Vec<Puzzle>> {
        let round = self.plan(generator);
        let first = self.started.front()?.number;
        for (attempt, puzzle) in round.iter().zip(run(generator, &round)) {
            self.accepted += u64::from(puzzle.is_some());
            let slot = &mut self.started[(attempt.number - first) as usize];
            slot.puzzle = slot.puzzle.take().or(puzzle);
        }
        self.attempts += round.len() as u64;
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

fn run(generator: &Generator, round: &[Attempt]) -> Vec<Option<Puzzle>> {
    let each = round.len().div_ceil(generator.threads).max(share(generator).div_ceil(32));
    let shares = Vec::from_iter(round.chunks(each));
    let work = |index: usize| attempt(generator.seed, &generator.request, shares[index]);
    share_out(generator.threads, shares.len(), &work).into_iter().flatten().collect()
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
    if let Some(pattern) = &request.pattern {
        let fill = |attempt: &Attempt| {
            let mut random = random_for(attempt);
            let solution = request.design.draw(&mut random)?;
            pattern.fill(&solution, &mut random, |puzzle| request.accept(attempt.number, puzzle))
        };
        return attempts.iter().map(fill).collect();
    } else if !request.design.is_classic() {
        let make = |attempt: &Attempt| {
            let mut random = random_for(attempt);
            let solution = request.design.draw(&mut random)?;
            let mut order = request.symmetry.orbits(solution.size());
            random.shuffle(&mut order);
            let (fewest, level) = (fewest_clues(&mut random), request.level(attempt.number));
            let (puzzle, found_level) = if request.design.has_clues() {
                let standard = Standard::new(solution.size(), level, request.needs);
                clued::make(&request.design, &solution, (&order, fewest), standard, &mut random)?
            } else {
                (thin(&solution, &order, fewest, (level, request.needs)).into(), None)
            };
            request.accept_graded(attempt.number, puzzle, found_level)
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
