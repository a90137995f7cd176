//! The checker must reject a damaged step of every technique.

use ninefold::{Candidate, Explainer, Format, Solver, Technique};
use serde_json::{Value, json};

use crate::common::{PUZZLE, puzzle};
use crate::explaining::only;

/// The record of a hint on each technique's example.
fn examples() -> Vec<(Technique, Value)> {
    let example = |technique: Technique| {
        let json = only(technique).hint(&technique.example()).to_json();
        assert_eq!(
            ninefold_check::verify(&json).map(|verified| verified.steps()),
            Ok(1),
            "{technique}"
        );
        (technique, serde_json::from_str(&json).unwrap())
    };
    Technique::all().map(example).collect()
}

#[track_caller]
fn assert_rejected(record: &Value, damage: impl FnOnce(&mut Value)) {
    let mut damaged = record.clone();
    damage(&mut damaged);
    let error =
        ninefold_check::verify(&damaged.to_string()).expect_err(&damaged["steps"].to_string());
    assert_eq!(error.step(), Some(1), "{error}");
}

fn as_move(candidate: Candidate) -> Value {
    json!({"row": candidate.cell().row(), "column": candidate.cell().column(), "digit": candidate.digit()})
}

/// Collects the JSON pointer and the length of each list in a value.
fn lists(value: &Value, path: String, found: &mut Vec<(String, usize)>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                lists(item, format!("{path}/{index}"), found);
            }
            found.push((path, items.len()));
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                lists(field, format!("{path}/{name}"), found);
            }
        }
        _ => {}
    }
}

/// The candidates of a technique's example that its proof may rightly place, or else remove.
fn supported_conclusions(technique: Technique, is_placement: bool) -> Vec<Candidate> {
    let example = technique.example();
    if technique.group() == "clues" {
        // Every filling may show more than the words of a step do, but never what is false.
        let solution = Solver::new().first(&example).unwrap();
        let is_true =
            |candidate: &Candidate| solution.get(candidate.cell()) == Some(candidate.digit());
        return example
            .candidates()
            .filter(|candidate| is_true(candidate) == is_placement)
            .collect();
    }
    let hint = only(technique).hint_all(&example);
    hint.steps().iter().flat_map(|step| step.placements().chain(step.eliminations())).collect()
}

/// Most of the moved conclusions are true of the solution, but the proof does not support them.
#[test]
fn a_moved_conclusion_is_rejected() {
    for (technique, record) in examples() {
        let is_placement = record["steps"][0]["placements"] != json!([]);
        let kind = if is_placement { "placements" } else { "eliminations" };
        let supported = supported_conclusions(technique, is_placement);
        let mut unsupported = Vec::from_iter(technique.example().candidates());
        unsupported.retain(|candidate| !supported.contains(candidate));
        assert!(!unsupported.is_empty(), "{technique}");
        for moved in unsupported {
            assert_rejected(&record, |record| record["steps"][0][kind][0] = as_move(moved));
        }
    }
}

#[test]
fn dropping_any_link_truth_or_reason_is_rejected() {
    for (technique, record) in examples() {
        let mut found = Vec::new();
        lists(&record["steps"][0]["proof"], "/steps/0/proof".to_owned(), &mut found);
        // A step of `house-fillings` cites its whole house, whether it needs each digit of it or not.
        found.retain(|(path, _)| technique.id() != "house-fillings" || !path.ends_with("truths"));
        assert!(found.iter().any(|&(_, length)| length > 0), "{technique}");
        for (path, length) in found {
            for index in 0..length {
                assert_rejected(&record, |record| {
                    record.pointer_mut(&path).unwrap().as_array_mut().unwrap().remove(index);
                });
            }
        }
    }
}

/// Whether every instance of one technique is also one of another, as a skyscraper is an X-chain.
fn is_special_case(special: Technique, general: Technique) -> bool {
    let short = matches!(special.id(), "skyscraper" | "two-string-kite" | "turbot-fish");
    match general.id() {
        "x-chain" => short,
        "franken-fish" => special.id() == "law-of-leftovers",
        "multi-sector-locked-set" => special.id() == "sk-loop",
        "aic" => short || matches!(special.id(), "x-chain" | "xy-chain"),
        "clue-fillings" => special.group() == "clues" && special < "rule-of-45".parse().unwrap(),
        // Its example is an arrow, and the checker cannot tell a glance from a search.
        "arrow-bounds" => special.id() == "clue-fillings",
        "innies-outies" => special.id() == "rule-of-45",
        "two-clues" => special.id() == "split-cage",
        "clue-chain" => special.id() == "clue-coloring",
        "forcing-net" => matches!(special.id(), "clue-chain" | "clue-coloring"),
        _ => false,
    }
}

#[test]
fn a_wrong_name_is_rejected() {
    for (technique, record) in examples() {
        let others = Technique::all()
            .filter(|&other| other != technique && !is_special_case(technique, other));
        for name in others.map(Technique::id).chain(["magic"]) {
            assert_rejected(&record, |record| record["steps"][0]["technique"] = json!(name));
        }
    }
}

/// The same step, in the position where no candidate has been erased, or else in an empty grid.
#[test]
fn a_hidden_fin_is_rejected() {
    for (technique, record) in examples() {
        let size = technique.example().rules().size();
        let unmarked = technique.example().without_marks().to_text(Format::Sukaku);
        assert_rejected(&record, |record| {
            record["start"]["candidates"] = json!(unmarked);
            if !technique.example().has_marks() {
                record["puzzle"] = json!(".".repeat(size * size));
                record["start"] = json!({"grid": ".".repeat(size * size), "candidates": "123456789"[..size].repeat(size * size)});
            }
        });
    }
}

#[test]
fn a_record_must_end_where_its_steps_do() {
    let explanation = Explainer::new().explain(&puzzle(PUZZLE)).unwrap();
    let mut record: Value = serde_json::from_str(&explanation.to_json()).unwrap();
    record["steps"].as_array_mut().unwrap().pop();
    let error = ninefold_check::verify(&record.to_string()).unwrap_err();
    assert_eq!(error.to_string(), "the steps do not lead to the record's `grid`");
}
