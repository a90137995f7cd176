//! The parts of chains and of 3D Medusa that one example each cannot show.

use ninefold::{Hint, Solver, Technique};
use serde_json::{Value, json};

use crate::common::*;
use crate::explaining::only;

/// Every instance of a technique, in each puzzle that singles leave unsolved.
fn instances(id: &str) -> impl Iterator<Item = Hint> {
    let technique: Technique = id.parse().unwrap();
    let singles = using("singles");
    proper_puzzles().into_iter().filter_map(move |puzzle| {
        let hint = only(technique).hint_all(singles.deduce(&puzzle).unwrap().end());
        let solution = Solver::new().solve(&puzzle).unwrap();
        for removed in hint.steps().iter().flat_map(|step| step.eliminations()) {
            assert_ne!(solution.get(removed.cell()), Some(removed.digit()));
        }
        if hint.steps().is_empty() { None } else { Some(hint) }
    })
}

/// A verified record of the first step that passes a test.
fn record_with(id: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let narrowed = |hint: Hint| {
        let mut record: Value = serde_json::from_str(&hint.to_json()).unwrap();
        let step = record["steps"].as_array().unwrap().iter().find(|step| is_wanted(step))?;
        record["steps"] = json!([step]);
        Some(record)
    };
    let record = instances(id).find_map(narrowed).expect("some puzzle has such a step");
    ninefold_check::verify(&record.to_string()).unwrap();
    record
}

/// The nodes or the joins of a chain.
fn list<'a>(step: &'a Value, name: &str) -> &'a [Value] {
    step["proof"][0][name].as_array().unwrap()
}

fn is_loop(step: &Value) -> bool {
    list(step, "nodes").len() == list(step, "joins").len()
}

fn has_group(step: &Value) -> bool {
    list(step, "nodes").iter().any(|node| node.get(1).is_some())
}

fn has_set(step: &Value) -> bool {
    list(step, "joins").iter().any(|join| join.get("set").is_some())
}

#[track_caller]
fn assert_rejected_without(record: &Value, list: &str, index: usize) {
    let mut damaged = record.clone();
    let items = damaged.pointer_mut(&format!("/steps/0/proof/0/{list}")).unwrap();
    items.as_array_mut().unwrap().remove(index);
    assert!(ninefold_check::verify(&damaged.to_string()).is_err(), "{}", damaged["steps"]);
}

#[test]
fn every_chain_and_medusa_verifies() {
    for id in ["x-chain", "xy-chain", "aic", "medusa"] {
        let mut steps = 0;
        for hint in instances(id).take(20) {
            steps += ninefold_check::verify(&hint.to_json()).unwrap().steps();
        }
        assert!(steps > 0, "{id}");
    }
}

#[test]
fn the_shortest_chain_comes_first() {
    let mut hints_with_several = 0;
    for hint in instances("xy-chain") {
        let record: Value = serde_json::from_str(&hint.to_json()).unwrap();
        let steps = record["steps"].as_array().unwrap();
        assert!(steps.iter().map(|step| list(step, "nodes").len()).is_sorted());
        hints_with_several += usize::from(steps.len() > 1);
    }
    assert!(hints_with_several > 0);
}

#[test]
fn a_loop_needs_the_join_that_closes_it() {
    let record = record_with("aic", is_loop);
    assert_rejected_without(&record, "joins", list(&record["steps"][0], "joins").len() - 1);
}

#[test]
fn a_chain_places_the_candidate_at_both_its_ends() {
    let record = record_with("aic", |step| step["placements"] != json!([]));
    let step = &record["steps"][0];
    let nodes = list(step, "nodes");
    assert_eq!([&nodes[0], &nodes[nodes.len() - 1]], [&step["placements"]; 2]);
}

#[test]
fn a_group_needs_all_its_candidates_and_is_no_x_chain() {
    let mut record = record_with("aic", |step| has_group(step) && !has_set(step));
    for node in 0..list(&record["steps"][0], "nodes").len() {
        assert_rejected_without(&record, &format!("nodes/{node}"), 0);
    }
    record["steps"][0]["technique"] = json!("x-chain");
    assert!(ninefold_check::verify(&record.to_string()).is_err());
}

#[test]
fn an_almost_locked_set_needs_all_its_cells() {
    let record = record_with("aic", has_set);
    for (index, join) in list(&record["steps"][0], "joins").iter().enumerate() {
        for cell in 0..join["set"].as_array().map_or(0, Vec::len) {
            assert_rejected_without(&record, &format!("joins/{index}/set"), cell);
        }
    }
}

#[test]
fn a_weak_join_cannot_pass_for_a_strong_one() {
    let mut record = record_with("x-chain", |step| !is_loop(step));
    let join = &mut record["steps"][0]["proof"][0]["joins"][0];
    *join = json!({"weak": join["strong"]});
    let error = ninefold_check::verify(&record.to_string()).unwrap_err();
    assert_eq!(error.reason(), "its joins must be strong and weak in turn");
}

#[test]
fn medusa_has_all_its_rules() {
    for words in ["a digit twice", "empty a cell", "house without a digit", "with both colors"] {
        record_with("medusa", |step| step["text"].as_str().unwrap().contains(words));
    }
}
