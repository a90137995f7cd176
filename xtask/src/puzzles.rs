//! Loading and disguising puzzles, and checking solutions without the library's help.

use std::path::Path;

use anyhow::{Context, Result};
use ninefold::{Grid, Puzzle, Reader};
use rand::Rng;
use rand::seq::SliceRandom;

pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn load(path: &Path) -> Result<Vec<Puzzle>> {
    Reader::new(read_text(path)?.as_bytes()).map(|record| Ok(record?.into_puzzle())).collect()
}

/// A relabelling of the digits, a swap of lines and bands, and perhaps a transposition.
pub struct Disguise {
    /// For each cell, the cell of the original that it shows.
    sources: [usize; 81],
    /// The new label of each digit. A blank is 0, and stays 0.
    labels: [u8; 10],
}

impl Disguise {
    pub fn random(random: &mut impl Rng) -> Disguise {
        let mut lines = || {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            bands.shuffle(random);
            for band in &mut bands {
                band.shuffle(random);
            }
            bands.concat()
        };
        let rows = lines();
        let columns = lines();
        let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        labels[1..].shuffle(random);
        let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
        let sources =
            std::array::from_fn(|cell| down * rows[cell / 9] + across * columns[cell % 9]);
        Disguise { sources, labels }
    }

    pub fn of_grid(&self, grid: &Grid) -> Grid {
        let digits = self.sources.map(|source| self.labels[usize::from(grid.digits()[source])]);
        Grid::from_digits(&digits).expect("81 digits")
    }

    /// Disguises a mask of digits for each cell. The lowest bit of a mask is the digit 1.
    pub fn of_masks(&self, masks: &[u16; 81]) -> [u16; 81] {
        let relabel = |mask: u16| {
            (0..9).map(|bit| (mask >> bit & 1) << (self.labels[bit + 1] - 1)).sum::<u16>()
        };
        self.sources.map(|source| relabel(masks[source]))
    }
}

/// The same puzzle in a random disguise.
pub fn disguise(grid: &Grid, random: &mut impl Rng) -> Grid {
    Disguise::random(random).of_grid(grid)
}

/// Whether some digits are a solution of a classic puzzle.
pub fn solves(solution: &[u8], puzzle: &Grid) -> bool {
    let houses: [fn(usize, usize) -> usize; 3] = [
        |row, at| 9 * row + at,
        |column, at| 9 * at + column,
        |block, at| block / 3 * 27 + block % 3 * 3 + at / 3 * 9 + at % 3,
    ];
    let complete = |cell: fn(usize, usize) -> usize, house| {
        (1..=9).all(|digit| (0..9).any(|at| solution[cell(house, at)] == digit))
    };
    solution.len() == 81
        && puzzle.digits().iter().zip(solution).all(|(&given, &digit)| given == 0 || given == digit)
        && houses.iter().all(|&cell| (0..9).all(|house| complete(cell, house)))
}

/// This many disguised puzzles, in random order, with each original as often as any other.
pub fn disguised(originals: &[Puzzle], count: usize, random: &mut impl Rng) -> Vec<Puzzle> {
    let mut originals: Vec<_> = originals.iter().collect();
    originals.shuffle(random);
    let mut copies: Vec<_> = originals
        .iter()
        .cycle()
        .take(count)
        .map(|puzzle| Puzzle::new(disguise(puzzle.givens(), random)))
        .collect();
    copies.shuffle(random);
    copies
}
