//! What each rule means, and the claims that rest on it.

use serde_json::json;

use crate::{record, verify, with};

/// ```text
/// 1 2 3 | 4 5 6
/// 4 5 6 | 1 2 3
/// 2 3 1 | 5 6 4
/// 5 6 4 | 2 3 1
/// 3 1 2 | 6 4 5
/// 6 4 5 | 3 1 2
/// ```
const GRID: &str = "123456456123231564564231312645645312";

/// A clue that the grid obeys, and one that it breaks. `ROW` is the first row, and `WOR` its reverse.
const CLUES: &[[&str; 2]] = &[
    ["cage 7 r1c1 r1c2 r2c1", "cage 8 r1c1 r1c2 r2c1"],
    ["cage 3 r1c1 r3c1", "cage 2 r1c1 r2c4"],
    ["cage r1c1 r2c5", "cage r1c1 r2c4"],
    ["sum 3 r1c1 r2c4 r1c1", "sum 2 r1c1 r2c4 r1c1"],
    ["sum -1 3 -2 r1c1 r1c2", "sum -1 -2 3 r1c1 r1c2"],
    ["sum-among 5 7 r1c1 r1c2 r2c1", "sum-among 6 8 r1c1 r1c2 r2c1"],
    ["product 25 r1c5 r2c2 r1c1", "product 5 r1c5 r2c2 r1c1"],
    ["product 46656 r1c6 r2c3 r3c5 r4c2 r5c4 r6c1", "product 46655 r1c6 r2c3 r3c5 r4c2 r5c4 r6c1"],
    ["product-arrow r1c6 / r2c5 r2c6", "product-arrow r1c5 / r2c5 r2c6"],
    ["product-arrow r1c1 r1c2 / r1c3 r1c4", "product-arrow r3c1 r3c3 / r1c3 r1c4"],
    ["sum-line 5 r1c2 r1c3 r2c2 r2c1 r1c1", "sum-line 5 r1c2 r2c2 r1c3 r2c1 r1c1"],
    ["sum-line 5 r1c1 r1c2 r1c3 r1c4 r1c1", "sum-line 5 r1c1 r1c2 r1c3 r1c4"],
    ["one-of 2 5 r1c2", "one-of 2 5 r1c3"],
    ["contains 1 1 3 r1c1 r1c3 r2c4", "contains 1 3 3 r1c1 r1c3 r2c4"],
    ["contains 1 2 3 4 5 ROW", "contains 1 2 3 4 6 r1c1 r1c2 r1c3 r1c4 r1c5"],
    ["distinct-count 2 r1c1 r1c2 r2c4", "distinct-count 3 r1c1 r1c2 r2c4"],
    ["distinct-count 3 r1c1 r1c2 r1c3", "distinct-count 2 r1c1 r1c2 r1c3"],
    ["mixed-parity r1c1 r1c3 r1c4", "mixed-parity r1c1 r1c3 r1c5"],
    ["thermo r1c1 r1c2 r2c1", "thermo r1c1 r1c2 r2c5"],
    ["slow-thermo r1c1 r1c2 r2c5", "slow-thermo r1c1 r1c2 r2c4"],
    ["arrow r1c3 / r1c1 r1c2", "arrow r1c4 / r1c1 r1c2"],
    ["arrow r1c1 r1c2 / r1c6 r2c3", "arrow r3c1 r3c3 / r1c6 r2c3"],
    ["double-arrow r1c1 r1c2 r1c3 r1c4", "double-arrow r1c1 r1c2 r1c3 r1c5"],
    ["white-dot r1c1 r1c2", "white-dot r1c1 r2c1"],
    ["white-dot 3 r1c1 r2c1", "white-dot 3 r1c1 r1c2"],
    ["black-dot r1c1 r1c2", "black-dot r1c2 r1c3"],
    ["black-dot 4 r1c1 r2c1", "black-dot 4 r1c1 r1c2"],
    ["x r3c5 r3c6", "x r1c2 r1c3"],
    ["v r1c2 r1c3", "v r3c5 r3c6"],
    ["greater-than r1c2 r1c1", "greater-than r1c1 r1c2"],
    ["odd r1c1", "odd r1c2"],
    ["even r1c2", "even r1c1"],
    ["minimum r1c1; minimum r1c2", "minimum r1c2"],
    ["maximum r1c5; maximum r1c6", "maximum r1c5"],
    ["quadruple 1 1 5 r2c3 r2c4 r3c3 r3c4", "quadruple 1 5 5 r2c3 r2c4 r3c3 r3c4"],
    ["clone r1c1 / r2c4 / r3c3", "clone r1c1 / r2c4 / r3c2"],
    ["same-digits r1c1 r1c2 / r2c5 r2c4", "same-digits r1c1 r1c4 / r2c5 r2c6"],
    ["equal-sum r1c1 r1c4 / r2c5 r2c6 / r2c2", "equal-sum r1c1 r1c4 / r2c5 r2c6 / r2c3"],
    ["counting-circles r1c1 r1c2 r2c5 r1c1", "counting-circles r1c1 r1c2 r2c4"],
    ["renban r1c3 r1c2 r2c1 r1c3", "renban r1c1 r1c2 r2c1"],
    ["whispers 3 r1c1 r2c1 r2c4", "whispers 3 r1c1 r2c1 r3c1"],
    ["nabner r1c1 r1c3 r1c5 r1c1", "nabner r1c1 r1c4 r1c2"],
    ["palindrome r1c1 r1c2 r2c4", "palindrome r1c1 r1c2 r1c3 r2c4"],
    ["zipper r1c1 r1c3 r1c2", "zipper r1c1 r1c4 r1c2"],
    ["zipper r1c1 r1c2 r1c3 r1c4", "zipper r1c1 r1c2 r1c3 r1c5"],
    ["between r1c4 r1c2 r2c5 r1c1", "between r1c4 r1c2 r2c1 r1c1"],
    ["between r1c1 r2c4", "between r1c1 r1c2 r2c4"],
    ["lockout 3 r1c2 r1c1 r1c6 r1c5", "lockout 4 r1c2 r1c1 r1c6 r1c5"],
    ["lockout 3 r1c5 r1c1 r1c2", "lockout 3 r1c5 r2c5 r1c2"],
    ["region-sum r1c1 r1c3 r1c4 r2c1", "region-sum r1c1 r1c4 r1c3"],
    ["entropic r1c1 r1c3 r1c5 r1c2", "entropic r1c1 r1c3 r1c2"],
    ["modular 3 r1c1 r1c2 r1c3 r1c4", "modular 3 r1c1 r1c2 r1c4"],
    ["lunchbox 6 r1c3 r1c1 r1c2 r1c4 r1c5", "lunchbox 9 r1c3 r1c1 r1c2 r1c4 r1c5"],
    ["relation 1 2 2 3 r1c1 r1c2 r1c3", "relation 1 2 3 2 r1c1 r1c2 r1c3"],
    ["relation-all 1 2 1 3 2 3 r1c1 r1c2 r1c3", "relation-all 1 2 2 3 r1c1 r1c2 r1c3"],
    ["little-killer 10 r1c3 r2c2 r3c1", "little-killer 11 r1c3 r2c2 r3c1"],
    ["sandwich 14 ROW", "sandwich 0 ROW"],
    ["x-sum 21 WOR", "x-sum 21 ROW"],
    ["skyscraper 6 ROW", "skyscraper 6 WOR"],
    ["numbered-room 1 WOR", "numbered-room 6 WOR"],
    ["column-indexer r2c1", "column-indexer r3c1"],
    ["row-indexer r4c2", "row-indexer r2c1"],
    ["box-indexer r1c4", "box-indexer r3c1"],
];

/// Whether a grid is a solution. The search must agree, where it has the first row to find.
fn obeys(grid: &str, clues: &str) -> bool {
    let size = grid.len().isqrt();
    let clues = clues
        .replace("ROW", "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6")
        .replace("WOR", "r1c6 r1c5 r1c4 r1c3 r1c2 r1c1");
    let is_solution = verify(&with(record(size, "", &clues), "solution", json!(grid))).is_ok();
    let rest = record(size, &format!("{}{}", ".".repeat(size), &grid[size..]), &clues);
    let (key, claim) =
        if is_solution { ("ambiguous", json!(false)) } else { ("status", json!("no-solution")) };
    verify(&with(rest, key, claim)).expect(&clues);
    is_solution
}

#[test]
fn each_clue_tells_grids_apart() {
    for [obeyed, broken] in CLUES {
        assert!(obeys(GRID, obeyed), "{obeyed}");
        assert!(!obeys(GRID, broken), "{broken}");
    }
}

#[test]
fn each_rule_of_the_whole_grid_tells_grids_apart() {
    let steps_of_two = "1352435241524132413541352";
    let latin = "1234523451345124512351234";
    assert!(obeys(steps_of_two, "non-consecutive") && !obeys(latin, "non-consecutive"));
    let by_thirds = "463512512346135624624135346251251463";
    let by_remainders = "346215521346613524452163234651165432";
    assert!(obeys(by_thirds, "global-entropy") && !obeys(by_remainders, "global-entropy"));
    assert!(obeys(by_remainders, "global-mod") && !obeys(by_thirds, "global-mod"));
}

/// A mark of some kind between each two neighbours in the grid whose lower and higher digits fit.
fn marks(kind: &str, fits: fn(u8, u8) -> bool) -> Vec<String> {
    let digit = |[row, column]: [usize; 2]| GRID.as_bytes()[6 * (row - 1) + column - 1] - b'0';
    let name = |[row, column]: [usize; 2]| format!("r{row}c{column}");
    let mut marks = Vec::new();
    for line in 1..=6 {
        for place in 1..6 {
            let in_row = [[line, place], [line, place + 1]];
            let in_column = [[place, line], [place + 1, line]];
            for [first, second] in [in_row, in_column] {
                if fits(digit(first).min(digit(second)), digit(first).max(digit(second))) {
                    marks.push(format!("{kind} {} {}; ", name(first), name(second)));
                }
            }
        }
    }
    marks
}

#[test]
fn a_negative_rule_needs_every_mark() {
    let white = marks("white-dot", |a, b| a + 1 == b);
    for (rule, marks) in [
        ("all-white-dots", white.clone()),
        ("all-black-dots", marks("black-dot", |a, b| 2 * a == b)),
        ("all-black-dots", marks("black-dot 3", |a, b| 3 * a == b)),
        ("all-xv", [marks("x", |a, b| a + b == 10), marks("v", |a, b| a + b == 5)].concat()),
    ] {
        assert!(obeys(GRID, &(marks.concat() + rule)), "{rule}");
        assert!(!obeys(GRID, &(marks[1..].concat() + rule)), "{rule}");
    }
    assert!(!obeys(GRID, &(white.concat() + "non-consecutive")));
}

#[test]
fn the_later_figures_of_a_pill_are_below_ten() {
    let verify_no_solution = |givens| {
        let record = record(12, givens, "arrow r1c1 r1c2 / r2c1 r2c2");
        verify(&with(record, "status", json!("no-solution")))
    };
    verify_no_solution("1A").unwrap();
    let error = verify_no_solution("19").unwrap_err();
    assert!(!error.is_unreadable() && !error.is_undecided(), "{error}");
}

#[test]
fn a_full_grid_that_breaks_a_clue_is_not_solved() {
    for (key, claim) in [("status", json!("solved")), ("ambiguous", json!(false))] {
        assert!(verify(&with(record(6, GRID, "odd r1c1"), key, claim.clone())).is_ok());
        let error = verify(&with(record(6, GRID, "even r1c1"), key, claim)).unwrap_err();
        assert!(!error.is_unreadable() && !error.is_undecided(), "{error}");
    }
}

#[test]
fn malformed_clues_are_unreadable() {
    for clue in [
        "cage 3 r1c1 r7c1",
        "cage 3 4 r1c1 r1c2",
        "cage 3 r1c1 r1c1",
        "sum 2000000000 r1c1",
        "sum 3 1 r1c1 r1c2",
        "arrow r1c1 r1c2",
        "arrow r1c1 r1c2 r1c3 r1c4 / r2c1",
        "arrow / r1c1",
        "x r1c1 r2c2",
        "odd",
        "modular 0 r1c1 r1c2",
        "quadruple 40 r1c1 r1c2 r2c1 r2c2",
        "relation 1 2 3 r1c1 r1c2",
        "relation 1 -2 r1c1 r1c2",
        "same-digits r1c1 / r2c4 r2c5",
        "skyscraper 99 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6",
        "x-sum 5 r1c1 r1c2",
        "sandwich 5 r1c1 r1c2 r1c3 r2c3 r2c4 r2c5",
        "all-xv r1c1",
        "product 0 r1c1",
        "product-arrow r1c1 r1c2",
        "sum-line 0 r1c1 r1c2",
        "one-of 7 r1c1",
        "contains 40 r1c1",
        "distinct-count 0 r1c1",
    ] {
        assert!(verify(&record(6, "", clue)).expect_err(clue).is_unreadable(), "{clue}");
    }
}
