//! The solver's answers, from both engines.

use ninefold::{Engine, Explainer, SolveError, Solver};

use crate::common::*;

fn solvers() -> [Solver; 2] {
    [Engine::Fast, Engine::Dlx].map(|engine| Solver::new().engine(engine))
}

#[test]
fn one_call_solves_a_puzzle() {
    assert_eq!(ninefold::solve(PUZZLE).unwrap().to_string(), SOLUTION);
}

#[test]
fn the_kernel_agrees_with_dancing_links() {
    let puzzles = [random_puzzles(1, 1000), proper_puzzles()].concat();
    let [fast, dlx] = solvers();
    let counts = dlx.count_batch(&puzzles, 50);
    assert!([0, 1, 2, 50].iter().all(|&count| counts.contains(&Ok(count))));
    assert_eq!(fast.count_batch(&puzzles, 50), counts);
    let answers = dlx.solve_batch(&puzzles);
    assert_eq!(fast.solve_batch(&puzzles), answers);
    assert_eq!(puzzles.iter().map(|puzzle| fast.solve(puzzle)).collect::<Vec<_>>(), answers);
}

#[test]
fn awkward_puzzles_get_their_counts() {
    for row in testdata("awkward.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let expected: u64 = fields[1].trim_end_matches('+').parse().unwrap();
        for solver in solvers() {
            assert_eq!(solver.count(&puzzle(fields[0]), 1000).unwrap(), expected, "{row}");
        }
    }
}

#[test]
fn a_clash_names_its_two_cells() {
    let error = Solver::new().solve(&puzzle(&format!("1.......1{}", ".".repeat(72)))).unwrap_err();
    assert!(matches!(error, SolveError::Clash(_)));
    assert_eq!(error.to_string(), "no solution: r1c1 and r1c9 are both 1, in row 1");
}

#[test]
fn the_first_solution_does_not_depend_on_the_batch() {
    let puzzles = random_puzzles(2, 300);
    for (puzzle, first) in puzzles.iter().zip(Solver::new().first_batch(&puzzles)) {
        assert_eq!(first.ok(), Solver::new().solutions(puzzle, 1).unwrap().pop());
    }
}

#[test]
fn marks_and_entries_are_honoured() {
    // This is HoDoKu's library format, in which `413` deletes the candidate 4 from r1c3.
    let with = |grid: &str, deleted: &str| puzzle(&format!(":0000:x:{grid}:{deleted}:::"));
    let wrong_entry = PUZZLE.replacen('.', "+1", 1);
    for solver in solvers() {
        assert_eq!(solver.count(&with(PUZZLE, "113"), 2).unwrap(), 1);
        assert_eq!(solver.count(&with(PUZZLE, "413"), 2).unwrap(), 0);
        assert_eq!(solver.count(&with(&wrong_entry, ""), 2).unwrap(), 0);
    }
}

#[test]
fn naked_singles_alone_make_no_other_deduction() {
    // Box 1 has one place for a 1, but no cell has a lone candidate.
    let start = puzzle(".\n...1\n......1\n.1\n.\n.\n..1\n.\n.");
    let entries = |using: &str| {
        let deduction = Explainer::new().using(using.parse().unwrap()).deduce(&start).unwrap();
        deduction.end().entries().map(|entry| entry.to_string()).collect::<Vec<_>>()
    };
    assert!(entries("naked-single").is_empty());
    assert_eq!(entries("singles"), ["1 in r1c1"]);
}
