//! Products, sum lines and lists of digits at their edges: rings, large numbers and what is refused.

use ninefold::{Format, Puzzle, Rule, RuleErrorKind, Rules, Solver};

use crate::common::{PUZZLE, puzzle};

fn count(text: &str) -> u64 {
    Solver::new().count(&puzzle(text), u64::MAX).unwrap()
}

#[test]
fn a_ring_may_be_cut_anywhere() {
    // Of the 24 orders of a box's digits, 8 start with a pair that adds up to 5, and 8 more do
    // so from the second cell. Each order has 12 grids.
    assert_eq!(count("size 4\nten-line 5 r1c1 r1c2 r2c2 r2c1"), 96);
    assert_eq!(count("size 4\nsum-line 5 r1c1 r1c2 r2c2 r2c1 r1c1"), 192);
    assert_eq!(count(".Shape~4x4.SumLine~5~R1C1~R1C2~R2C2~R2C1~LOOP"), 192);
}

#[test]
fn a_product_may_be_far_larger_than_a_sum() {
    let three_rows =
        |product: u32| format!("size 4\nproduct {product} r1c1-r1c4 r2c1-r2c4 r3c1-r3c4");
    assert_eq!(count(&three_rows(24 * 24 * 24)), 288);
    assert_eq!(count(&three_rows(24 * 24 * 24 * 2)), 0);
}

#[test]
fn a_long_list_of_digits_counts_each_of_them() {
    assert_eq!(count("size 4\ncontains 1 1 2 2 3 3 4 r1c1-r1c4 r2c1-r2c3"), 72);
}

#[test]
fn a_choice_of_sums_keeps_those_within_reach() {
    let rules = |line: &str| puzzle(&format!("size 4\n{line} r1c1 r1c2")).rules().clone();
    assert_eq!(rules("sum-among 5 1 3 9 5"), rules("sum-among 3 5"));
    assert_eq!(rules("sum-among 7 13"), rules("sum 7"));
}

#[test]
fn a_clue_that_cannot_hold_or_is_too_intricate_is_refused() {
    use RuleErrorKind::{Invalid, TooLarge};

    for (line, kind) in [
        ("product 17 r1c1 r1c2", Invalid),
        ("product 0 r1c1 r1c2", Invalid),
        ("product -2147483648 r1c1 r1c2", Invalid),
        ("product-arrow r1c1 r1c2 r1c3 / r2c1", Invalid),
        ("sum-line 33 r1c1 r1c2", Invalid),
        ("sum-line 10000 r1c1-r1c16-r16c16-r1c1", TooLarge),
        ("sum-among 1 33 r1c1 r1c2", Invalid),
        ("one-of 17 r1c1", Invalid),
        ("contains 1 1 r1c1 r1c1", Invalid),
        ("distinct-count 3 r1c1 r1c2", Invalid),
        ("distinct-count 8 r1c1-r16c16", TooLarge),
        ("mixed-parity r1c1 r1c1", Invalid),
    ] {
        let rule: Rule = line.parse().unwrap();
        assert_eq!(Rules::new(16).unwrap().with([rule]).expect_err(line).kind(), kind, "{line}");
    }
}

#[test]
fn the_interactive_solver_shares_only_what_means_the_same() {
    assert_eq!(
        puzzle("size 4\ncontains 2 1 r1c1-r1c3").to_text(Format::Iss),
        ".Shape~4x4.ContainAtLeast~1_2~R1C1~R1C2~R1C3"
    );
    assert!(Format::Iss.check(puzzle("size 9\nsum-line 31 r1c1-r1c5").rules()).is_err());
    for text in [".SumLine~5~R1C1~R1C2~R1C1", ".ContainAtLeast~1_1~R1C1~R1C1~R4C4"] {
        let error = text.parse::<Puzzle>().expect_err(text).to_string();
        assert!(error.contains(&text[1..8]), "{error}");
    }
}

#[test]
fn the_everyday_words_in_their_names_refuse_no_classic_puzzle() {
    for words in [
        "Sudoku: one of the hardest",
        "One of 20",
        "Each cell contains one of the digits 1 to 9",
        "This Sudoku contains 17 clues",
        "Contains spoilers",
        "A product of Example Press",
        "Skip the first ten lines",
    ] {
        for text in [format!("{words}\n{PUZZLE}"), format!("{PUZZLE}\n{words}")] {
            assert_eq!(text.parse(), Ok(puzzle(PUZZLE)), "{text}");
        }
    }
}
