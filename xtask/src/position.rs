//! A grid of givens and erased candidates, which is easy to change and to disguise.

use ninefold::{Grid, Puzzle};
use rand::Rng;

use crate::puzzles::Disguise;

#[derive(Clone)]
pub struct Position {
    /// The digit of each cell, or 0 for a blank.
    pub givens: [u8; 81],
    /// For each cell, a mask whose lowest bit is digit 1.
    pub erased: [u16; 81],
}

impl Position {
    pub const EMPTY: Position = Position { givens: [0; 81], erased: [0; 81] };

    /// Entries count as givens.
    pub fn of(puzzle: &Puzzle) -> Position {
        let masks = |puzzle: &Puzzle| {
            let mut masks = [0u16; 81];
            for candidate in puzzle.candidates() {
                let row = candidate.cell().row();
                let column = candidate.cell().column();
                masks[9 * (row - 1) + column - 1] |= 1 << (candidate.digit() - 1);
            }
            masks
        };
        let plain = masks(&puzzle.without_marks());
        let marked = masks(puzzle);
        Position {
            givens: puzzle.grid().digits().try_into().expect("81 digits"),
            erased: std::array::from_fn(|cell| plain[cell] & !marked[cell]),
        }
    }

    pub fn disguised(&self, random: &mut impl Rng) -> Position {
        let disguise = Disguise::random(random);
        let givens = disguise.of_grid(&self.grid()).digits().try_into().expect("81 digits");
        Position { givens, erased: disguise.of_masks(&self.erased) }
    }

    /// The position as a line of a HoDoKu library.
    pub fn text(&self) -> String {
        let mut erased = Vec::new();
        for cell in (0..81).filter(|&cell| self.givens[cell] == 0) {
            for digit in 1..=9 {
                if self.erased[cell] & (1 << (digit - 1)) != 0 {
                    erased.push(format!("{digit}{}{}", cell / 9 + 1, cell % 9 + 1));
                }
            }
        }
        format!(":0000:x:{}:{}:::", self.grid(), erased.join(" "))
    }

    pub fn puzzle(&self) -> Puzzle {
        self.text().parse().expect("a HoDoKu line")
    }

    fn grid(&self) -> Grid {
        Grid::from_digits(&self.givens).expect("81 digits")
    }
}
