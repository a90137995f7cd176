//! `rate`.

use serde_json::json;

use crate::common::*;

const X_WING: &str =
    "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3";

#[test]
fn each_puzzle_gets_its_rating_or_its_verdict() {
    let lines = run(&["rate", PUZZLE, TWO_WAYS], "");
    assert_eq!(
        (lines.code, lines.out),
        (
            1,
            format!("{PUZZLE}\t1.2/1.2/1.2\teasy\thidden-single\n{TWO_WAYS}\tmultiple-solutions\n")
        )
    );
    let record = &records(&["rate", "--to", "json", X_WING], "")[0];
    assert_eq!(
        [&record["er"], &record["level"], &record["hardest"]],
        [&json!(3.2), &json!("hard"), &json!("x-wing")]
    );
    let table = output(&["rate"], &format!("id,puzzle\n7,{PUZZLE}"));
    assert_eq!(
        table,
        format!(
            "puzzle,er,ep,ed,level,hardest,status,id\n{PUZZLE},1.2,1.2,1.2,easy,hidden-single,rated,7\n"
        )
    );
}

#[test]
fn a_puzzle_past_the_limit_is_above_it() {
    assert_eq!(output(&["rate", "--up-to", "3", X_WING], ""), format!("{X_WING}\tabove 3.0\n"));
}

#[test]
fn a_reversed_puzzle_has_the_same_canonical_form() {
    let reversed: String = X_WING.chars().rev().collect();
    assert_eq!(
        output(&["convert", "--canonical", X_WING], ""),
        output(&["convert", "--canonical", &reversed], "")
    );
}
