//! A grade that follows people's solving times. `docs/rating.md` says how it was fitted.
//!
//! A simulated player looks over the empty cells for a single. That takes longer the more cells there
//! are, and the fewer singles are open. The player takes one of them at random, and goes on. Where
//! there is none, the steps of `explain` are taken, each at a cost that depends on its technique.
//!
//! Singles lead to the same position in any order. So only the runs of singles are played several
//! times, and each other step is found once.

use ninefold_base::{Budget, Candidate, CellSet, DigitSet, Geometry, Random, with_geometry};
use ninefold_core::Puzzle;
use ninefold_logic::explain::{Explainer, starting_position};
use ninefold_logic::position::Position;
use ninefold_search::{SolveError, Solver};

/// How often each run of singles is played. The times are averaged.
const PLAYS: u32 = 16;

/// The kinds of single, from the easiest to see: a digit's one place in a box, its one place in a
/// line, and a cell's one digit. The last cell of a house counts as the first kind.
const KINDS: usize = 3;

/// How easily each kind of single is seen.
const VISIBILITY: [f64; KINDS] = [1.0, 0.5, 0.02];

/// The relative chance that the player takes a given single of each kind.
const PREFERENCE: [usize; KINDS] = [4, 2, 1];

/// Any step other than a single costs this much for each technique that is easier.
const COST_OF_RANK: f64 = 20.0;

/// The effort of a puzzle, which must have exactly one solution.
pub fn effort(puzzle: &Puzzle, budget: &Budget) -> Result<u32, SolveError> {
    let solver = Solver::within(budget);
    solver.solve(puzzle)?;
    // Outside classic 9x9 a later release may choose other canonical forms, and that must not change
    // the effort. So those puzzles are played as they are.
    let grid = if puzzle.rules().is_classic() {
        puzzle.grid().canonical().map_err(SolveError::Clash)?
    } else {
        puzzle.grid().clone()
    };
    let without_marks = Puzzle::new(grid);
    let needs_marks = puzzle.has_marks() && solver.count(&without_marks, 2)? > 1;
    let start = if needs_marks { puzzle } else { &without_marks };
    with_geometry!(puzzle.rules(), G => play::<G>(start, budget))
}

fn play<G: Geometry>(puzzle: &Puzzle, budget: &Budget) -> Result<u32, SolveError> {
    let (mut position, _) = starting_position::<G>(puzzle, budget)?;
    let explainer = Explainer::new();
    let mut random = Random::new([0; 4]);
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
        let singles = Singles::of(position);
        let counts = singles.cells.map(CellSet::len);
        if counts == [0; KINDS] {
            return time;
        }
        let visible: f64 = (0..KINDS).map(|kind| VISIBILITY[kind] * counts[kind] as f64).sum();
        let looks = position.empty_cells().len() as f64 / visible;
        // This is the power 3/4, by operations that round alike on every machine.
        time += (looks * looks.sqrt()).sqrt();
        position.place(singles.choose(counts, random));
    }
}

/// The singles that are open in a position.
struct Singles<G: Geometry> {
    /// The cells of each kind of single. A cell is listed only under its easiest kind.
    cells: [CellSet<G>; KINDS],
    /// The digit of each of those cells.
    digits: G::PerCell<DigitSet>,
}

impl<G: Geometry> Singles<G> {
    fn of(position: &Position<G>) -> Singles<G> {
        let mut easiest = position.alone_outside_block(position.empty_cells());
        let mut in_lines = CellSet::EMPTY;
        let mut with_a_candidate = CellSet::EMPTY;
        let mut with_several = CellSet::EMPTY;
        let mut digits = G::per_cell(DigitSet::EMPTY);
        for digit in position.digits() {
            let places = position.places(digit);
            let in_box = position.alone_in_block(places);
            let in_line = position.alone_outside_block(places);
            easiest |= in_box;
            in_lines |= in_line;
            with_several |= with_a_candidate & places;
            with_a_candidate |= places;
            for cell in in_box | in_line {
                digits[G::slot(cell)] = DigitSet::of(digit);
            }
        }
        let naked = with_a_candidate - with_several - easiest - in_lines;
        for cell in naked {
            digits[G::slot(cell)] = position.candidates(cell);
        }
        Singles { cells: [easiest, in_lines - easiest, naked], digits }
    }

    /// Draws one at random, weighted by `PREFERENCE`. `counts` has the number of each kind.
    fn choose(&self, counts: [usize; KINDS], random: &mut Random) -> Candidate {
        let weights: [usize; KINDS] = std::array::from_fn(|kind| PREFERENCE[kind] * counts[kind]);
        let mut draw = random.below(weights.iter().sum());
        let mut kind = 0;
        while draw >= weights[kind] {
            draw -= weights[kind];
            kind += 1;
        }
        let index = draw / PREFERENCE[kind];
        let cell = self.cells[kind].iter().nth(index).expect("the draw is in range");
        let digit = self.digits[G::slot(cell)].first().expect("a single has its digit");
        Candidate::new(cell, digit)
    }
}
