//! The workbench of setters and researchers.

use serde_json::{Value, json};

use crate::common::*;

/// A killer whose givens alone have one solution.
const CAGED: &str = "12.4\n.4.2\n2..3\n.3..\ncage 3 r1c1 r1c2\ncage 3 r4c3 r4c4\n";

fn record(command: &str, input: &str) -> Value {
    run(&words(&format!("{command} --to json")), input).json().remove(0)
}

fn mask(line: &str) -> String {
    line.trim().replace(|cell: char| cell != '.', "x")
}

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_has_no_given_to_spare() {
    let jigsaw =
        output(&words("generate --seed 1 --size 6 --rules jigsaw,diagonal --clues 20"), "");
    for puzzle in [PUZZLE, SOLUTION, CAGED, &jigsaw] {
        let minimal = output(&["minimize"], puzzle);
        assert_eq!(record("solve", &minimal)["solution"], record("solve", puzzle)["solution"]);
        assert_eq!(record("audit", &minimal)["redundant_givens"], json!([]));
    }
    let symmetric = mask(&output(&words("minimize --symmetry rotational --seed 2"), SOLUTION));
    assert_eq!(symmetric, String::from_iter(symmetric.chars().rev()));
    assert_eq!(record("minimize", TWO_WAYS)["status"], "multiple-solutions");
}

#[test]
fn candidates_are_those_of_all_solutions() {
    let fewer = PUZZLE.replacen(['5', '3', '7', '6', '1', '9'], ".", 7);
    for (puzzle, size) in [(&*fewer, 9), ("....\n....\n....\n....\nthermo r1c1-r1c3", 4)] {
        let all = record("solve --all --limit 100000", puzzle);
        assert_eq!(all["limit_reached"], false);
        let mut expected = vec![b'.'; size * size * size];
        for solution in all["solutions"].as_array().unwrap() {
            for (cell, digit) in solution.as_str().unwrap().bytes().enumerate() {
                expected[size * cell + usize::from(digit - b'1')] = digit;
            }
        }
        assert_eq!(
            record("candidates", puzzle)["candidates"],
            String::from_utf8(expected).unwrap()
        );
    }
    assert_eq!(record("candidates", &PUZZLE.replacen('.', "1", 1))["status"], "no-solution");
}

#[test]
fn a_disguise_is_the_same_puzzle_and_its_solution_follows() {
    let copies =
        output(&words("disguise -n 20 --seed 1"), &format!("quiz,answer\n{PUZZLE},{SOLUTION}"));
    let audited = run(&words("audit --to json"), &copies).json();
    assert!(audited[0]["status"] == "ok" && audited.len() == 20);
    assert!(audited[1..].iter().all(|copy| copy["status"] == "duplicate"));
    assert_eq!(std::collections::HashSet::<_>::from_iter(copies.lines()).len(), 21);
    let refused = run(&words("disguise --seed 1"), CAGED);
    assert!(refused.code == 2 && refused.err.contains("would break the rule `cage`"));
}

#[test]
fn an_audit_lists_what_is_redundant_as_data() {
    let audited = record("audit", CAGED);
    assert_eq!(audited["redundant_givens"][0], json!({"row": 1, "column": 1, "digit": 1}));
    assert_eq!(audited["redundant_clues"], json!(["cage 3 r1c1 r1c2", "cage 3 r4c3 r4c4"]));
    let table = run(&words("audit --to csv"), CAGED).out;
    assert!(
        table.contains(",r1c1 r1c2 ") && table.ends_with(",cage 3 r1c1 r1c2; cage 3 r4c3 r4c4\n")
    );
}

#[test]
fn givens_lie_exactly_on_a_pattern_and_its_digits_stay() {
    let model = output(&words("generate --seed 3 --symmetry rotational --clues 24"), "");
    let pattern = mask(&model).replacen('x', "4", 1);
    for puzzle in output(&["generate", "-n", "3", "--seed", "1", "--pattern", &pattern], "").lines()
    {
        assert_eq!((mask(puzzle), puzzle.find('4')), (mask(&model), pattern.find('4')));
        assert_eq!(record("solve", puzzle)["status"], "solved");
    }
    let refused = run(&["generate", "--pattern", &("x".repeat(63) + &".".repeat(18))], "");
    assert!(refused.code == 2 && refused.err.contains("rows 8 and 9 could trade places"));
}

#[test]
fn a_climb_reaches_a_rare_request_alike_on_any_number_of_threads() {
    let climb =
        |options| output(&words(&format!("generate --seed 1 --near {PUZZLE} {options}")), "");
    let sparse = climb("--clues 19 -j 1");
    assert_eq!(sparse, climb("--clues 19 -j 3"));
    assert_eq!(mask(&sparse).matches('x').count(), 19);
    assert_eq!(record("solve", &sparse)["status"], "solved");
    assert!(record("rate", &climb("--rating 8.5.."))["er"].as_f64().unwrap() >= 8.5);
}

#[test]
fn a_puzzle_keeps_its_rules_inside_a_field() {
    let stored = record("convert", CAGED);
    for field in [CAGED.to_owned(), stored.to_string()] {
        let table = format!("id,puzzle\n1,\"{}\"\n", field.replace('"', "\"\""));
        let object = json!({"puzzle": field});
        let list = json!([field]);
        for file in [table, object.to_string(), list.to_string(), format!("{list:#}")] {
            assert_eq!(record("convert", &file)["rules"], stored["rules"], "{file}");
        }
    }
    let misspelt = json!({"puzzle": format!("{PUZZLE}\ncage 3 r1c1 r1c0")}).to_string();
    assert_eq!(record("convert", &misspelt)["status"], "unreadable");
}

#[test]
fn a_table_of_results_keeps_the_rules_and_drops_what_no_longer_holds() {
    let rated = output(&words("rate --to csv"), CAGED);
    assert_eq!(record("convert", &rated)["rules"], record("convert", CAGED)["rules"]);
    let minimal = output(&["minimize"], &format!("puzzle,Level,id\n{PUZZLE},easy,7"));
    assert!(minimal.ends_with(",,7\n"), "{minimal}");
    let stuck = output(&words("deduce --using fish --to line"), CAGED);
    assert_eq!(stuck, "12.4.4.22..3.3..\trules: cage 3 r1c1 r1c2; cage 3 r4c3 r4c4\n");
}

#[test]
fn a_time_limit_ends_even_one_long_attempt() {
    let run = run(
        &words("generate --seed 1 --size 16 --rules killer --level expert --time-limit 0.2"),
        "",
    );
    assert!(
        run.code == 1 && run.err.contains("out of time: found 0 of 1 in 0 attempts"),
        "{}",
        run.err
    );
}

#[test]
fn a_wrong_entry_is_told_from_wrong_givens() {
    assert!(run(&["solve", "examples/game.txt"], "").err.contains("the givens alone have one"));
    assert!(!run(&["solve"], &PUZZLE.replacen('.', "1", 1)).err.contains("the givens alone"));
}
