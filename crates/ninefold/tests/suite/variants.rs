//! Other sizes and rules: searching, explaining and generating.

use std::collections::BTreeSet;

use ninefold::{
    Cell, Engine, Explainer, GenerateError, Generator, Grid, Level, Puzzle, RateError, Rater, Rule,
    RuleKind, Rules, Solver, Technique, Techniques,
};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

/// Sizes, each with some rules. Every rule that is no clue must be among them.
const KINDS: [(usize, &str); 17] = [
    (4, ""),
    (5, "jigsaw"),
    (6, "boxes 3 2"),
    (6, "jigsaw,diagonal-up"),
    (7, "diagonal"),
    (8, "disjoint"),
    (9, "jigsaw"),
    (9, "diagonal"),
    (9, "windoku"),
    (9, "disjoint"),
    (9, "anti-knight"),
    (9, "anti-king"),
    (9, "no-boxes"),
    (9, "extra-region r1c1-r5c5-r9c1,extra-region r2c7 r3c6 r8c8 r6c9"),
    (10, "anti-king"),
    (12, "jigsaw"),
    (6, "diagonal-down"),
];

fn rules(list: &str) -> Vec<Rule> {
    list.split_terminator(',').map(|rule| rule.parse().unwrap()).collect()
}

fn generator(size: usize, list: &str) -> Generator {
    Generator::new(1).size(size).rules(rules(list))
}

/// What the rules say of two cells, with no help from the engine's layout. Rows and columns count from 0.
fn must_differ(rules: &Rules, a: (usize, usize), b: (usize, usize)) -> bool {
    let size = rules.size();
    let named = |id: &'static str| rules.iter().find(move |rule| rule.kind().id() == id);
    let usual_height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap();
    let height = named("boxes").map_or(usual_height, |rule| rule.values()[0] as usize);
    let width = size / height;
    let rows_apart = a.0.abs_diff(b.0);
    let columns_apart = a.1.abs_diff(b.1);
    let has_boxes = named("jigsaw").is_none() && named("no-boxes").is_none();
    let share_box = has_boxes && (a.0 / height, a.1 / width) == (b.0 / height, b.1 / width);
    let on_falling_diagonal = a.0 == a.1 && b.0 == b.1;
    let on_rising_diagonal = a.0 + a.1 == size - 1 && b.0 + b.1 == size - 1;
    let cells = [a, b].map(|(row, column)| Cell::new(row + 1, column + 1).unwrap());
    let window = |(row, column): (usize, usize)| {
        (row % 4 > 0 && column % 4 > 0).then_some((row / 4, column / 4))
    };
    let parts_them = |rule: &Rule| match rule.kind().id() {
        "boxes" | "no-boxes" => false,
        "jigsaw" | "extra-region" => {
            rule.groups().any(|group| cells.iter().all(|cell| group.contains(cell)))
        }
        "diagonal" => on_falling_diagonal || on_rising_diagonal,
        "diagonal-down" => on_falling_diagonal,
        "diagonal-up" => on_rising_diagonal,
        "windoku" => window(a).is_some() && window(a) == window(b),
        "disjoint" => rows_apart.is_multiple_of(height) && columns_apart.is_multiple_of(width),
        "anti-knight" => rows_apart * columns_apart == 2,
        "anti-king" => rows_apart == 1 && columns_apart == 1,
        other => panic!("brute force lacks `{other}`"),
    };
    rows_apart == 0 || columns_apart == 0 || share_box || rules.iter().any(parts_them)
}

fn brute_force(grid: &Grid) -> BTreeSet<Vec<u8>> {
    let size = grid.size();
    let place = |cell: usize| (cell / size, cell % size);
    let peers_of = |cell| {
        let others = (0..size * size).filter(|&other| other != cell);
        Vec::from_iter(others.filter(|&other| must_differ(grid.rules(), place(cell), place(other))))
    };
    let peers = Vec::from_iter((0..size * size).map(peers_of));
    let mut found = BTreeSet::new();
    complete(&mut grid.digits().to_vec(), &peers, &mut found);
    found
}

/// Finds every way to fill the blanks. It starts with the blank that has the fewest digits left.
fn complete(digits: &mut [u8], peers: &[Vec<usize>], found: &mut BTreeSet<Vec<u8>>) {
    let size = digits.len().isqrt();
    let all_digits: u32 = ((1 << size) - 1) << 1;
    let mut tightest: Option<(usize, u32)> = None;
    for cell in (0..digits.len()).filter(|&cell| digits[cell] == 0) {
        let mut left = all_digits;
        for &peer in &peers[cell] {
            left &= !(1 << digits[peer]);
        }
        if tightest.is_none_or(|(_, fewest)| left.count_ones() < fewest.count_ones()) {
            tightest = Some((cell, left));
        }
        if left.count_ones() <= 1 {
            break;
        }
    }
    let Some((cell, left)) = tightest else {
        found.insert(digits.to_vec());
        return;
    };
    for digit in (1..=size as u8).filter(|digit| left >> digit & 1 == 1) {
        digits[cell] = digit;
        complete(digits, peers, found);
    }
    digits[cell] = 0;
}

/// Its solution with cells taken out until it has several.
fn ambiguous(proper: &Puzzle, random: &mut impl Rng) -> Puzzle {
    let mut digits = Solver::new().solve(proper).unwrap().digits().to_vec();
    let mut cells = Vec::from_iter(0..digits.len());
    cells.shuffle(random);
    let thinner = cells.into_iter().map(|cell| {
        digits[cell] = 0;
        Puzzle::new(Grid::from_digits_with_rules(proper.rules(), &digits).unwrap())
    });
    thinner.into_iter().find(|puzzle| Solver::new().count(puzzle, 4).unwrap() == 4).unwrap()
}

#[test]
fn the_cases_cover_every_rule_that_is_no_clue() {
    let covered =
        Vec::from_iter(KINDS.iter().flat_map(|(_, list)| rules(list)).map(|rule| rule.kind()));
    for kind in RuleKind::all().filter(|kind| !kind.is_clue()) {
        assert!(covered.contains(&kind), "no case has `{kind}`");
    }
}

#[test]
fn both_engines_match_brute_force_and_no_step_loses_a_solution() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let sound = Explainer::new().without("uniqueness".parse::<Techniques>().unwrap());
    for (size, list) in KINDS {
        for proper in generator(size, list).level(Level::Easy).generate_batch(0..3).unwrap() {
            let puzzle = ambiguous(&proper, &mut random);
            let solutions = brute_force(puzzle.givens());
            for engine in [Engine::Fast, Engine::Dlx] {
                let found = Solver::new().engine(engine).solutions(&puzzle, usize::MAX).unwrap();
                assert_eq!(found.len(), solutions.len(), "{puzzle}");
                assert!(found.iter().all(|grid| solutions.contains(grid.digits())), "{puzzle}");
            }
            let explanation = sound.explain(&puzzle).unwrap();
            let stuck = Explainer::new().using("singles".parse().unwrap()).deduce(&puzzle).unwrap();
            let all = sound.clone().without("forcing".parse().unwrap()).hint_all(stuck.end());
            for step in explanation.steps().iter().chain(all.steps()) {
                for solution in solutions
                    .iter()
                    .map(|digits| Grid::from_digits_with_rules(puzzle.rules(), digits).unwrap())
                {
                    let holds = |candidate: ninefold::Candidate| {
                        solution.get(candidate.cell()) == Some(candidate.digit())
                    };
                    assert!(
                        step.placements().all(holds) && !step.eliminations().any(holds),
                        "{}\n{puzzle}",
                        step.text()
                    );
                }
            }
            for record in [explanation.to_json(), all.to_json()] {
                ninefold_check::verify(&record).unwrap_or_else(|error| panic!("{error}\n{puzzle}"));
            }
        }
    }
}

#[test]
fn the_known_numbers_of_grids_are_found() {
    for (size, list, count) in
        [(4, "", 288), (4, "no-boxes", 576), (4, "diagonal", 48), (5, "", 161_280)]
    {
        let empty = Puzzle::new(Grid::empty(&Rules::new(size).unwrap().with(rules(list)).unwrap()));
        for engine in [Engine::Fast, Engine::Dlx] {
            assert_eq!(Solver::new().engine(engine).count(&empty, u64::MAX).unwrap(), count);
        }
    }
}

#[test]
fn new_puzzles_are_proper_and_explained_to_the_end() {
    for (size, list) in KINDS.into_iter().chain([(16, "")]) {
        let puzzle = generator(size, list).generate(0).unwrap();
        let explanation = Explainer::new().explain(&puzzle).unwrap();
        assert_eq!(explanation.end().grid(), &Solver::new().solve(&puzzle).unwrap());
        ninefold_check::verify(&explanation.to_json())
            .unwrap_or_else(|error| panic!("{error}\n{puzzle}"));
        assert!(
            size > 9 || Solver::new().redundant_givens(&puzzle).unwrap().is_empty(),
            "{puzzle}"
        );
    }
}

#[test]
fn a_level_is_met_on_any_number_of_threads() {
    for level in Level::all() {
        let generator = generator(9, "jigsaw").level(level);
        let puzzles = generator.generate_batch(0..2).unwrap();
        assert_eq!(generator.threads(2).generate(1).unwrap(), puzzles[1]);
        assert_eq!(Rater::new().level(&puzzles[0]), Ok(level));
        assert_eq!(Rater::new().rate(&puzzles[0]), Err(RateError::NotClassic));
    }
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    for (generator, reason) in [
        (generator(4, "anti-king"), "no 4x4 grid"),
        (generator(26, ""), "25x25"),
        (generator(7, "windoku"), "needs boxes"),
        (generator(9, "extra-region"), "CELLS"),
        (generator(4, "").level(Level::Hard), "easy"),
        (generator(9, "").needs("law-of-leftovers".parse().unwrap()), "further rules"),
    ] {
        assert!(
            matches!(generator.generate(0), Err(GenerateError::Impossible(why)) if why.contains(reason)),
            "{reason}"
        );
    }
}

#[test]
fn each_rule_has_an_example_that_needs_it() {
    for kind in RuleKind::all() {
        let example = kind.example();
        assert!(example.rules().iter().any(|rule| rule.kind() == kind));
        let plain = Puzzle::new(Grid::from_digits(example.givens().digits()).unwrap());
        let [with, without] = [&example, &plain]
            .map(|puzzle| Solver::new().solve(puzzle).map(|grid| grid.to_string()));
        assert!(with.is_ok() && with != without, "{kind}");
    }
}

#[test]
fn the_checker_rejects_what_the_records_rules_do_not_bear_out() {
    let technique: Technique = "generalized-intersection".parse().unwrap();
    let hint = Explainer::new().using([technique].into_iter().collect()).hint(&technique.example());
    let mut record: Value = serde_json::from_str(&hint.to_json()).unwrap();
    for claim in ["ambiguous", "mistakes", "start"] {
        record.as_object_mut().unwrap().remove(claim);
    }
    assert!(ninefold_check::verify(&record.to_string()).is_ok());
    let apart = json!({"cells": [{"row": 1, "column": 1}, {"row": 1, "column": 2}], "digit": 1});
    let changes = [
        ("/rules", json!([])),
        ("/rules", json!([{"rule": "anti-queen"}])),
        ("/format", json!(1)),
        ("/steps/0/proof/0/truths/0", apart),
        (
            "/steps/0/proof/0/truths/0",
            json!({"window": 1, "digit": record["steps"][0]["eliminations"][0]["digit"]}),
        ),
    ];
    for (place, value) in changes {
        let mut changed = record.clone();
        *changed.pointer_mut(place).unwrap() = value;
        assert!(ninefold_check::verify(&changed.to_string()).is_err(), "{place}");
    }
}
