//! A step from a puzzle to its neighbours: a few givens go, and others come.

use ninefold_base::{Cell, CellSet, Random};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::Solver;

/// One step in this many exchanges two orbits. That leads out of a family of puzzles that are much alike.
const STEPS_PER_DOUBLE_EXCHANGE: usize = 4;
/// The neighbours from one step are much alike, so rating more of them would be wasted.
const MOST_NEIGHBORS: usize = 3;

/// Each way to fill these blanks with digits that no given rules out.
pub(crate) fn fillings(givens: &Grid, blanks: &[Cell]) -> Vec<Puzzle> {
    fillings_from(givens, &Marks::plain(givens), blanks.iter().copied())
}

/// Each way to fill these blanks with their candidates.
fn fillings_from(
    givens: &Grid,
    candidates: &Marks,
    blanks: impl Iterator<Item = Cell>,
) -> Vec<Puzzle> {
    let mut grids = vec![givens.clone()];
    for cell in blanks {
        let mut fuller_grids = Vec::new();
        for mut grid in grids {
            for digit in candidates[cell] {
                grid.set(cell, Some(digit));
                fuller_grids.push(grid.clone());
            }
        }
        grids = fuller_grids;
    }
    grids.into_iter().map(Puzzle::new).collect()
}

/// How the givens of a classic puzzle may change.
#[derive(Clone, Debug)]
pub(crate) struct Exchange {
    /// The sets of cells that come and go together.
    pub orbits: Vec<CellSet>,
    pub fewest_givens: usize,
}

impl Exchange {
    /// A few proper puzzles near this one, each as minimal as it may be.
    pub fn neighbors(&self, givens: &Grid, random: &mut Random) -> Vec<Grid> {
        let Some(reduced) = self.with_one_orbit_less(givens, random) else { return Vec::new() };
        let mut proper = proper_puzzles(self.additions(reduced.givens()));
        let mut neighbors = Vec::new();
        while neighbors.len() < MOST_NEIGHBORS
            && let Some(puzzle) = random.take(&mut proper)
        {
            neighbors.push(self.minimized(puzzle, random));
        }
        neighbors
    }

    /// Removes a random orbit. Now and then, it also exchanges a second one for a random new one.
    fn with_one_orbit_less(&self, givens: &Grid, random: &mut Random) -> Option<Puzzle> {
        let one_less = random.take(&mut self.removals(givens))?;
        if random.below(STEPS_PER_DOUBLE_EXCHANGE) != 0 {
            return Some(one_less);
        }
        let two_less = random.take(&mut self.removals(one_less.givens()))?;
        random.take(&mut self.additions(two_less.givens()))
    }

    /// Brings a proper puzzle to as few givens as it needs, but to no fewer than are asked for.
    fn minimized(&self, mut puzzle: Puzzle, random: &mut Random) -> Grid {
        let given_count = |puzzle: &Puzzle| puzzle.givens().filled().count();
        let solution = Solver::new().first(&puzzle).expect("the puzzle is proper");
        while given_count(&puzzle) < self.fewest_givens {
            let orbit = self.orbits[random.below(self.orbits.len())];
            let is_given = |cell| orbit.contains(cell) || puzzle.givens().digit(cell).is_some();
            puzzle = solution.keeping(|filled| is_given(filled.cell)).into();
        }
        loop {
            let mut removals = self.removals(puzzle.givens());
            removals.retain(|smaller| given_count(smaller) >= self.fewest_givens);
            match random.take(&mut proper_puzzles(removals)) {
                Some(smaller) => puzzle = smaller,
                None => return puzzle.givens().clone(),
            }
        }
    }

    /// Each way to remove one orbit of givens.
    fn removals(&self, givens: &Grid) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for &orbit in &self.orbits {
            if orbit.iter().all(|cell| givens.digit(cell).is_some()) {
                let mut fewer = givens.clone();
                for cell in orbit {
                    fewer.set(cell, None);
                }
                puzzles.push(Puzzle::new(fewer));
            }
        }
        puzzles
    }

    /// Each way to fill one orbit of blanks.
    fn additions(&self, givens: &Grid) -> Vec<Puzzle> {
        let candidates = Marks::plain(givens);
        let mut puzzles = Vec::new();
        for orbit in &self.orbits {
            if orbit.iter().all(|cell| givens.digit(cell).is_none()) {
                puzzles.extend(fillings_from(givens, &candidates, orbit.iter()));
            }
        }
        puzzles
    }
}

/// Those of the puzzles that have exactly one solution.
fn proper_puzzles(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let counts = Solver::new().count_batch(&puzzles, 2);
    let counted = puzzles.into_iter().zip(counts);
    counted.filter(|(_, count)| *count == Ok(1)).map(|(puzzle, _)| puzzle).collect()
}
