//! The reasons `sum` and `clue`, and the shapes of the techniques that use them.

use serde_json::{Value, json};

use crate::{record, rules, verify, with};

/// Cells and candidates as a record has them, from words such as `12` for r1c2, and `123` for its candidate 3.
fn places(words: &str) -> Value {
    let place = |word: &str| {
        let numbers = word.bytes().map(|byte| byte - b'0');
        Value::from_iter(["row", "column", "digit"].into_iter().zip(numbers))
    };
    words.split_whitespace().map(place).collect()
}

/// One step in an empty 9x9.
fn step(clues: &str, technique: &str, [placed, removed]: [&str; 2], proof: Value) -> Value {
    let step = json!({
        "technique": technique,
        "placements": places(placed),
        "eliminations": places(removed),
        "proof": proof,
    });
    with(record(9, "", clues), "steps", json!([step]))
}

/// Verifies the record, and rejects each change to its step for a reason that has these words.
fn assert_exact(record: &Value, changes: &[(&str, Value, &str)]) {
    verify(record).unwrap();
    assert!(verify(&with(record.clone(), "rules", rules(""))).is_err());
    for (path, value, words) in changes {
        let mut damaged = record.clone();
        let (parent, key) = path.rsplit_once('/').unwrap();
        damaged.pointer_mut(&format!("/steps/0{parent}")).unwrap()[key] = value.clone();
        let error = verify(&damaged).expect_err(path);
        assert!(error.step() == Some(1) && error.reason().contains(words), "{path}: {error}");
    }
}

const ROW_CAGES: &str = "cage 10 r1c1 r1c2 r1c3 r1c4; cage 28 r1c5 r1c6 r1c7 r1c8; odd r9c9";

/// The sum that row 1 leaves for r1c9, once its two cages are subtracted.
fn innie() -> Value {
    json!({
        "reason": "sum",
        "houses": [{"row": 1}],
        "clues": [{"clue": 1, "times": -1}, {"clue": 2, "times": -1}],
        "cells": [{"row": 1, "column": 9, "times": 1}],
        "total": 7,
    })
}

#[test]
fn a_sum_must_be_what_is_left() {
    let proof = json!([innie(), {"reason": "clue", "sums": [1]}]);
    assert_exact(
        &step(ROW_CAGES, "rule-of-45", ["197", ""], proof),
        &[
            ("/proof/0/total", json!(8), "its sum is 7"),
            ("/proof/0/cells/0/times", json!(2), "do not leave"),
            ("/proof/0/houses", json!([{"row": 2}]), "do not leave"),
            ("/proof/0/houses", json!([{"window": 1}]), "no house"),
            ("/proof/0/clues/0/clue", json!(4), "no clue 4"),
            ("/proof/0/clues/0/clue", json!(3), "no sum to add"),
            ("/proof/0/clues/0/times", json!(i64::MIN), "too large"),
            ("/proof/1/sums", json!([2]), "no sum 2"),
            ("/placements", places("198"), "does not force"),
            ("/technique", json!("innie-outie-difference"), "both add and subtract"),
            ("/technique", json!("naked-single"), "only a technique for clues"),
        ],
    );
}

#[test]
fn an_arrow_adds_its_shaft_less_its_bulb() {
    let weighted = |column, times| json!({"row": 1, "column": column, "times": times});
    let cells = [1, 2, 3, 4, 5, 6].map(|at| weighted(at, [11, 2, 1, 1, 1, 1][at - 1]));
    let clues = json!([{"clue": 1, "times": -1}]);
    let sum = json!({"reason": "sum", "houses": [{"row": 1}], "clues": clues, "cells": cells, "total": 45});
    let proof = json!([sum, {"reason": "clue", "sums": [1]}]);
    assert_exact(
        &step("arrow r1c1 r1c2 / r1c7 r1c8 r1c9", "innies-outies", ["", "113"], proof),
        &[
            ("/eliminations", places("112"), "does not rule out"),
            ("/proof/1/cells", places("11 12"), "its cells lack"),
        ],
    );
}

#[test]
fn a_clue_proves_only_what_its_fillings_show() {
    let proof = json!([{"reason": "clue", "clues": [1]}]);
    assert_exact(
        &step("cage 7 r1c1 r1c2 r2c1", "cage-combinations", ["", "113 125"], proof),
        &[
            ("/eliminations", places("114"), "does not rule out"),
            ("/eliminations", places("221"), "outside its cells"),
            ("/proof/0/cells", places("11 12"), "does not rule out"),
            ("/proof/0/cells", places("11 12 21 22"), "too many cells"),
            ("/proof/0/clues", json!([2]), "no clue 2"),
            ("/technique", json!("clue-digits"), "is a `cage`"),
        ],
    );
}

#[test]
fn a_proof_may_cite_part_of_a_clue() {
    let proof = json!([{"reason": "clue", "clues": [1], "cells": places("11 12")}]);
    assert_exact(
        &step("thermo r1c1 r1c2 r1c3", "thermometer-range", ["", "119"], proof.clone()),
        &[("/eliminations", places("118"), "does not rule out")],
    );
    let beside_a_five = step("non-consecutive", "dot-pairs", ["", "124"], proof);
    assert_exact(
        &with(beside_a_five, "puzzle", json!(format!("{:.<81}", 5))),
        &[("/proof/0/cells", Value::Null, "needs `cells`")],
    );
}

#[test]
fn a_required_digit_leaves_the_cells_that_see_all_its_places() {
    let proof = json!([{"reason": "clue", "clues": [1]}]);
    assert_exact(
        &step("cage 8 r1c1 r1c2 r1c3", "required-digit", ["", "191 331"], proof),
        &[
            ("/eliminations", places("411"), "does not rule out"),
            ("/eliminations", places("119"), "from outside"),
        ],
    );
}

#[test]
fn a_truth_must_lie_within_the_cells() {
    let cover = |digit| json!([{"row": 1, "digit": digit}]);
    let proof = json!([
        {"reason": "cover", "role": "base", "truths": cover(1), "links": []},
        {"reason": "clue", "clues": [1]},
    ]);
    let record = step("cage 10 r1c1 r1c2", "clue-in-house", ["", "112"], proof);
    let givens = format!("{:.<81}", "");
    let mut marks = "123456789".repeat(81);
    for column in 2..9 {
        marks.replace_range(9 * column..=9 * column, ".");
    }
    let start = json!({"grid": givens, "candidates": marks});
    assert_exact(&with(record, "start", start), &[("/proof/0/truths", cover(2), "its cells lack")]);
}

#[test]
fn two_subjects_act_together() {
    let proof = json!([innie(), {"reason": "clue", "clues": [3], "sums": [1]}]);
    let clues = ROW_CAGES.replace("odd r9c9", "cage 9 r1c9 r2c9");
    assert_exact(
        &step(&clues, "split-cage", ["292", ""], proof),
        &[
            ("/proof/1/clues", json!([1]), "share no cell"),
            ("/proof/1/sums", json!([]), "may not use, or does not"),
        ],
    );
}

#[test]
fn a_chain_may_pass_through_clues() {
    let case = json!({"assume": "r1c1=1", "proof": [
        {"reason": "clue", "clues": [1], "from": ["r1c1=1"], "then": ["r1c2=4", "r1c2<>3"]},
        {"reason": "clue", "clues": [2], "from": ["r1c2=4"], "then": ["r2c2=6"]},
        {"reason": "clue", "clues": [3], "from": ["r2c2=6"], "then": []},
    ]});
    let proof = json!([{"reason": "cases", "cases": [case], "then": ["r1c1<>1"]}]);
    let record = step("v r1c1 r1c2; x r1c2 r2c2; odd r2c2", "clue-chain", ["", "111"], proof);
    let inference = |at: usize, key: &str| format!("/proof/0/cases/0/proof/{at}/{key}");
    let all_facts = json!(["r1c1=1", "r1c2=4", "r2c2=6"]);
    assert_exact(
        &record,
        &[
            (&inference(0, "then"), json!(["r1c2=4", "r1c2=3"]), "does not force"),
            (&inference(1, "from"), json!(["r1c2<>3"]), "does not force"),
            (&inference(1, "from"), json!(["r1c1=1", "r1c2=4"]), "too many earlier"),
            (&inference(2, "from"), json!([]), "no contradiction"),
            (&inference(2, "from"), all_facts.clone(), "too many earlier"),
            (&inference(2, "clues"), json!([2, 3]), "one clue or sum"),
            ("/technique", json!("nishio"), "one digit"),
        ],
    );
    let mut net = record;
    net["steps"][0]["technique"] = json!("forcing-net");
    net["steps"][0]["proof"][0]["cases"][0]["proof"][2]["from"] = all_facts;
    assert_exact(&net, &[(&inference(2, "from"), json!(["r2c2=8"]), "not known")]);
}

#[test]
fn a_clue_on_a_deadly_pattern_could_tell_its_solutions_apart() {
    let givens =
        "..1735924..7628351253941786329..74.8.162..5737.53...92.74....3553.47...91....3.47";
    let links = json!([{"column": 7, "digit": 1}, {"column": 7, "digit": 6}]);
    let proof = json!([
        {"reason": "deadly", "pattern": places("832 838 872 878 932 938 972 978")},
        {"reason": "cover", "role": "pivot", "truths": places("67"), "links": links},
    ]);
    let under = |clue| {
        let record = step(clue, "unique-rectangle", ["", "776"], proof.clone());
        verify(&with(record, "puzzle", json!(givens)))
    };
    under("odd r1c3").unwrap();
    assert!(under("even r8c3").unwrap_err().reason().contains("a further rule"));
}
