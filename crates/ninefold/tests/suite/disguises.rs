//! Canonical forms at other sizes and under rules.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::{Generator, Grid, Level, Puzzle, Rules, Solver};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::*;

fn form(text: &str) -> Grid {
    puzzle(text).givens().canonical().unwrap()
}

fn rules(size: usize, rule: &str) -> Rules {
    Rules::new(size).unwrap().with(rule.parse().ok()).unwrap()
}

/// A full grid with very many automorphisms: each row is the first, shifted.
fn shifted_rows(size: usize, box_height: usize) -> Vec<u8> {
    let shift = |row: usize| row % box_height * (size / box_height) + row / box_height;
    (0..size * size).map(|cell| ((shift(cell / size) + cell) % size + 1) as u8).collect()
}

fn assert_disguises_share_a_form(grid: &Grid) {
    let form = grid.canonical().unwrap();
    assert_eq!(form.filled().count(), grid.filled().count());
    assert_eq!(form.canonical().as_ref(), Ok(&form));
    // A grid without boxes has a rule that `disguise` refuses, and it allows those of any boxes.
    let plain = Puzzle::new(Grid::from_digits(grid.digits()).unwrap());
    for number in 0..2 {
        let copy = plain.disguise(1, number).unwrap();
        let copy = Grid::from_digits_with_rules(grid.rules(), copy.givens().digits()).unwrap();
        assert_eq!(copy.canonical().as_ref(), Ok(&form), "{grid:?}");
    }
}

#[test]
fn disguises_share_a_form_at_any_size_from_an_empty_grid_to_a_full_one() {
    let mut random = Pcg64::seed_from_u64(1);
    for (size, box_height) in [(4, 2), (5, 1), (6, 2), (8, 2), (12, 3), (16, 4), (23, 1), (25, 5)] {
        let empty = Puzzle::new(Grid::empty(&rules(size, "")));
        let irregular = Solver::new().first(&empty).unwrap().digits().to_vec();
        for full in [shifted_rows(size, box_height), irregular] {
            let mut parts = Vec::new();
            for percent in [0, 1, 4, 15, 50, 98, 100] {
                let kept = |&digit: &u8| if random.random_ratio(percent, 100) { digit } else { 0 };
                parts.push(Vec::from_iter(full.iter().map(kept)));
            }
            for highest in 1..=3 {
                parts.push(
                    full.iter().map(|&digit| if digit <= highest { digit } else { 0 }).collect(),
                );
            }
            for rows in 1..=2 {
                let mut top = full.clone();
                top[rows * size..].fill(0);
                parts.push(top);
            }
            for digits in parts {
                for rules in BTreeSet::from([rules(size, ""), rules(size, "no-boxes")]) {
                    let grid = Grid::from_digits_with_rules(&rules, &digits).unwrap();
                    assert_disguises_share_a_form(&grid);
                }
            }
        }
    }
}

#[test]
fn full_grids_fall_into_the_known_numbers_of_classes() {
    let classes = |text: &str| {
        let mut counts = BTreeMap::<Grid, usize>::new();
        for solution in Solver::new().solutions(&puzzle(text), usize::MAX).unwrap() {
            *counts.entry(solution.canonical().unwrap()).or_default() += 1;
        }
        counts
    };
    let sizes = BTreeSet::from_iter(classes(&".".repeat(16)).into_values());
    assert_eq!(sizes, [96, 192].into());
    // Any 6x6 has a disguise with this first row and box.
    let six = "123456 456... ...... ...... ...... ......";
    assert_eq!(classes(six).len(), 49);
    assert_eq!(classes(&format!("{:.<25}", "12345")).len(), 2);
}

#[test]
fn there_are_36_minimal_puzzles_of_four_rows() {
    let puzzles = Generator::new(1).size(4).generate_batch(0..20_000).unwrap();
    let forms =
        BTreeSet::from_iter(puzzles.iter().map(|puzzle| puzzle.givens().canonical().unwrap()));
    assert_eq!(forms.len(), 36);
}

#[test]
fn a_transposed_grid_with_tall_boxes_is_the_same_puzzle() {
    let wide = "1..2.. ...... ...... ...... ...... ......";
    let tall = "1..... ...... ...... 2..... ...... ......";
    assert_eq!(form(wide), form(&format!("{tall}\nboxes 3 2")));
    let diagonal = form(&format!("{wide}\ndiagonal"));
    assert_eq!(diagonal, form(&format!("{tall}\nboxes 3 2\ndiagonal")));
    assert_ne!(diagonal, form(&format!("{tall}\ndiagonal")));
}

#[test]
fn digits_are_relabelled_only_as_far_as_the_rules_allow() {
    for (rule, same_as_one) in [
        ("anti-king", "123456"),
        ("cage r2c1 r2c2", "123456"),
        ("palindrome r2c3 r3c4", "123456"),
        ("same-digits r2c1 r2c2 / r3c3 r3c4", "123456"),
        ("odd r2c2", "135"),
        ("quadruple 2 r2c2", "13456"),
        ("whispers r2c2 r2c3", "16"),
        ("renban r2c2 r2c3 r2c4", "16"),
        ("between r2c2 r2c3 r2c4", "16"),
        ("cage 7 r2c1 r2c2", "16"),
        ("cage 8 r2c1 r2c2", "1"),
        ("thermo r2c2 r2c3", "1"),
        ("sandwich 5 r2", "1"),
    ] {
        let with_given = |digit: char| form(&format!("{:.<36}\n{rule}", digit));
        let same =
            String::from_iter(('1'..='6').filter(|&digit| with_given(digit) == with_given('1')));
        assert_eq!(same, same_as_one, "{rule}");
    }
}

#[test]
fn clues_turn_with_the_grid_where_they_keep_their_meaning() {
    let left = "1..... ...... ...... ...... ...... ......";
    let right = ".....1 ...... ...... ...... ...... ......";
    for (rule, mirrored, is_same) in [
        ("cage 8 r2c1 r2c2", "cage 8 r2c5 r2c6", true),
        ("cage 8 r2c1 r2c2", "cage 8 r2c1 r2c2", false),
        ("cage 8 r2c1 r2c2", "cage 6 r2c5 r2c6", false),
        ("diagonal-down", "diagonal-up", true),
        ("diagonal-down", "diagonal-down", false),
        ("sandwich 5 r2", "sandwich 5 r2", true),
        ("x-sum 8 r2", "x-sum 8 r2", false),
        ("whispers r2c1 r2c2 r3c3", "whispers r3c4 r2c5 r2c6", true),
        ("thermo r2c1 r2c2 r3c3", "thermo r3c4 r2c5 r2c6", false),
        ("arrow r2c1 r2c2 / r3c3 r4c3 r5c3", "arrow r2c5 r2c6 / r3c4 r4c4 r5c4", false),
        ("column-indexer r2c1", "column-indexer r2c6", false),
        // The one window of a 6x6 lies to the left of its middle.
        ("windoku", "windoku", false),
    ] {
        let forms = [form(&format!("{left}\n{rule}")), form(&format!("{right}\n{mirrored}"))];
        assert_eq!(forms[0] == forms[1], is_same, "{rule}; {mirrored}");
    }
}

#[test]
fn the_forms_of_different_puzzles_differ_and_are_as_proper() {
    for rule in ["", "jigsaw", "diagonal", "cage", "thermo", "renban", "sandwich"] {
        let generator = Generator::new(1).size(8).rules(rule.parse().ok()).level(Level::Easy);
        let puzzles = generator.generate_batch(0..6).unwrap();
        let forms =
            BTreeSet::from_iter(puzzles.iter().map(|puzzle| puzzle.givens().canonical().unwrap()));
        assert_eq!(forms.len(), 6, "{rule}");
        assert!(forms.into_iter().all(|form| Solver::new().solve(&form.into()).is_ok()), "{rule}");
    }
}
