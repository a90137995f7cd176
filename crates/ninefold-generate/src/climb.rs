//! Reaches puzzles that are too rare to draw, by way of their neighbours.
//!
//! A hard puzzle has hard neighbours, and a sparse one sparse ones. Every puzzle that has been seen
//! waits in a queue, the nearest to the request first. Each round takes a step from the first few,
//! and each step wears its puzzle down a little, so that a dead end gives way to the next best.
//! A round is the same on any number of threads.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::ops::Range;

use ninefold_base::{Budget, Random, share_out};
use ninefold_core::{Grid, Puzzle};

use super::Generator;
use super::exchange::Exchange;

const STEPS_PER_ROUND: usize = 16;
/// After this many steps, a puzzle counts as one tenth of a rating, or one given, further away.
const STEPS_PER_DISTANCE: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Climb {
    exchange: Exchange,
    /// Those that were given, and have not joined the queue yet.
    starts: VecDeque<Grid>,
    /// Those of this round that have not been rated yet, each with whether it may be handed out.
    unrated: VecDeque<(Grid, bool)>,
    /// The stream that breaks this round's ties.
    random: Random,
    /// Each with its distance and wear, and a random number that breaks ties.
    queue: BinaryHeap<Reverse<(usize, usize, Grid)>>,
    /// As canonical forms.
    seen: HashSet<Grid>,
    steps: u64,
    found: u64,
    numbers: Range<u64>,
}

impl Climb {
    pub fn new(generator: &Generator, starts: &[Grid], numbers: Range<u64>) -> Climb {
        let request = &generator.request;
        let fewest_clues = request.clue_counts().first().copied().unwrap_or(0);
        Climb {
            exchange: Exchange { orbits: request.symmetry.orbits(9), fewest_clues },
            starts: starts.iter().cloned().collect(),
            unrated: VecDeque::new(),
            random: Random::new([0; 4]),
            queue: BinaryHeap::new(),
            seen: starts.iter().flat_map(Grid::canonical).collect(),
            steps: 0,
            found: 0,
            numbers,
        }
    }

    pub fn attempts(&self) -> u64 {
        self.steps
    }

    /// The next puzzles, unless all have been found.
    pub fn advance(&mut self, generator: &Generator, budget: &Budget) -> Option<Vec<Puzzle>> {
        if self.found >= self.numbers.end || self.numbers.is_empty() {
            return None;
        }
        if self.unrated.is_empty() {
            self.begin_round(generator);
        }
        let request = &generator.request;
        let judged = share_out(generator.threads, self.unrated.len(), &|index| {
            let (grid, is_new) = &self.unrated[index];
            let puzzle = Puzzle::new(grid.clone());
            let distance = request.distance(&puzzle, budget);
            let is_wanted = distance == 0 && *is_new;
            let accepted = if is_wanted { request.accept(0, puzzle, budget) } else { None };
            budget.check().ok().map(|()| (distance, accepted))
        });
        let mut puzzles = Vec::new();
        // From the first rating that was cut short, the round waits for the next call.
        for (distance, accepted) in judged.into_iter().map_while(|judgement| judgement) {
            let (grid, _) = self.unrated.pop_front().expect("it has just been rated");
            self.enqueue(STEPS_PER_DISTANCE * distance, grid);
            if let Some(puzzle) = accepted {
                puzzles.extend(self.numbers.contains(&self.found).then_some(puzzle));
                self.found += 1;
            }
        }
        Some(puzzles)
    }

    fn begin_round(&mut self, generator: &Generator) {
        self.random = Random::new([generator.seed, self.steps, 0, u64::MAX - 1]);
        let neighbors = self.new_neighbors(generator);
        self.unrated.extend(neighbors.into_iter().map(|grid| (grid, true)));
        let starts = self.starts.drain(..STEPS_PER_ROUND.min(self.starts.len()));
        self.unrated.extend(starts.map(|grid| (grid, false)));
    }

    fn new_neighbors(&mut self, generator: &Generator) -> Vec<Grid> {
        let mut parents = Vec::new();
        while parents.len() < STEPS_PER_ROUND
            && let Some(Reverse((rank, _, grid))) = self.queue.pop()
        {
            parents.push(grid.clone());
            self.enqueue(rank + 1, grid);
        }
        let neighbors = share_out(generator.threads, parents.len(), &|index| {
            let key = [generator.seed, self.steps + index as u64, 1, u64::MAX - 1];
            self.exchange.neighbors(&parents[index], &mut Random::new(key))
        });
        self.steps += parents.len() as u64;
        let is_new = |grid: &Grid| grid.canonical().is_ok_and(|form| self.seen.insert(form));
        neighbors.into_iter().flatten().filter(is_new).collect()
    }

    fn enqueue(&mut self, rank: usize, grid: Grid) {
        self.queue.push(Reverse((rank, self.random.below(1 << 30), grid)));
    }
}
