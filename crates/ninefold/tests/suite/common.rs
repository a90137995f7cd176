//! The puzzles and the test data that several files share.

use ninefold::{Explainer, Grid, Puzzle, Solver};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub fn testdata(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../testdata/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// An explainer with only the techniques and groups in a list such as `singles,x-wing`.
pub fn using(techniques: &str) -> Explainer {
    Explainer::new().using(techniques.parse().unwrap())
}

/// Proper puzzles of every difficulty.
pub fn proper_puzzles() -> Vec<Puzzle> {
    testdata("rated.tsv").lines().skip(1).map(|row| puzzle(&row[..81])).collect()
}

/// Parts of solutions, a fifth of them with one wrong or extra digit. So some have no solution, some
/// have one, and some have many.
pub fn random_puzzles(seed: u64, count: usize) -> Vec<Puzzle> {
    let mut random = Pcg64::seed_from_u64(seed);
    let solutions = Solver::new().solve_batch(proper_puzzles().iter().cycle().take(count));
    let partial = |solution: Result<Grid, _>| {
        let mut digits = solution.unwrap().digits().to_vec();
        let mut cells: Vec<usize> = (0..81).collect();
        cells.shuffle(&mut random);
        let kept = random.random_range(24..45);
        for &cell in &cells[kept..] {
            digits[cell] = 0;
        }
        if random.random_bool(0.2) {
            digits[cells[80]] = random.random_range(1..=9);
        }
        Puzzle::new(Grid::from_digits(&digits).unwrap())
    };
    solutions.into_iter().map(partial).collect()
}
