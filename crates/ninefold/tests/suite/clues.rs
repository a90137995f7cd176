//! Sums, lines and dots: searching, and saying what is wrong.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::{Format, Generator, Grid, Puzzle, Rule, RuleKind, Rules, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::clue_oracle::{clue_kinds, obeys, random_clue};
use crate::common::{puzzle, testdata};

/// A few givens, and every grid that has them.
fn sparse(size: usize, random: &mut Pcg64) -> (Grid, Vec<Grid>) {
    let mut digits = Solver::new()
        .solve(&Generator::new(random.random()).size(size).generate(0).unwrap())
        .unwrap()
        .digits()
        .to_vec();
    loop {
        digits[random.random_range(0..size * size)] = 0;
        let givens = Grid::from_digits(&digits).unwrap();
        if Solver::new().count(&givens.clone().into(), 200).unwrap() == 200 {
            return (givens.clone(), Solver::new().solutions(&givens.into(), usize::MAX).unwrap());
        }
    }
}

/// With a clue of this kind and some others, of which most hold in the target.
fn random_rules(kind: RuleKind, target: &Grid, random: &mut Pcg64) -> Rules {
    let (kinds, mut rules) = (Vec::from_iter(clue_kinds()), target.rules().clone());
    for index in 0..random.random_range(1..=5) {
        let kind = if index == 0 { kind } else { *kinds.choose(random).unwrap() };
        let may_break = index == 0 && (kind.usage() == kind.id() || random.random_bool(0.2));
        let tries = (0..200).filter_map(|_| {
            rules.with([random_clue(kind, target.size(), random).parse().ok()?]).ok()
        });
        rules = tries.into_iter().find(|rules| may_break || obeys(target, rules)).unwrap_or(rules);
    }
    rules
}

/// Puzzles under each kind of clue, with their solutions by brute force.
pub fn random_puzzles(seed: u64, rounds: usize) -> Vec<(RuleKind, Puzzle, BTreeSet<Vec<u8>>)> {
    let (mut random, mut puzzles) = (Pcg64::seed_from_u64(seed), Vec::new());
    for size in [4, 6].repeat(rounds) {
        let (givens, grids) = sparse(size, &mut random);
        for kind in clue_kinds() {
            let rules = random_rules(kind, grids.choose(&mut random).unwrap(), &mut random);
            let solutions =
                grids.iter().filter(|grid| obeys(grid, &rules)).map(|grid| grid.digits().to_vec());
            puzzles.push((
                kind,
                Grid::from_digits_with_rules(&rules, givens.digits()).unwrap().into(),
                solutions.collect(),
            ));
        }
    }
    puzzles
}

#[test]
fn random_clues_match_brute_force() {
    let mut solvable = BTreeMap::<RuleKind, usize>::new();
    for (kind, puzzle, solutions) in random_puzzles(1, 12) {
        let found = Solver::new().solutions(&puzzle, usize::MAX).unwrap();
        assert_eq!(found.len(), solutions.len(), "{puzzle}");
        assert!(
            found
                .iter()
                .all(|grid| solutions.contains(grid.digits()) && grid.broken_rules().count() == 0),
            "{puzzle}"
        );
        *solvable.entry(kind).or_default() +=
            usize::from(!found.is_empty() && puzzle.rules().iter().any(|it| it.kind() == kind));
    }
    solvable.retain(|kind, count| *count < 3 && kind.usage() != kind.id());
    assert!(solvable.is_empty(), "too few cases have solutions: {solvable:?}");
}

#[test]
fn a_full_grid_breaks_a_rule_just_when_the_oracle_says_so() {
    let mut random = Pcg64::seed_from_u64(2);
    for size in [9, 16, 20] {
        let generator = Generator::new(1).size(size).clues(size * size - 9..=size * size - 1);
        let solution = Solver::new().solve(&generator.generate(0).unwrap()).unwrap();
        for kind in clue_kinds().flat_map(|kind| [kind; 12]) {
            let rule = random_clue(kind, size, &mut random).parse::<Rule>();
            let Ok(rules) = rule.and_then(|rule| solution.rules().with([rule])) else { continue };
            // The later figures of a pill are decimal.
            if size > 9 && kind.id() == "arrow" {
                continue;
            }
            let grid = Grid::from_digits_with_rules(&rules, solution.digits()).unwrap();
            let is_right = obeys(&grid, &rules);
            assert_eq!(
                grid.broken_rules().count() == 0 && grid.clash().is_none(),
                is_right,
                "{rules:?}"
            );
            assert_eq!(
                Solver::new().count(&grid.into(), 2).unwrap(),
                u64::from(is_right),
                "{rules:?}"
            );
        }
    }
}

#[test]
fn each_example_obeys_the_oracle() {
    for example in clue_kinds().map(RuleKind::example) {
        assert!(obeys(&Solver::new().solve(&example).unwrap(), example.rules()), "{example}");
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
            let total = cage.iter().map(|it| i32::from(it.digit())).sum();
            Rule::new("cage".parse().unwrap())
                .with_values([total])
                .with_cells(cage.iter().map(|it| it.cell()))
        });
        let total = 400 * i32::from(filled[0].digit()) - 399 * i32::from(filled[1].digit());
        let weighted = format!("sum {total} 400 -399 r1c1 r1c2").parse().unwrap();
        let killer = plain.with_rules(cages).unwrap();
        for puzzle in [killer.with_rules([weighted]).unwrap(), killer] {
            assert_eq!(Solver::new().solve(&puzzle).unwrap().digits(), solution.digits());
        }
    }
}

#[test]
fn a_conflict_is_a_true_one_from_which_nothing_can_go() {
    let mut count = 0;
    for (_, puzzle, solutions) in random_puzzles(3, 3) {
        let conflict = Solver::new().conflict(&puzzle).unwrap();
        assert_eq!(conflict.is_some(), solutions.is_empty(), "{puzzle}");
        // A dot or a mark that is left out no longer exempts its cells, which makes another puzzle.
        let exempts = |rule: &Rule| {
            ["all-", "minimum", "maximum"].iter().any(|id| rule.kind().id().starts_with(id))
        };
        let Some(conflict) = conflict.filter(|it| !it.rules().iter().any(exempts)) else {
            continue;
        };
        let (size, rules, digits) = (puzzle.rules().size(), conflict.rules(), conflict.digits());
        for left_out in 0..=rules.len() + digits.len() {
            let kept = rules
                .iter()
                .zip(0..)
                .filter(|&(_, at)| at != left_out)
                .map(|(rule, _)| rule.clone());
            let mut grid = vec![0; size * size];
            for (digit, _) in digits.iter().zip(rules.len()..).filter(|&(_, at)| at != left_out) {
                grid[size * (digit.cell().row() - 1) + digit.cell().column() - 1] = digit.digit();
            }
            let part = Puzzle::new(Grid::from_digits(&grid).unwrap()).with_rules(kept).unwrap();
            assert_eq!(
                Solver::new().count(&part, 1).unwrap() == 0,
                left_out == rules.len() + digits.len(),
                "{conflict}"
            );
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
