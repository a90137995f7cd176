//! The checker's own solver, which tells no solution, one and several apart.
//!
//! It tries each candidate of the constraint that has the fewest. A plain search of that kind can
//! thrash, so constraints that keep failing are preferred, and it starts afresh with twice the nodes
//! until one run ends. The answer rests on that last run alone. A puzzle with clues goes to the search
//! for [fillings](crate::filling) instead.

use std::cell::Cell as Counter;

use crate::position::Position;
use crate::terms::{Candidates, Cell, LARGEST_SIZE, Number};
use crate::{Check, filling};

/// For one record, so that none can keep the checker busy without end. A node of a search
/// costs a unit for each cell of the grid.
const MOST_WORK: u64 = 256 * 50_000_000;
const FIRST_RUN: u64 = 10_000;
const WORK_PER_CHECK: u64 = 1 << 16;

/// How much work one record has taken, and whether it may take more.
pub struct Effort<'a> {
    must_stop: &'a dyn Fn() -> bool,
    work: Counter<u64>,
    has_run_out: Counter<bool>,
}

impl<'a> Effort<'a> {
    pub fn new(must_stop: &'a dyn Fn() -> bool) -> Effort<'a> {
        Effort { must_stop, work: Counter::new(0), has_run_out: Counter::new(false) }
    }

    pub fn check(&self) -> Check {
        let (is_late, is_too_hard) = ((self.must_stop)(), self.work.get() > MOST_WORK);
        self.has_run_out.set(is_late || is_too_hard);
        require!(!is_late, "undecided: the time ran out");
        require!(!is_too_hard, "undecided: its puzzle is too hard for the checker's own solver");
        Ok(())
    }

    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }

    pub fn spend(&self, work: usize) -> Check {
        let before = self.work.replace(self.work.get() + work as u64);
        if before / WORK_PER_CHECK == self.work.get() / WORK_PER_CHECK {
            Ok(())
        } else {
            self.check()
        }
    }
}

/// The position's solutions, or two of them if it has more.
pub fn two_solutions(position: &Position, effort: &Effort) -> Check<Vec<Candidates>> {
    let geometry = position.geometry;
    if geometry.parts().next().is_some() {
        return filling::two_solutions(position, effort);
    }
    let indexes =
        |cells: &[Cell]| Vec::from_iter(cells.iter().filter_map(|&cell| geometry.cell_index(cell)));
    let (size, houses) = (geometry.size(), Vec::from_iter(geometry.houses().map(indexes)));
    let peers = Vec::from_iter(geometry.cells().map(|cell| indexes(geometry.peers(cell))));
    let as_set = |cells: &Vec<usize>| {
        let mut set = [0; WORDS];
        cells.iter().for_each(|cell| set[cell / 64] |= 1 << (cell % 64));
        set
    };
    let mut search = Backtracker {
        size,
        failures: vec![1; size * (size + houses.len())],
        houses,
        peer_sets: peers.iter().map(as_set).collect(),
        peers,
        effort,
        last_guessed: 0,
        nodes_left: 0,
        found: Vec::new(),
    };
    let Some(grid) = search.start(position) else { return Ok(Vec::new()) };
    let mut run = FIRST_RUN;
    loop {
        (search.nodes_left, search.found) = (run, Vec::new());
        search.explore(grid.clone())?;
        if search.nodes_left > 0 {
            let digit =
                |(cell, mask): (Cell, &u32)| cell.with(Number::at(mask.trailing_zeros() as usize));
            return Ok(search
                .found
                .iter()
                .map(|grid| geometry.cells().zip(grid).map(digit).collect())
                .collect());
        }
        run *= 2;
    }
}

/// For each cell, a bit for each digit that it is or can be, and `FILLED`.
type Grid = Vec<u32>;
const FILLED: u32 = 1 << 31;
/// For a bit for each cell of the largest grid.
const WORDS: usize = (LARGEST_SIZE * LARGEST_SIZE).div_ceil(64);

/// A cell and a digit, by index.
type Move = (usize, usize);

fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

struct Backtracker<'a> {
    size: usize,
    houses: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    /// The same, with a bit for each cell.
    peer_sets: Vec<[u64; WORDS]>,
    effort: &'a Effort<'a>,
    /// For each constraint, one more than how often it was left with no candidate, or a guess at it led to that. The cells come
    /// first, and then each house's digits.
    failures: Vec<u64>,
    last_guessed: usize,
    nodes_left: u64,
    found: Vec<Grid>,
}

impl Backtracker<'_> {
    /// `None` if two filled cells clash.
    fn start(&self, position: &Position) -> Option<Grid> {
        let mut grid = vec![0; self.peers.len()];
        for (index, candidate) in position.geometry.candidates().enumerate() {
            if position.is_marked(candidate) || position.filled.contains(&candidate) {
                grid[index / self.size] |= 1 << candidate.digit.index();
            }
        }
        for filled in &position.filled {
            let (cell, digit) =
                (position.geometry.cell_index(filled.cell())?, filled.digit.index());
            (grid[cell] >> digit & 1 == 1).then(|| self.place(&mut grid, (cell, digit)))?;
        }
        Some(grid)
    }

    fn place(&self, grid: &mut Grid, (cell, digit): Move) {
        self.peers[cell].iter().for_each(|&peer| grid[peer] &= !(1 << digit));
        grid[cell] = FILLED | 1 << digit;
    }

    /// Adds the grid's solutions to `found`, until there are two or the nodes are used up.
    fn explore(&mut self, mut grid: Grid) -> Check {
        while self.found.len() < 2 && self.nodes_left > 0 {
            self.nodes_left -= 1;
            self.effort.spend(self.peers.len())?;
            let Some(constraint) = self.narrowest(&grid) else {
                self.found.push(grid);
                break;
            };
            let mut moves = self.moves(&grid, constraint);
            if moves.len() > 1 && self.clear_common_peers(&mut grid) {
                continue;
            }
            let Some(last) = moves.pop() else {
                self.failures[constraint] += 1;
                self.failures[self.last_guessed] += 1;
                break;
            };
            let is_guess = !moves.is_empty();
            for earlier in moves {
                self.last_guessed = constraint;
                let mut branch = grid.clone();
                self.place(&mut branch, earlier);
                self.explore(branch)?;
            }
            if is_guess {
                self.last_guessed = constraint;
            }
            self.place(&mut grid, last);
        }
        Ok(())
    }

    /// A cell that sees every place of a digit in some house cannot hold it. Tells whether any lost one.
    fn clear_common_peers(&self, grid: &mut Grid) -> bool {
        let mut has_cleared = false;
        for cells in &self.houses {
            let open = cells
                .iter()
                .map(|&cell| grid[cell])
                .filter(|mask| mask & FILLED == 0)
                .fold(0, |all, mask| all | mask);
            for digit in bits(open) {
                let places = cells.iter().filter(|&&cell| grid[cell] >> digit & 1 == 1);
                let common = places.fold([u64::MAX; WORDS], |common, &place| {
                    std::array::from_fn(|word| common[word] & self.peer_sets[place][word])
                });
                for (word, mut peers) in
                    common.into_iter().enumerate().filter(|_| common != [u64::MAX; WORDS])
                {
                    while peers != 0 {
                        let peer = 64 * word + peers.trailing_zeros() as usize;
                        has_cleared |= grid[peer] >> digit & 1 == 1;
                        grid[peer] &= !(1 << digit);
                        peers &= peers - 1;
                    }
                }
            }
        }
        has_cleared
    }

    fn moves(&self, grid: &Grid, constraint: usize) -> Vec<Move> {
        let Some(index) = constraint.checked_sub(grid.len()) else {
            return bits(grid[constraint]).map(|digit| (constraint, digit)).collect();
        };
        let (cells, digit) = (&self.houses[index / self.size], index % self.size);
        cells
            .iter()
            .filter(|&&cell| grid[cell] >> digit & 1 == 1)
            .map(|&cell| (cell, digit))
            .collect()
    }

    /// The first constraint that leaves no choice, or else the one with the fewest candidates for
    /// its failures.
    fn narrowest(&self, grid: &Grid) -> Option<usize> {
        let cells = grid.iter().enumerate().filter(|(_, mask)| *mask & FILLED == 0);
        let cells = cells.map(|(cell, mask)| (cell, mask.count_ones()));
        let digits = self.houses.iter().enumerate().flat_map(|(house, cells)| {
            let (mut places, mut missing) = ([0; LARGEST_SIZE], (1 << self.size) - 1);
            for mask in cells.iter().map(|&cell| grid[cell]) {
                match mask & FILLED {
                    0 => bits(mask).for_each(|digit| places[digit] += 1),
                    _ => missing &= !mask,
                }
            }
            bits(missing).map(move |digit| (grid.len() + self.size * house + digit, places[digit]))
        });
        let mut narrowest = None;
        for (constraint, count) in cells.chain(digits) {
            let cost = f64::from(count * count) / self.failures[constraint] as f64;
            if count <= 1 {
                return Some(constraint);
            } else if narrowest.is_none_or(|(_, least)| cost < least) {
                narrowest = Some((constraint, cost));
            }
        }
        narrowest.map(|(constraint, _)| constraint)
    }
}
