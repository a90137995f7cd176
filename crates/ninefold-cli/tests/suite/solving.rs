//! `solve`, `count` and `deduce`.

use serde_json::json;

use crate::common::*;

#[test]
fn the_cells_contest_is_answered_byte_for_byte() {
    let input = testdata("cells.in");
    let expected = testdata("cells.out");
    for command in [&["solve"][..], &["solve", "--engine", "dlx"], &["deduce"]] {
        assert_eq!(output(command, &input), expected);
        assert_eq!(
            output(command, &(input.replace("-2", "-1") + &input)),
            format!("{expected}\n{expected}")
        );
    }
}

#[test]
fn the_elimination_contest_is_answered_byte_for_byte() {
    for case in 1..=3 {
        let answer = output(
            &["deduce", "--using", "naked-single", &format!("testdata/elimination-{case}.in")],
            "",
        );
        assert_eq!(answer, testdata(&format!("elimination-{case}.out")));
    }
    let empty = "0 0 0 0 0 0 0 0 0\n".repeat(9);
    assert_eq!(output(&["deduce", "--using", "naked-single"], &empty), empty);
}

#[test]
fn every_record_gets_a_line_and_the_worst_sets_the_exit_code() {
    let clash = format!("11{}", ".".repeat(79));
    let run =
        run(&["solve"], &format!("{PUZZLE}\n{clash}\n{}\n{TWO_WAYS}\n{PUZZLE}\n", &PUZZLE[1..]));
    let expected = format!(
        "{SOLUTION}\n{clash}\tno-solution\n-\tunreadable\n{TWO_WAYS}\tmultiple-solutions\n{SOLUTION}\n"
    );
    assert_eq!((run.code, run.out), (2, expected));
    let messages: Vec<_> = run.err.lines().collect();
    assert_eq!(messages[0], "<stdin>:2: no solution: r1c1 and r1c2 are both 1, in row 1");
    assert_eq!(messages[1], "<stdin>:3:80: this puzzle has 80 cells, not 81");
    assert_eq!(messages[2], "<stdin>:4: more than one solution");
    assert_eq!(messages[5], "  these two differ in r2c7, r2c8, r2c9, r4c7, r4c8, r4c9");
}

#[test]
fn several_solutions_fail_only_where_one_is_needed() {
    assert_eq!(run(&["solve", TWO_WAYS], "").code, 1);
    let all = output(&["solve", "--all", TWO_WAYS], "");
    assert_eq!(all.lines().count(), 2);
    assert!(all.starts_with(&output(&["solve", "--first", TWO_WAYS], "")));
    assert_eq!(output(&["solve", "--all", TWO_WAYS, PUZZLE], ""), format!("{all}\n{SOLUTION}\n"));
    assert!(
        run(&["solve", "--all", "--limit", "1", TWO_WAYS], "").err.contains("only the first 1")
    );
}

#[test]
fn a_count_that_reaches_the_limit_has_a_plus() {
    let empty = ".".repeat(81);
    assert_eq!(
        output(&["count", "--limit", "1000", TWO_WAYS, &empty], ""),
        format!("{TWO_WAYS}\t2\n{empty}\t1000+\n")
    );
}

#[test]
fn json_has_the_documented_fields() {
    assert_eq!(
        records(&["solve", "--to", "json", PUZZLE], ""),
        [json!({"format": 1, "puzzle": PUZZLE, "status": "solved", "solution": SOLUTION})]
    );
    let stuck = &records(&["deduce", "--to", "json", TWO_WAYS], "")[0];
    assert_eq!((&stuck["status"], &stuck["grid"]), (&json!("stuck"), &json!(TWO_WAYS)));
    assert_eq!(&stuck["candidates"].as_str().unwrap()[..18], "..3.........4.....");
}

#[test]
fn cell_lists_end_in_minus_one_and_the_last_in_minus_two() {
    let text = output(&["solve", "--to", "cells", PUZZLE, PUZZLE], "");
    let lines: Vec<_> = text.lines().collect();
    assert_eq!((lines.len(), lines[81], lines[163]), (164, "-1", "-2"));
}

#[test]
fn a_puzzle_with_dashes_is_not_an_option() {
    assert_eq!(
        output(&["solve", &PUZZLE.replace("53", "..").replace('.', "-"), "--first"], "").len(),
        82
    );
}

#[test]
fn wrong_usage_says_what_is_wrong() {
    for (arguments, message) in [
        (&["deduce", "--using", "magic"][..], "unknown technique `magic`"),
        (&["count", "--to", "grid"], "cannot write `grid`"),
        (&["solve", "missing.txt"], "missing.txt: "),
        (&["solve"], "no puzzle"),
    ] {
        let run = run(arguments, "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{}", run.err);
    }
}
