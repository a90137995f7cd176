//! A grade that follows people's solving times. `docs/rating.md` has how it was fitted.
//!
//! A simulated player looks over the empty cells for a single. That takes longer the more cells there
//! are, and the fewer singles are open. The player takes one of them at random, and goes on. Where
//! there is none, the steps of `explain` are taken, each at a cost by its technique.
//!
//! Singles lead to the same place in any order, so only the stretches of singles are played again.

use ninefold_base::{Budget, Candidate, CellSet, DigitSet, Geometry, Random, with_geometry};
use ninefold_core::Puzzle;
use ninefold_search::{SolveError, Solver};

use super::Rater;
use crate::explain::{Explainer, starting_position};
use crate::position::Position;

const PLAYS: u32 = 16;

/// For a digit's one place in a box, its one place in a line, and a cell's one digit: how easily it is
/// seen, and how often it is the one that is taken. The last cell of a house counts as the first.
const VISIBILITY: [f64; 3] = [1.0, 0.5, 0.02];
const PREFERENCE: [usize; 3] = [4, 2, 1];

/// What any other step costs, for each technique that is easier.
const COST_OF_RANK: f64 = 20.0;

impl Rater {
    /// A number that grows with the time that people take: about 100 for an easy newspaper puzzle.
    ///
    /// It is the same for every disguise of a classic puzzle. Entries count. Pencil marks count only where the
    /// solution needs them to be unique, and then a disguise may change it a little.
    ///
    /// ```
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// assert!(ninefold::Rater::new().effort(&puzzle.parse().unwrap())? < 200);
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    pub fn effort(&self, puzzle: &Puzzle) -> Result<u32, SolveError> {
        let budget = self.budget.started();
        let solver = Solver::within(&budget);
        solver.solve(puzzle)?;
        // A later release may choose other forms outside classic 9x9, and the effort must stay.
        let form = Puzzle::new(if puzzle.rules().is_classic() {
            puzzle.grid().canonical().map_err(SolveError::Clash)?
        } else {
            puzzle.grid().clone()
        });
        let needs_marks = puzzle.has_marks() && solver.count(&form, 2)? > 1;
        let start = if needs_marks { puzzle } else { &form };
        with_geometry!(puzzle.rules(), G => play::<G>(start, &budget))
    }
}

fn play<G: Geometry>(puzzle: &Puzzle, budget: &Budget) -> Result<u32, SolveError> {
    let (mut position, _) = starting_position::<G>(puzzle, budget)?;
    let (explainer, mut random) = (Explainer::new(), Random::new([0; 4]));
    let mut effort = 0.0;
    loop {
        let start = position.clone();
        for _ in 0..PLAYS {
            position = start.clone();
            effort += play_singles(&mut position, &mut random) / f64::from(PLAYS);
        }
        let next = explainer
            .easiest(&position, budget, |technique, found| (technique, found.conclusions))?;
        let Some((technique, conclusions)) = next else { return Ok(effort.round() as u32) };
        conclusions.apply(&mut position);
        effort += COST_OF_RANK * technique.rank() as f64;
    }
}

/// Places singles until none is left, and returns the time taken.
fn play_singles<G: Geometry>(position: &mut Position<G>, random: &mut Random) -> f64 {
    let mut time = 0.0;
    loop {
        let (kinds, digits) = open_singles(position);
        let counts = kinds.map(CellSet::len);
        let shares: [usize; 3] = std::array::from_fn(|kind| PREFERENCE[kind] * counts[kind]);
        if shares == [0; 3] {
            return time;
        }
        let visible: f64 = (0..3).map(|kind| VISIBILITY[kind] * counts[kind] as f64).sum();
        let looks = position.empty_cells().len() as f64 / visible;
        // The power 3/4, by operations that round alike on every machine.
        time += (looks * looks.sqrt()).sqrt();

        let (mut draw, mut kind) = (random.below(shares.iter().sum()), 0);
        while draw >= shares[kind] {
            (draw, kind) = (draw - shares[kind], kind + 1);
        }
        let cell = kinds[kind].iter().nth(draw / PREFERENCE[kind]).expect("the draw is in range");
        let digit = digits[G::slot(cell)].first().expect("a single has its digit");
        position.place(Candidate::new(cell, digit));
    }
}

/// The cells of each kind of single, each under its easiest kind, and the digit of each.
fn open_singles<G: Geometry>(position: &Position<G>) -> ([CellSet<G>; 3], G::PerCell<DigitSet>) {
    let (mut easy, mut in_lines) =
        (position.alone_outside_block(position.empty_cells()), CellSet::EMPTY);
    let mut digits = G::per_cell(DigitSet::EMPTY);
    for digit in position.digits() {
        let places = position.places(digit);
        let (in_box, in_line) =
            (position.alone_in_block(places), position.alone_outside_block(places));
        (easy, in_lines) = (easy | in_box, in_lines | in_line);
        for cell in in_box | in_line {
            digits[G::slot(cell)] = DigitSet::of(digit);
        }
    }
    let naked = position.cells_with(1) - easy - in_lines;
    for cell in naked {
        digits[G::slot(cell)] = position.candidates(cell);
    }
    ([easy, in_lines - easy, naked], digits)
}
