//! An explanation without the steps that it does not need.

use ninefold::Explainer;
use serde_json::Value;

use crate::common::*;

#[test]
fn the_essential_steps_verify_and_end_in_the_same_position() {
    let mut saved = 0;
    let mut stuck = 0;
    for explainer in [Explainer::new(), using("singles,subsets")] {
        for puzzle in proper_puzzles().iter().step_by(3) {
            let explanation = explainer.explain(puzzle).unwrap();
            let essential = explanation.essential();
            if let Err(error) = ninefold_check::verify(&essential.to_json()) {
                panic!("{error} in {}", puzzle.givens());
            }
            assert_eq!(essential.end(), explanation.end());
            assert_eq!(essential.essential(), essential);
            let mut all = explanation.steps().iter();
            assert!(essential.steps().iter().all(|kept| all.any(|step| step == kept)));
            saved += explanation.steps().len() - essential.steps().len();
            stuck += usize::from(!essential.is_solved());
        }
    }
    assert!(saved > 100 && stuck > 10);
}

/// A single or an intersection fails as soon as one of its truths gains a candidate.
#[test]
fn no_essential_step_can_be_left_out() {
    let explainer = using("singles,intersections");
    let mut removals = 0;
    for puzzle in proper_puzzles().iter().step_by(5) {
        let essential = explainer.explain(puzzle).unwrap().essential();
        let record: Value = serde_json::from_str(&essential.to_json()).unwrap();
        for (index, step) in essential.steps().iter().enumerate() {
            if step.placements().next().is_none() {
                let mut shorter = record.clone();
                shorter["steps"].as_array_mut().unwrap().remove(index);
                assert!(ninefold_check::verify(&shorter.to_string()).is_err(), "{}", step.text());
                removals += 1;
            }
        }
    }
    assert!(removals > 50);
}
