//! Hints and explanations for a puzzle whose rules were not all read.

use ninefold::{Explainer, Puzzle, Reader, SolveError, Solver, Technique};
use ninefold_check::verify;
use serde_json::{Value, json};

use crate::common::{puzzle, using};

const SOLUTION: &str = "123456456123231564564231312645645312";
/// These leave many solutions, and two cells that follow.
const GIVENS: &str = "12345.45612.........................";

fn read(text: &str) -> Puzzle {
    Reader::new(text.as_bytes()).keep_doubtful(true).only().unwrap().into_puzzle()
}

fn doubtful(givens: &str, lines: &str) -> Puzzle {
    read(&format!("{givens}\nunread: a blue line\n{lines}"))
}

fn with_entries(set: &Puzzle, third_row: &str) -> Puzzle {
    set.with_progress(&puzzle(&format!("{}{third_row:.<24}", &GIVENS[..12]))).unwrap()
}

fn verified(json: &str) -> Value {
    verify(json).unwrap_or_else(|error| panic!("{error} in {json}"));
    serde_json::from_str(json).unwrap()
}

#[test]
fn the_steps_run_out_with_no_verdict() {
    let set = doubtful(GIVENS, &format!("solution: {SOLUTION}"));
    let explanation = Explainer::new().explain(&set).unwrap();
    assert_eq!(explanation.end().grid().to_string(), format!("{:.<36}", &SOLUTION[..12]));
    assert!(!explanation.is_ambiguous());
    let hint = Explainer::new().hint(explanation.end());
    assert_eq!(hint.problem(), None);
    for json in [explanation.to_json(), hint.to_json()] {
        let record = verified(&json);
        assert_eq!(record["status"], "stuck");
        assert_eq!(record["unread"], json!(["a blue line"]));
        assert_eq!(record["ambiguous"], Value::Null);
        assert!(record["message"].as_str().unwrap().contains("a rule that was not read"));
    }
}

#[test]
fn a_record_reads_back_doubtful_and_with_its_solution() {
    let set = doubtful(GIVENS, &format!("solution: {SOLUTION}"));
    let hint = Explainer::new().hint(&set).to_json();
    assert_eq!(Explainer::new().hint(&read(&hint)).to_json(), hint);
    for json in [hint, Explainer::new().explain(&set).unwrap().to_json()] {
        assert_eq!(read(&json).unread(), ["a blue line"]);
        assert!(Reader::new(json.as_bytes()).only().is_err());
    }
}

#[test]
fn mistakes_are_those_against_the_stored_solution() {
    let set = doubtful(GIVENS, &format!("solution: {SOLUTION}"));
    // The rules that were read allow both entries.
    let position = with_entries(&set, "26");
    let hint = Explainer::new().hint(&position);
    assert_eq!(
        Vec::from_iter(hint.mistakes().iter().map(ToString::to_string)),
        ["The 6 in r3c2 is wrong: erase it."]
    );
    let mut record = verified(&hint.to_json());
    record["mistakes"][0] = json!({"row": 3, "column": 1, "digit": 2, "kind": "wrong-entry"});
    assert!(verify(&record.to_string()).is_err());

    let explanation = Explainer::new().explain(&position).unwrap();
    assert_eq!(explanation.end().grid().to_string(), format!("{:.<36}", &SOLUTION[..13]));
}

#[test]
fn a_mark_that_lacks_the_stored_digit_is_put_back() {
    let set = doubtful(GIVENS, &format!("solution: {SOLUTION}"));
    let mut record = verified(&using("singles").explain(&set).unwrap().to_json());
    let mut candidates = record["candidates"].as_str().unwrap().to_owned();
    candidates.replace_range(72..78, "..3...");
    record["candidates"] = json!(candidates);
    let hint = Explainer::new().hint(&read(&record.to_string()));
    assert_eq!(
        hint.mistakes()[0].to_string(),
        "The candidate 2 is missing from r3c1: put it back."
    );
    assert_eq!(hint.steps(), []);
    verified(&hint.to_json());
}

#[test]
fn nothing_is_said_of_the_blanks_of_a_stored_solution() {
    let stored = format!("12345.{}..{}", &SOLUTION[6..12], &SOLUTION[14..]);
    // The first entry is not the setter's, and the second clashes.
    let position = with_entries(&doubtful(GIVENS, &format!("solution: {stored}")), "33");
    let hint = Explainer::new().hint_all(&position);
    assert_eq!(hint.mistakes(), []);
    assert_eq!(hint.problem(), None);
    let explanation = Explainer::new().explain(&position).unwrap();
    assert_eq!(explanation.end().grid().to_string(), format!("{:.<36}", &stored[..12]));
    verified(&explanation.to_json());
}

#[test]
fn no_uniqueness_technique_is_used_even_where_the_rules_read_have_one_solution() {
    let example = "unique-rectangle".parse::<Technique>().unwrap().example();
    let solution = Solver::new().solve(&example).unwrap();
    let set = doubtful(&example.givens().to_string(), &format!("solution: {solution}"));
    assert_eq!(using("uniqueness").hint(&set.with_progress(&example).unwrap()).steps(), []);
}

#[test]
fn there_is_no_help_without_a_stored_solution_that_fits() {
    let unfit = [
        String::new(),
        format!("solution: {SOLUTION}\neven r3c2"),
        format!("solution: {}", SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2")),
        format!("solution: {}1", &SOLUTION[..35]),
        format!("solution: {GIVENS}"),
    ];
    for lines in unfit {
        let set = doubtful(GIVENS, &lines);
        let hint = Explainer::new().hint(&set);
        assert_eq!(hint.problem(), Some(SolveError::Doubtful), "{lines}");
        assert!(hint.to_json().contains(r#""status":"unreadable""#));
        assert_eq!(Explainer::new().explain(&set), Err(SolveError::Doubtful));
    }
}

#[test]
fn only_hints_and_explanations_take_it() {
    let set = doubtful(GIVENS, &format!("solution: {SOLUTION}"));
    assert_eq!(Explainer::new().deduce(&set), Err(SolveError::Doubtful));
    assert_eq!(Explainer::new().sweep(&set), Err(SolveError::Doubtful));
    assert_eq!(Explainer::new().hardest(&set), Err(SolveError::Doubtful));
}

#[test]
fn the_checker_rejects_a_verdict_and_a_stored_solution_that_does_not_fit() {
    let set = doubtful(GIVENS, &format!("solution: {SOLUTION}"));
    let record = verified(&Explainer::new().hint(&set).to_json());
    let damages = [
        ("ambiguous", json!(true)),
        ("status", json!("solved")),
        ("solution", json!(format!("{}1", &SOLUTION[..35]))),
        ("solution", Value::Null),
    ];
    for (field, value) in damages {
        let mut damaged = record.clone();
        damaged[field] = value;
        assert!(verify(&damaged.to_string()).is_err(), "{field}");
    }
}
