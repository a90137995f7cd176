//! Filled cells that break the rules as they stand.

use std::fmt;

use ninefold_base::classic::ClassicCell;
use ninefold_base::{Alphabet, Cell, CellSet, Digit, DigitSet};

use super::Grid;
use crate::rules::{Bond, Rule, Rules};

/// Two cells that have the same digit and must not, as in one row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    cells: [Cell; 2],
    digit: Digit,
    bond: Bond,
    alphabet: Alphabet,
}

impl Clash {
    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The digit that both have.
    pub fn digit(&self) -> u8 {
        self.digit.value()
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.cells;
        write!(f, "{first} and {second} are both {}, {}", self.alphabet.name(self.digit), self.bond)
    }
}

impl Grid {
    /// The first of the [`clashes`](Self::clashes).
    pub fn clash(&self) -> Option<Clash> {
        self.clashes().next()
    }

    /// The [clues](crate::rules::Rules::has_clues) that the filled cells break, whatever the blanks may hold.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = "21..\n....\n....\n....\nthermo r1c1 r1c2 r2c2".parse()?;
    /// assert_eq!(puzzle.grid().broken_rules().count(), 1);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn broken_rules(&self) -> impl Iterator<Item = &Rule> {
        let mut indexes = Vec::from_iter(self.broken_clues().map(|(rule, _)| rule));
        indexes.dedup();
        indexes.into_iter().map(|index| &self.rules().list()[index])
    }

    /// Each two cells that have the same digit and must not, by the later cell.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> + '_ {
        let pairs = if self.rules().is_classic() { classic_pairs(self) } else { pairs(self) };
        pairs.into_iter().filter_map(|[later, earlier]| {
            Some(Clash {
                cells: [earlier, later],
                digit: self.digit(later)?,
                bond: self.rules().layout().bond(earlier, later)?,
                alphabet: self.rules().alphabet(),
            })
        })
    }
}

#[doc(hidden)]
impl Rules {
    /// Whether the digits of a grid of their size break none of them.
    pub fn admit(&self, grid: &Grid) -> bool {
        let grid = Grid::of(self, grid.digits());
        grid.clash().is_none() && grid.broken_clues().next().is_none()
    }
}

#[doc(hidden)]
impl Grid {
    /// For each constraint that is broken, the index of its rule and its filled cells.
    pub fn broken_clues(&self) -> impl Iterator<Item = (usize, Vec<Cell>)> {
        let digits_at = |cell| self.digit(cell).map_or(DigitSet::up_to(self.size()), DigitSet::of);
        let clues = self.rules().layout().clues().iter();
        clues.filter(move |clue| !clue.constraint.may_hold(&digits_at)).map(|clue| {
            let mut cells = clue.constraint.cells();
            cells.retain(|&cell| self.digit(cell).is_some());
            (clue.rule, cells)
        })
    }
}

/// The pairs of cells that clash, sorted, with the later cell first in each.
fn pairs(grid: &Grid) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for cells in grid.rules().layout().all_different() {
        for (place, &cell) in cells.iter().enumerate() {
            let Some(digit) = grid.digit(cell) else { continue };
            let twins = cells[..place].iter().filter(|&&other| grid.digit(other) == Some(digit));
            pairs.extend(twins.map(|&twin| [cell.max(twin), cell.min(twin)]));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// The same for a classic grid, many times faster.
fn classic_pairs(grid: &Grid) -> Vec<[Cell; 2]> {
    let mut placed = [CellSet::EMPTY; 9];
    let mut pairs = Vec::new();
    for (index, &value) in grid.classic_digits().iter().enumerate() {
        let Some(digit) = Digit::new(value) else { continue };
        let cell = Cell::from_index(index);
        for twin in placed[digit.index()] & cell.peers() {
            pairs.push([cell, twin]);
        }
        placed[digit.index()].insert(cell);
    }
    pairs
}
