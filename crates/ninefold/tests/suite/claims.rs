//! The checker on what a record says of its puzzle as a whole.

use ninefold::Explainer;
use ninefold_check::verify;
use serde_json::{Value, json};

use crate::common::*;

#[test]
fn every_false_claim_is_rejected() {
    let claims = testdata("false-claims.jsonl");
    assert!(!claims.is_empty());
    for line in claims.lines() {
        let error = verify(line).expect_err(line);
        assert!(!error.is_unreadable() && !error.is_undecided(), "{error}: {line}");
    }
}

#[test]
fn every_true_claim_is_verified() {
    for puzzle in random_puzzles(5, 150) {
        let hint = Explainer::new().hint(&puzzle).to_json();
        verify(&hint).unwrap_or_else(|error| panic!("{error}: {hint}"));
    }
}

#[test]
fn the_mistakes_of_a_hint_are_checked() {
    let played = puzzle(PUZZLE).with_progress(&puzzle(&PUZZLE.replacen('.', "1", 1))).unwrap();
    let hint: Value = serde_json::from_str(&Explainer::new().hint(&played).to_json()).unwrap();
    assert_eq!(hint["mistakes"][0]["digit"], 1);
    assert!(verify(&hint.to_string()).is_ok());
    for (place, value) in [
        ("/mistakes/0/digit", json!(4)),
        ("/mistakes/0/column", json!(4)),
        ("/mistakes", json!([])),
    ] {
        let mut damaged = hint.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        assert!(verify(&damaged.to_string()).is_err(), "{place}");
    }
}

#[test]
fn what_is_taken_on_trust_is_named() {
    let on_trust = |text: &str| {
        let record = Explainer::new().explain(&puzzle(text)).unwrap().to_json();
        Vec::from_iter(verify(&record).unwrap().on_trust())
    };
    assert!(on_trust(PUZZLE).is_empty());
    assert_eq!(on_trust(&format!(":0000:x:{PUZZLE}:113::")), ["marks"]);
    assert_eq!(on_trust(&format!(":0000:x:{}:::", PUZZLE.replacen('.', "+4", 1))), ["entries"]);
}
