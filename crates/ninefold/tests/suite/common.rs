use ninefold::{Grid, Puzzle, Solver};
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

/// Proper puzzles of every difficulty.
pub fn proper_puzzles() -> Vec<Puzzle> {
    testdata("rated.tsv").lines().skip(1).map(|row| puzzle(&row[..81])).collect()
}

/// Parts of solutions, a fifth of them with one digit overwritten: 0, 1 and many solutions.
pub fn random_puzzles(seed: u64, count: usize) -> Vec<Puzzle> {
    let mut random = Pcg64::seed_from_u64(seed);
    let solutions = Solver::new().solve_batch(proper_puzzles().iter().cycle().take(count));
    let partial = |solution: Result<Grid, _>| {
        let mut digits = solution.unwrap().digits().to_vec();
        let mut cells: Vec<usize> = (0..81).collect();
        cells.shuffle(&mut random);
        cells[random.random_range(24..45)..].iter().for_each(|&cell| digits[cell] = 0);
        if random.random_bool(0.2) {
            digits[cells[80]] = random.random_range(1..=9);
        }
        Puzzle::new(Grid::from_digits(&digits).unwrap())
    };
    solutions.into_iter().map(partial).collect()
}
