//! Reaches puzzles that are too rare to draw at random, by a best-first search through their neighbours.
//!
//! A hard puzzle has hard neighbours, and a sparse one has sparse ones. Every puzzle that has been seen waits
//! in a queue, with the nearest to the request first. Each round takes a step from the first few. A step moves
//! its puzzle back a little in the queue, so that a dead end gives way to the next best. A round is the same
//! on any number of threads.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::ops::Range;

use ninefold_base::{Budget, Random, share_out};
use ninefold_core::{Grid, Puzzle};

use crate::exchange::Exchange;
use crate::request::Request;
use crate::settings::Settings;

const STEPS_PER_ROUND: usize = 16;
/// After this many steps, a puzzle counts as one tenth of a rating, or one given, further from the request.
const STEPS_PER_DISTANCE: usize = 20;
/// The number that breaks a tie in the queue is below this.
const TIE_BREAKER_BOUND: usize = 1 << 30;
/// The last word in the key of each random stream here, which sets them apart from the attempts' streams.
const CLIMB_KEY: u64 = u64::MAX - 1;

#[derive(Clone, Debug)]
pub(crate) struct Climb {
    exchange: Exchange,
    /// The puzzles to climb from that no round has taken up yet.
    starts: VecDeque<Grid>,
    /// The puzzles of this round that have not been rated yet.
    unrated: VecDeque<Unrated>,
    /// The stream that breaks this round's ties.
    random: Random,
    queue: BinaryHeap<Reverse<Queued>>,
    /// The canonical form of every puzzle so far.
    seen: HashSet<Grid>,
    step_count: u64,
    /// How many puzzles have met the request, which is also the number of the next one.
    found_count: u64,
    wanted_numbers: Range<u64>,
}

#[derive(Clone, Debug)]
struct Unrated {
    givens: Grid,
    /// A puzzle to climb from is never handed out.
    is_start: bool,
}

/// A puzzle in the queue, which is ordered by these fields in turn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// Its distance from the request times `STEPS_PER_DISTANCE`, plus the steps taken from it.
    rank: usize,
    tie_breaker: usize,
    givens: Grid,
}

struct Rated {
    distance: usize,
    /// The puzzle to hand out, if it meets the request.
    accepted: Option<Puzzle>,
}

impl Climb {
    pub fn new(request: &Request, starts: &[Grid], wanted_numbers: Range<u64>) -> Climb {
        let fewest_givens = request.given_counts().first().copied().unwrap_or(0);
        Climb {
            exchange: Exchange { orbits: request.symmetry.orbits(9), fewest_givens },
            starts: starts.iter().cloned().collect(),
            unrated: VecDeque::new(),
            random: Random::new([0; 4]),
            queue: BinaryHeap::new(),
            seen: starts.iter().flat_map(Grid::canonical).collect(),
            step_count: 0,
            found_count: 0,
            wanted_numbers,
        }
    }

    pub fn step_count(&self) -> u64 {
        self.step_count
    }

    /// Works for one round, and returns the wanted puzzles that it found. `None` once all have been found.
    pub fn advance(&mut self, settings: &Settings, budget: &Budget) -> Option<Vec<Puzzle>> {
        if self.found_count >= self.wanted_numbers.end || self.wanted_numbers.is_empty() {
            return None;
        }
        if self.unrated.is_empty() {
            self.begin_round(settings);
        }
        let ratings = share_out(settings.threads, self.unrated.len(), &|index| {
            rate(&self.unrated[index], &settings.request, budget)
        });
        let mut puzzles = Vec::new();
        for rated in ratings {
            // From the first rating that was cut short, the rest of the round waits for the next call.
            let Some(rated) = rated else { break };
            let givens = self.unrated.pop_front().expect("it has just been rated").givens;
            self.enqueue(STEPS_PER_DISTANCE * rated.distance, givens);
            if let Some(puzzle) = rated.accepted {
                if self.wanted_numbers.contains(&self.found_count) {
                    puzzles.push(puzzle);
                }
                self.found_count += 1;
            }
        }
        Some(puzzles)
    }

    /// Lines up the new neighbours of the best puzzles to be rated, and then a few more starts.
    fn begin_round(&mut self, settings: &Settings) {
        self.random = Random::new([settings.seed, self.step_count, 0, CLIMB_KEY]);
        for givens in self.step_from_best(settings) {
            if givens.canonical().is_ok_and(|form| self.seen.insert(form)) {
                self.unrated.push_back(Unrated { givens, is_start: false });
            }
        }
        for givens in self.starts.drain(..STEPS_PER_ROUND.min(self.starts.len())) {
            self.unrated.push_back(Unrated { givens, is_start: true });
        }
    }

    /// Takes a round of steps, each from the puzzle that is then first in the queue. Returns their neighbours.
    fn step_from_best(&mut self, settings: &Settings) -> Vec<Grid> {
        let mut parents = Vec::new();
        while parents.len() < STEPS_PER_ROUND
            && let Some(Reverse(best)) = self.queue.pop()
        {
            parents.push(best.givens.clone());
            self.enqueue(best.rank + 1, best.givens);
        }
        let neighbors = share_out(settings.threads, parents.len(), &|index| {
            let key = [settings.seed, self.step_count + index as u64, 1, CLIMB_KEY];
            self.exchange.neighbors(&parents[index], &mut Random::new(key))
        });
        self.step_count += parents.len() as u64;
        neighbors.into_iter().flatten().collect()
    }

    fn enqueue(&mut self, rank: usize, givens: Grid) {
        let tie_breaker = self.random.below(TIE_BREAKER_BOUND);
        self.queue.push(Reverse(Queued { rank, tie_breaker, givens }));
    }
}

/// `None` if the budget ran out before the puzzle was rated.
fn rate(unrated: &Unrated, request: &Request, budget: &Budget) -> Option<Rated> {
    let puzzle = Puzzle::new(unrated.givens.clone());
    let distance = request.distance(&puzzle, budget);
    let accepted =
        if distance == 0 && !unrated.is_start { request.accept(0, puzzle, budget) } else { None };
    budget.check().ok()?;
    Some(Rated { distance, accepted })
}
