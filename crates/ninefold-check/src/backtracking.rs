//! Solves a puzzle that has no clues.
//!
//! A *constraint* is a cell, or a digit in a house. The search tries each candidate of the
//! constraint that has the fewest. A plain search of that kind can thrash, so constraints that keep
//! failing are preferred, and it restarts with twice the nodes until one run ends. The answer rests
//! on that last run alone.

use crate::budget::Budget;
use crate::clues::digits::each as bits;
use crate::geometry::Geometry;
use crate::position::Position;
use crate::rejection::Check;
use crate::terms::{Candidates, Cell, LARGEST_SIZE, Number};

const NODES_IN_FIRST_RUN: u64 = 10_000;

/// A mask for each cell. Bit `n` is set if the cell holds, or can hold, the digit with index `n`.
type Grid = Vec<u32>;
/// This bit is set in the mask of a cell whose digit has been placed.
const FILLED: u32 = 1 << 31;

/// A bit for each cell of the largest grid.
type CellSet = [u64; WORDS];
const WORDS: usize = (LARGEST_SIZE * LARGEST_SIZE).div_ceil(64);
const ALL_CELLS: CellSet = [u64::MAX; WORDS];

/// A digit in a cell, both by index.
#[derive(Clone, Copy)]
struct Placement {
    cell: usize,
    digit: usize,
}

/// The position's solutions, or two of them if it has more.
pub fn two_solutions(position: &Position, budget: &Budget) -> Check<Vec<Candidates>> {
    let geometry = position.geometry();
    let mut search = Backtracker::new(geometry, budget);
    let Some(grid) = search.starting_grid(position) else { return Ok(Vec::new()) };
    let mut nodes = NODES_IN_FIRST_RUN;
    loop {
        search.nodes_left = nodes;
        search.found.clear();
        search.explore(grid.clone())?;
        if search.nodes_left > 0 {
            return Ok(search.found.iter().map(|grid| placed_digits(grid, geometry)).collect());
        }
        nodes *= 2;
    }
}

fn placed_digits(full_grid: &Grid, geometry: &Geometry) -> Candidates {
    let digits = full_grid.iter().map(|mask| Number::at(mask.trailing_zeros() as usize));
    geometry.cells().zip(digits).map(|(cell, digit)| cell.with(digit)).collect()
}

fn has_digit(mask: u32, digit: usize) -> bool {
    mask >> digit & 1 == 1
}

fn cell_set(cells: &[usize]) -> CellSet {
    let mut set = [0; WORDS];
    for cell in cells {
        set[cell / 64] |= 1 << (cell % 64);
    }
    set
}

/// Constraints go by index: the cells come first, and then the digits of each house.
struct Backtracker<'a> {
    size: usize,
    houses: Vec<Vec<usize>>,
    /// The peers of each cell, as a list and as a set.
    peers: Vec<Vec<usize>>,
    peer_sets: Vec<CellSet>,
    budget: &'a Budget<'a>,
    /// For each constraint, one more than the number of dead ends that it had a part in, by
    /// running out of candidates or by being the last guess.
    failures: Vec<u64>,
    /// The constraint at which the latest guess was made.
    last_guessed: usize,
    nodes_left: u64,
    found: Vec<Grid>,
}

impl<'a> Backtracker<'a> {
    fn new(geometry: &Geometry, budget: &'a Budget) -> Backtracker<'a> {
        let indexes = |cells: &[Cell]| {
            Vec::from_iter(cells.iter().filter_map(|&cell| geometry.cell_index(cell)))
        };
        let size = geometry.size();
        let houses = Vec::from_iter(geometry.houses().map(indexes));
        let peers = Vec::from_iter(geometry.cells().map(|cell| indexes(geometry.peers(cell))));
        Backtracker {
            size,
            failures: vec![1; size * (size + houses.len())],
            houses,
            peer_sets: peers.iter().map(|cells| cell_set(cells)).collect(),
            peers,
            budget,
            last_guessed: 0,
            nodes_left: 0,
            found: Vec::new(),
        }
    }

    /// The grid of a position, or `None` if two of its filled cells clash.
    fn starting_grid(&self, position: &Position) -> Option<Grid> {
        let geometry = position.geometry();
        let mut grid = vec![0; self.peers.len()];
        for (index, candidate) in geometry.candidates().enumerate() {
            if position.is_marked(candidate) || position.filled.contains(&candidate) {
                grid[index / self.size] |= 1 << candidate.digit.index();
            }
        }
        for filled in &position.filled {
            let cell = geometry.cell_index(filled.cell())?;
            let digit = filled.digit.index();
            if !has_digit(grid[cell], digit) {
                return None;
            }
            self.place(&mut grid, Placement { cell, digit });
        }
        Some(grid)
    }

    fn place(&self, grid: &mut Grid, Placement { cell, digit }: Placement) {
        for &peer in &self.peers[cell] {
            grid[peer] &= !(1 << digit);
        }
        grid[cell] = FILLED | 1 << digit;
    }

    /// Adds the grid's solutions to `found`, until there are two or the nodes are used up.
    fn explore(&mut self, mut grid: Grid) -> Check {
        while self.found.len() < 2 && self.nodes_left > 0 {
            self.nodes_left -= 1;
            self.budget.spend(self.peers.len())?;
            let Some(constraint) = self.choose_constraint(&grid) else {
                self.found.push(grid);
                break;
            };
            let mut choices = self.choices(&grid, constraint);
            let is_guess = choices.len() > 1;
            if is_guess && self.remove_locked_candidates(&mut grid) {
                continue;
            }
            // The last choice needs no copy of the grid, so this loop goes on with it.
            let Some(last_choice) = choices.pop() else {
                self.failures[constraint] += 1;
                self.failures[self.last_guessed] += 1;
                break;
            };
            for choice in choices {
                self.last_guessed = constraint;
                let mut branch = grid.clone();
                self.place(&mut branch, choice);
                self.explore(branch)?;
            }
            if is_guess {
                self.last_guessed = constraint;
            }
            self.place(&mut grid, last_choice);
        }
        Ok(())
    }

    /// A cell that sees every place of a digit in some house cannot hold it. Returns whether any
    /// cell lost a digit.
    fn remove_locked_candidates(&self, grid: &mut Grid) -> bool {
        let mut has_removed = false;
        for house in &self.houses {
            let mut open_digits = 0;
            for &cell in house {
                if grid[cell] & FILLED == 0 {
                    open_digits |= grid[cell];
                }
            }
            for digit in bits(open_digits) {
                let Some(common_peers) = self.common_peers(grid, house, digit) else { continue };
                for (word, mut peers) in common_peers.into_iter().enumerate() {
                    while peers != 0 {
                        let peer = 64 * word + peers.trailing_zeros() as usize;
                        has_removed |= has_digit(grid[peer], digit);
                        grid[peer] &= !(1 << digit);
                        peers &= peers - 1;
                    }
                }
            }
        }
        has_removed
    }

    /// The cells that see every place of the digit in the house, or `None` if it has no place.
    fn common_peers(&self, grid: &Grid, house: &[usize], digit: usize) -> Option<CellSet> {
        let mut common = ALL_CELLS;
        for &place in house.iter().filter(|&&cell| has_digit(grid[cell], digit)) {
            for (common, peers) in common.iter_mut().zip(&self.peer_sets[place]) {
                *common &= peers;
            }
        }
        if common == ALL_CELLS { None } else { Some(common) }
    }

    /// The ways that are left to meet a constraint.
    fn choices(&self, grid: &Grid, constraint: usize) -> Vec<Placement> {
        if constraint < grid.len() {
            let cell = constraint;
            return bits(grid[cell]).map(|digit| Placement { cell, digit }).collect();
        }
        let index = constraint - grid.len();
        let house = &self.houses[index / self.size];
        let digit = index % self.size;
        let places = house.iter().filter(|&&cell| has_digit(grid[cell], digit));
        places.map(|&cell| Placement { cell, digit }).collect()
    }

    /// The first constraint that leaves no choice, or else the one with the fewest candidates for
    /// its failures. Returns `None` if the grid is full.
    fn choose_constraint(&self, grid: &Grid) -> Option<usize> {
        let mut best = None;
        let mut least_cost = f64::INFINITY;
        let mut consider = |constraint: usize, choices: u32| {
            let cost = f64::from(choices * choices) / self.failures[constraint] as f64;
            if cost < least_cost {
                best = Some(constraint);
                least_cost = cost;
            }
        };
        for (cell, mask) in grid.iter().enumerate() {
            if mask & FILLED == 0 {
                if mask.count_ones() <= 1 {
                    return Some(cell);
                }
                consider(cell, mask.count_ones());
            }
        }
        for (index, house) in self.houses.iter().enumerate() {
            let mut place_counts = [0; LARGEST_SIZE];
            let mut missing_digits = (1 << self.size) - 1;
            for &cell in house {
                if grid[cell] & FILLED == 0 {
                    for digit in bits(grid[cell]) {
                        place_counts[digit] += 1;
                    }
                } else {
                    missing_digits &= !grid[cell];
                }
            }
            for digit in bits(missing_digits) {
                let constraint = grid.len() + self.size * index + digit;
                if place_counts[digit] <= 1 {
                    return Some(constraint);
                }
                consider(constraint, place_counts[digit]);
            }
        }
        best
    }
}
