//! `explain`, `hint` and `verify`.

use serde_json::json;

use crate::common::*;

#[test]
fn explanations_verify_until_they_are_damaged() {
    let record = output(&["explain", "--to", "json", PUZZLE], "");
    assert_eq!(output(&["verify"], &record), format!("{PUZZLE}\tverified\t51 steps\n"));
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&record).unwrap())
            .unwrap();
    assert_eq!(output(&["verify"], &format!("\u{feff}{pretty}\r\n{pretty}")).lines().count(), 2);

    let damaged = run(&["verify"], &(record.replacen("hidden-single", "x-wing", 1) + &record));
    assert_eq!(
        (damaged.code, damaged.out),
        (1, format!("{PUZZLE}\trejected\n{PUZZLE}\tverified\t51 steps\n"))
    );
    assert!(
        damaged.err.starts_with(
            "<stdin>: record 1: step 1: its proof does not have the shape of `x-wing`"
        )
    );
    assert_eq!([run(&["verify"], "").code, run(&["verify"], PUZZLE).code], [2, 2]);
}

#[test]
fn running_out_of_techniques_is_an_answer_with_the_marks() {
    let text = output(&["explain", "--using", "singles", "testdata/sweep-sticks.in"], "");
    assert!(text.contains("None of the allowed techniques applies") && text.contains("[n] given"));
    assert!(output(&["explain", TWO_WAYS], "").contains("more than one solution"));
}

#[test]
fn a_sweep_lists_its_passes() {
    let record =
        &records(&["explain", "--sweep", "--to", "json", "testdata/sweep-solves.in"], "")[0];
    let passes: String = record["passes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pass| format!("{}\n", pass["candidates"].as_str().unwrap()))
        .collect();
    assert_eq!(passes, testdata("sweep-solves.passes"));
}

#[test]
fn a_hint_names_the_mistake_and_fails() {
    let progress = PUZZLE.replacen('.', "1", 1);
    let hint = run(&["hint", "--to", "json", PUZZLE, "--progress", &progress], "");
    assert_eq!(
        (hint.code, &hint.json()[0]["mistakes"]),
        (1, &json!([{"row": 1, "column": 3, "digit": 1, "kind": "wrong-entry"}]))
    );
    assert_eq!(run(&["verify"], &hint.out).code, 0);

    let untold = run(&["hint", &progress], "");
    assert!(untold.code == 1 && untold.out.contains("r1c3"), "{}", untold.out);
    let other = run(&["hint", PUZZLE, "--progress", TWO_WAYS], "");
    assert!(
        other.code == 2
            && other.err.contains("r1c1 is given as 5, but the player's grid has 3 there")
    );
}

#[test]
fn colour_appears_only_when_it_is_asked_for() {
    assert!(!output(&["hint", PUZZLE], "").contains('\u{1b}'));
    assert!(output(&["hint", "--color", "always", PUZZLE], "").contains('\u{1b}'));
}

#[test]
fn several_puzzles_make_one_document() {
    let html = output(&["convert", "--to", "html", PUZZLE, TWO_WAYS], "");
    assert_eq!([html.matches("<html").count(), html.matches("<svg").count()], [1, 2]);
}

#[test]
fn a_technique_can_be_switched_off() {
    let steps = output(&["explain", "--to", "json", "--without", "naked-single", PUZZLE], "");
    assert!(steps.contains("hidden-single") && !steps.contains("naked-single"));
}
