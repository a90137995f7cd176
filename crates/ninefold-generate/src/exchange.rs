//! A step from one puzzle to its neighbours: a few givens go, and others come.

use ninefold_base::{Cell, CellSet, Random};
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::Solver;

/// One step in so many exchanges two orbits, which leads out of a family of puzzles that are much alike.
const STEPS_PER_LEAP: usize = 4;
/// Those of one step are much alike, so more would be rated in vain.
const MOST_NEIGHBORS: usize = 3;

/// Each way to put into these blanks digits that no given rules out.
pub(super) fn fillings(givens: &Grid, cells: &[Cell]) -> Vec<Puzzle> {
    fillings_from(givens, &Marks::plain(givens), cells.iter().copied())
}

fn fillings_from(givens: &Grid, marks: &Marks, cells: impl Iterator<Item = Cell>) -> Vec<Puzzle> {
    let grids = cells.fold(vec![givens.clone()], |grids, cell| {
        let mut fuller = Vec::new();
        for mut grid in grids {
            for digit in marks[cell] {
                grid.set(cell, Some(digit));
                fuller.push(grid.clone());
            }
        }
        fuller
    });
    grids.into_iter().map(Puzzle::new).collect()
}

/// How the givens of a classic puzzle may change.
#[derive(Clone, Debug)]
pub(super) struct Exchange {
    /// The cells that come and go together.
    pub orbits: Vec<CellSet>,
    pub fewest_clues: usize,
}

impl Exchange {
    /// A few proper puzzles near this one, as minimal as they may be.
    pub fn neighbors(&self, givens: &Grid, random: &mut Random) -> Vec<Grid> {
        let mut fewer = random.take(&mut self.removals(givens));
        if random.below(STEPS_PER_LEAP) == 0 {
            fewer = fewer
                .and_then(|it| random.take(&mut self.removals(it.givens())))
                .and_then(|it| random.take(&mut self.additions(it.givens())));
        }
        let mut found = proper(fewer.map_or(Vec::new(), |it| self.additions(it.givens())));
        let mut settle_one = |_| Some(self.settled(random.take(&mut found)?, random));
        (0..MOST_NEIGHBORS).filter_map(&mut settle_one).collect()
    }

    /// With as few givens as it needs, or as are asked for.
    fn settled(&self, mut puzzle: Puzzle, random: &mut Random) -> Grid {
        let clues = |puzzle: &Puzzle| puzzle.givens().filled().count();
        let solution = Solver::new().first(&puzzle).expect("it is proper");
        while clues(&puzzle) < self.fewest_clues {
            let orbit = self.orbits[random.below(self.orbits.len())];
            let is_given = |cell| orbit.contains(cell) || puzzle.givens().digit(cell).is_some();
            puzzle = solution.keeping(|it| is_given(it.cell)).into();
        }
        loop {
            let mut removals = self.removals(puzzle.givens());
            removals.retain(|fewer| clues(fewer) >= self.fewest_clues);
            match random.take(&mut proper(removals)) {
                Some(fewer) => puzzle = fewer,
                None => return puzzle.givens().clone(),
            }
        }
    }

    fn removals(&self, givens: &Grid) -> Vec<Puzzle> {
        let without = |orbit: CellSet| {
            let mut fewer = givens.clone();
            orbit.iter().for_each(|cell| fewer.set(cell, None));
            Puzzle::new(fewer)
        };
        self.orbits_that(givens, true).map(without).collect()
    }

    fn additions(&self, givens: &Grid) -> Vec<Puzzle> {
        let marks = Marks::plain(givens);
        let filled = |orbit: CellSet| fillings_from(givens, &marks, orbit.iter());
        self.orbits_that(givens, false).flat_map(filled).collect()
    }

    fn orbits_that(&self, givens: &Grid, are_given: bool) -> impl Iterator<Item = CellSet> {
        let is_wanted = move |cell| givens.digit(cell).is_some() == are_given;
        self.orbits.iter().copied().filter(move |orbit| orbit.iter().all(is_wanted))
    }
}

fn proper(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let counts = Solver::new().count_batch(&puzzles, 2);
    let counted = puzzles.into_iter().zip(counts);
    counted.filter(|(_, count)| *count == Ok(1)).map(|(puzzle, _)| puzzle).collect()
}
