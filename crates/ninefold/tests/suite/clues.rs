//! Sums, lines and dots: searching, and saying what is wrong.

use std::collections::BTreeSet;

use ninefold::{Candidate, Format, Generator, Grid, Puzzle, Rule, RuleKind, Rules, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::clue_oracle::{clue_kinds, obeys, with_random_clue};
use crate::common::{puzzle, testdata};

/// A few digits of a full grid, and every plain grid that has them.
fn sparse(full: &Grid, random: &mut Pcg64) -> (Grid, Vec<Grid>) {
    const FEWEST_GRIDS: u64 = 200;
    let mut digits = full.digits().to_vec();
    loop {
        let blank = random.random_range(0..digits.len());
        digits[blank] = 0;
        let givens = Grid::from_digits(&digits).unwrap();
        if Solver::new().count(&givens.clone().into(), FEWEST_GRIDS).unwrap() == FEWEST_GRIDS {
            return (givens.clone(), Solver::new().solutions(&givens.into(), usize::MAX).unwrap());
        }
    }
}

/// A clue of this kind, which may not hold in the target, and some others that do.
fn random_rules(kind: RuleKind, target: &Grid, random: &mut Pcg64) -> Rules {
    const TRIES: usize = 100;
    let holds = |rules: &Rules| obeys(target, rules);
    let may_break = !kind.takes_cells() || random.random_bool(0.2);
    let mut rules = {
        let mut tries = with_random_clue(target.rules(), kind, random);
        let fitting = tries.by_ref().take(TRIES).find(|rules| may_break || holds(rules));
        fitting.or_else(|| tries.next()).unwrap()
    };
    let kinds = Vec::from_iter(clue_kinds());
    for _ in 0..random.random_range(0..5) {
        let other = *kinds.choose(random).unwrap();
        let fitting = with_random_clue(&rules, other, random).take(TRIES).find(holds);
        rules = fitting.unwrap_or(rules);
    }
    rules
}

/// Puzzles under each kind of clue, with their solutions by brute force.
pub fn random_puzzles(seed: u64, rounds: usize) -> Vec<(RuleKind, Puzzle, BTreeSet<Vec<u8>>)> {
    let mut random = Pcg64::seed_from_u64(seed);
    let mut puzzles = Vec::new();
    for size in [4, 6].repeat(rounds) {
        let plain = Generator::new(random.random()).size(size).generate(0).unwrap();
        let (givens, grids) = sparse(&Solver::new().solve(&plain).unwrap(), &mut random);
        for kind in clue_kinds() {
            let rules = random_rules(kind, grids.choose(&mut random).unwrap(), &mut random);
            puzzles.push((kind, under(&rules, &givens).into(), obeying(&grids, &rules)));
        }
    }
    puzzles
}

fn under(rules: &Rules, grid: &Grid) -> Grid {
    Grid::from_digits_with_rules(rules, grid.digits()).unwrap()
}

/// The digits of those grids that the oracle accepts.
fn obeying(grids: &[Grid], rules: &Rules) -> BTreeSet<Vec<u8>> {
    grids.iter().filter(|grid| obeys(grid, rules)).map(|grid| grid.digits().to_vec()).collect()
}

#[track_caller]
fn assert_solutions(puzzle: &Puzzle, expected: &BTreeSet<Vec<u8>>) {
    let found = Solver::new().solutions(puzzle, usize::MAX).unwrap();
    assert_eq!(found.len(), expected.len(), "{puzzle}");
    for grid in found {
        assert!(expected.contains(grid.digits()), "{puzzle}");
        assert_eq!(grid.broken_rules().count(), 0, "{puzzle}");
    }
}

#[track_caller]
fn assert_judged_as_by_the_oracle(full: &Grid, rules: &Rules) {
    let grid = under(rules, full);
    let is_right = obeys(&grid, rules);
    assert_eq!(grid.broken_rules().count() == 0 && grid.clash().is_none(), is_right, "{grid:?}");
    assert_eq!(Solver::new().count(&grid.into(), 2).unwrap(), u64::from(is_right), "{rules:?}");
}

#[test]
fn random_clues_match_brute_force() {
    let puzzles = random_puzzles(1, 12);
    for (_, puzzle, solutions) in &puzzles {
        assert_solutions(puzzle, solutions);
    }
    // A rule for the whole grid seldom holds by chance. The next test has grids in which each does.
    for kind in clue_kinds().filter(|kind| kind.takes_cells()) {
        let solvable = puzzles.iter().filter(|(tried, puzzle, solutions)| {
            *tried == kind && puzzle.rules().has(kind) && !solutions.is_empty()
        });
        assert!(solvable.count() >= 3, "too few cases of `{kind}` have solutions");
    }
}

#[test]
fn every_clue_has_grids_that_obey_it_and_grids_that_break_it() {
    let mut random = Pcg64::seed_from_u64(7);
    for kind in clue_kinds() {
        let example = kind.example();
        let rules = example.rules();
        let solution = Solver::new().solve(&example).unwrap();
        let (givens, grids) = sparse(&solution, &mut random);
        let solutions = obeying(&grids, rules);
        assert!(
            solutions.contains(solution.digits()),
            "the oracle rejects the example of `{kind}`"
        );
        assert!(solutions.len() < grids.len(), "no grid breaks the example of `{kind}`");
        assert_solutions(&under(rules, &givens).into(), &solutions);
        for grid in &grids {
            assert_judged_as_by_the_oracle(grid, rules);
        }
    }
}

#[test]
fn a_large_grid_breaks_a_rule_just_when_the_oracle_says_so() {
    let mut random = Pcg64::seed_from_u64(2);
    for size in [9, 16, 20] {
        let generator = Generator::new(1).size(size).clues(size * size - 9..=size * size - 1);
        let solution = Solver::new().solve(&generator.generate(0).unwrap()).unwrap();
        for kind in clue_kinds() {
            let count = if kind.takes_cells() { 12 } else { 1 };
            for rules in with_random_clue(solution.rules(), kind, &mut random).take(count) {
                assert_judged_as_by_the_oracle(&solution, &rules);
            }
        }
    }
}

#[test]
fn the_corner_cases_have_their_counts() {
    for row in testdata("clue-counts.tsv").lines().skip(1) {
        let [name, text, count] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        assert_eq!(
            Solver::new().count(&puzzle(text), u64::MAX).unwrap().to_string(),
            count,
            "{name}"
        );
    }
}

#[test]
fn large_killers_and_large_weights_are_solved() {
    for size in [12, 16, 20] {
        let generator =
            Generator::new(3).size(size).clues(size * size * 3 / 5..=size * size * 3 / 5);
        let plain = generator.generate(0).unwrap();
        let solution = Solver::new().solve(&plain).unwrap();
        let filled = Vec::from_iter(solution.filled());
        let cages = filled.chunks(4).map(|cage| {
            let total = cage.iter().map(|entry| i32::from(entry.digit())).sum();
            Rule::new("cage".parse().unwrap())
                .with_values([total])
                .with_cells(cage.iter().map(|entry| entry.cell()))
        });
        let total = 400 * i32::from(filled[0].digit()) - 399 * i32::from(filled[1].digit());
        let weighted = format!("sum {total} 400 -399 r1c1 r1c2").parse().unwrap();
        let killer = plain.with_rules(cages).unwrap();
        for puzzle in [killer.with_rules([weighted]).unwrap(), killer] {
            assert_eq!(Solver::new().solve(&puzzle).unwrap().digits(), solution.digits());
        }
    }
}

/// These rules spare the cells that carry a mark, so leaving a mark out makes another puzzle.
const EXEMPTING: [&str; 5] = ["all-white-dots", "all-black-dots", "all-xv", "minimum", "maximum"];

fn has_solution(size: usize, rules: &[Rule], digits: &[Candidate]) -> bool {
    let mut grid = vec![0; size * size];
    for digit in digits {
        grid[size * (digit.cell().row() - 1) + digit.cell().column() - 1] = digit.digit();
    }
    let puzzle = Puzzle::new(Grid::from_digits(&grid).unwrap()).with_rules(rules.to_vec()).unwrap();
    Solver::new().count(&puzzle, 1).unwrap() == 1
}

fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

#[test]
fn a_conflict_is_a_true_one_from_which_nothing_can_go() {
    let mut count = 0;
    for (_, puzzle, solutions) in random_puzzles(3, 3) {
        let conflict = Solver::new().conflict(&puzzle).unwrap();
        assert_eq!(conflict.is_some(), solutions.is_empty(), "{puzzle}");
        let Some(conflict) = conflict else { continue };
        let size = puzzle.rules().size();
        let rules = conflict.rules();
        let digits = conflict.digits();
        if rules.iter().any(|rule| EXEMPTING.contains(&rule.kind().id())) {
            continue;
        }
        assert!(!has_solution(size, rules, digits), "{conflict}");
        for index in 0..rules.len() {
            assert!(has_solution(size, &without(rules, index), digits), "{conflict}");
        }
        for index in 0..digits.len() {
            assert!(has_solution(size, rules, &without(digits, index)), "{conflict}");
        }
        count += 1;
    }
    assert!(count > 30, "{count}");
}

#[test]
fn a_wrong_sum_in_a_killer_is_named_with_a_few_cages() {
    let text = puzzle(&example_file("killer.txt")).to_text(Format::Rules);
    let first = text.lines().find(|line| line.starts_with("cage")).unwrap();
    let total: i32 = first.split(' ').nth(1).unwrap().parse().unwrap();
    let wrong = first.replacen(&total.to_string(), &(total + 1).to_string(), 1);
    let conflict = Solver::new().conflict(&puzzle(&text.replace(first, &wrong))).unwrap().unwrap();
    assert!(conflict.to_string().starts_with("the cages add up to 406, not 405"), "{conflict}");
    assert!(
        conflict.rules().len() <= 12 && conflict.rules().contains(&wrong.parse().unwrap()),
        "{conflict}"
    );
}

pub fn example_file(name: &str) -> String {
    testdata(&format!("../examples/{name}"))
}
