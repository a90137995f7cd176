//! Proofs by cases: they finish every proper puzzle, and the checker keeps each fact in its scope.

use ninefold::{Explainer, Format, Puzzle, Solver, Technique};
use serde_json::{Value, json};

use crate::common::*;

/// Arto Inkala's of 2012, Easter Monster and Golden Nugget.
const HARDEST: [&str; 3] = [
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
];

const MOST_RECORD_BYTES: usize = 2 << 20;

#[track_caller]
fn assert_finishes(explainer: &Explainer, puzzle: &Puzzle) {
    let explanation = explainer.explain(puzzle).unwrap();
    assert!(explanation.is_solved(), "{}", puzzle.to_text(Format::Sukaku));
    let json = explanation.to_json();
    assert!(json.len() < MOST_RECORD_BYTES);
    ninefold_check::verify(&json).unwrap();
}

#[test]
fn the_hardest_puzzles_are_explained_to_the_end() {
    for text in HARDEST {
        assert_finishes(&Explainer::new(), &puzzle(text));
    }
}

#[test]
fn nets_and_singles_alone_finish_a_proper_puzzle() {
    for puzzle in proper_puzzles().iter().step_by(9) {
        assert_finishes(&using("singles,forcing-net"), puzzle);
    }
}

/// The givens are turned into pencil marks, and as many more put back as keep it proper.
#[test]
fn a_sukaku_with_no_candidate_to_spare_is_finished() {
    let mut marks = puzzle(PUZZLE).to_text(Format::Sukaku).into_bytes();
    // As 100 and 729 are coprime, this visits every candidate once, in a scattered order.
    for place in (0..729).map(|place| place * 100 % 729) {
        let before = std::mem::replace(&mut marks[place], b'1' + (place % 9) as u8);
        if Solver::new().count(&puzzle(str::from_utf8(&marks).unwrap()), 2).unwrap() > 1 {
            marks[place] = before;
        }
    }
    assert_finishes(&using("singles,forcing"), &puzzle(str::from_utf8(&marks).unwrap()));
}

#[test]
fn with_several_solutions_just_their_candidates_are_left() {
    let ambiguous = "forcing-net".parse::<Technique>().unwrap().example();
    let mut viable = std::collections::BTreeSet::new();
    Solver::new()
        .for_each_solution(&ambiguous, |solution| {
            viable.extend(solution.filled());
            std::ops::ControlFlow::Continue(())
        })
        .unwrap();
    let explanation = using("singles,forcing").explain(&ambiguous).unwrap();
    let end = explanation.end();
    assert!(explanation.is_ambiguous() && !explanation.steps().is_empty());
    assert_eq!(viable, end.candidates().chain(end.grid().filled()).collect());
    assert!(using("forcing").hint_all(&puzzle(&".".repeat(81))).steps().is_empty());
}

/// A hint whose one step has cases within a case.
fn nested_record() -> Value {
    let hint = using("forcing-net").hint(&puzzle(HARDEST[1]));
    assert!(hint.steps()[0].text().contains("\n  If "));
    ninefold_check::verify(&hint.to_json()).unwrap();
    serde_json::from_str(&hint.to_json()).unwrap()
}

/// Why the record is rejected once its step's reason is damaged.
#[track_caller]
fn fault(mut record: Value, damage: impl FnOnce(&mut Value)) -> String {
    damage(&mut record["steps"][0]["proof"][0]);
    ninefold_check::verify(&record.to_string()).unwrap_err().reason().to_owned()
}

/// The inferences under an assumption, and the place of the first that has cases of its own.
fn outer_case(reason: &mut Value) -> (&mut Vec<Value>, usize) {
    let proof = reason["cases"][0]["proof"].as_array_mut().unwrap();
    let inner = proof.iter().position(|inference| inference["reason"] == "cases").unwrap();
    (proof, inner)
}

#[test]
fn a_fact_is_rejected_outside_its_scope() {
    for inner_fact in ["/cases/0/assume", "/cases/0/proof/0/then"] {
        let fault = fault(nested_record(), |reason| {
            let (proof, inner) = outer_case(reason);
            let leaked = proof[inner].pointer(inner_fact).unwrap().clone();
            proof.last_mut().unwrap()["from"].as_array_mut().unwrap().push(leaked);
        });
        assert!(fault.starts_with("it is not known in this case"), "{fault}");
    }
}

#[test]
fn a_fact_is_rejected_before_it_is_shown() {
    let fault = fault(nested_record(), |reason| {
        let (proof, inner) = outer_case(reason);
        let last = proof.pop().unwrap();
        proof.insert(inner, last);
    });
    assert!(fault.starts_with("it is not known in this case"), "{fault}");
}

#[test]
fn an_inner_case_must_reach_its_contradiction_and_refute_only_its_assumption() {
    let unfinished = fault(nested_record(), |reason| {
        let (proof, inner) = outer_case(reason);
        proof[inner]["cases"][0]["proof"].as_array_mut().unwrap().pop();
    });
    assert!(unfinished.ends_with("leads to no contradiction"), "{unfinished}");
    let overreaching = fault(nested_record(), |reason| {
        let outer = reason["then"].clone();
        let (proof, inner) = outer_case(reason);
        proof[inner]["then"] = outer;
    });
    assert_eq!(overreaching, "a contradiction refutes its assumption alone");
}

#[test]
fn a_split_needs_every_case_once() {
    let example = "forcing-chain".parse::<Technique>().unwrap().example();
    let record: Value =
        serde_json::from_str(&using("forcing-chain").hint(&example).to_json()).unwrap();
    let missing =
        fault(record.clone(), |reason| drop(reason["cases"].as_array_mut().unwrap().pop()));
    let repeated = fault(record, |reason| reason["cases"][1] = reason["cases"][0].clone());
    for fault in [missing, repeated] {
        assert!(fault.starts_with("it needs one case for each candidate"), "{fault}");
    }
}

#[test]
fn an_inner_split_needs_every_case_too() {
    let fault = fault(nested_record(), |reason| {
        let (proof, inner) = outer_case(reason);
        let assumed = proof[inner]["cases"][0]["assume"].as_str().unwrap().as_bytes();
        proof[inner]["split"] = json!({"row": assumed[1] - b'0', "column": assumed[3] - b'0'});
    });
    assert!(fault.starts_with("it needs one case for each candidate"), "{fault}");
}

#[test]
fn cases_cannot_nest_without_limit() {
    let fault = fault(nested_record(), |reason| {
        for _ in 0..24 {
            let case = json!({"assume": reason["cases"][0]["assume"], "proof": [reason]});
            *reason = json!({"reason": "cases", "cases": [case], "then": reason["then"]});
        }
    });
    assert_eq!(fault, "its cases are nested more than 24 deep");
}

#[test]
fn each_conclusion_is_listed_once() {
    let position = using("singles").deduce(&puzzle(HARDEST[0])).unwrap().end().clone();
    for puzzle in [position, puzzle(PUZZLE)] {
        let hint = using("forcing-net").hint_all(&puzzle);
        let moves =
            hint.steps().iter().flat_map(|step| step.placements().chain(step.eliminations()));
        let moves = Vec::from_iter(moves);
        assert!(!moves.is_empty());
        assert_eq!(std::collections::BTreeSet::from_iter(&moves).len(), moves.len());
        ninefold_check::verify(&hint.to_json()).unwrap();
    }
}
