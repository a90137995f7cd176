//! The checker must reject a damaged step of every technique.

use ninefold::Technique;
use serde_json::{Value, json};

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

fn as_move(candidate: ninefold::Candidate) -> Value {
    json!({"row": candidate.cell().row(), "column": candidate.cell().column(), "digit": candidate.digit()})
}

/// The JSON pointer of each list in a value.
fn lists(value: &Value, path: String, found: &mut Vec<(String, usize)>) {
    match value {
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| lists(item, format!("{path}/{index}"), found));
            found.push((path, items.len()));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| lists(field, format!("{path}/{name}"), found))
        }
        _ => {}
    }
}

/// Most of these are true of the solution, but the proof does not support them.
#[test]
fn a_moved_conclusion_is_rejected() {
    for (technique, record) in examples() {
        let step = &record["steps"][0];
        let kind = if step["placements"] == json!([]) { "eliminations" } else { "placements" };
        let hint = only(technique).hint_all(&technique.example());
        let mut supported: Vec<_> = hint
            .steps()
            .iter()
            .flat_map(|step| step.placements().chain(step.eliminations()))
            .collect();
        if technique.group() == "clues" {
            // Every filling may show more than the words of a step do, but never what is false.
            let solution = ninefold::Solver::new().first(&technique.example()).unwrap();
            let is_true = |it: &ninefold::Candidate| solution.get(it.cell()) == Some(it.digit());
            supported = technique
                .example()
                .candidates()
                .filter(|it| is_true(it) == (kind == "placements"))
                .collect();
        }
        for moved in
            technique.example().candidates().filter(|candidate| !supported.contains(candidate))
        {
            assert_rejected(&record, |record| record["steps"][0][kind][0] = as_move(moved));
        }
    }
}

#[test]
fn dropping_any_link_truth_or_reason_is_rejected() {
    for (technique, record) in examples() {
        let mut found = Vec::new();
        lists(&record["steps"][0]["proof"], "/steps/0/proof".to_owned(), &mut found);
        // It cites its whole house, whether it needs each digit of it or not.
        found.retain(|(path, _)| technique.id() != "house-fillings" || !path.ends_with("truths"));
        for (path, length) in found {
            for index in 0..length {
                assert_rejected(&record, |record| {
                    drop(record.pointer_mut(&path).unwrap().as_array_mut().unwrap().remove(index))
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
        let unmarked = technique.example().without_marks().to_text(ninefold::Format::Sukaku);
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
    let explanation =
        ninefold::Explainer::new().explain(&crate::common::puzzle(crate::common::PUZZLE)).unwrap();
    let mut record: Value = serde_json::from_str(&explanation.to_json()).unwrap();
    record["steps"].as_array_mut().unwrap().pop();
    let error = ninefold_check::verify(&record.to_string()).unwrap_err();
    assert_eq!(error.to_string(), "the steps do not lead to the record's `grid`");
}
