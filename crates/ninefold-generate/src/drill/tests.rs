//! A sample of drills, one from each source. `cargo xtask drills` checks those of every technique.

use ninefold_base::Budget;
use ninefold_core::Puzzle;
use ninefold_core::rules::RuleKind;
use ninefold_logic::explain::Explainer;
use ninefold_logic::technique::Technique;
use ninefold_search::Solver;

use super::home::home_rules;
use super::search::{Drill, DrillRequest, stock_for};
use crate::error::GenerateError;

fn drill(technique: Technique, seed: u64) -> Drill {
    DrillRequest { technique, seed, size: None, rules: Vec::new() }.make(&Budget::new()).unwrap()
}

fn asked(technique: Technique, size: usize, rule: Option<&str>) -> Result<Drill, GenerateError> {
    let rules = Vec::from_iter(rule.map(|rule| rule.parse().unwrap()));
    DrillRequest { technique, seed: 1, size: Some(size), rules }.make(&Budget::new())
}

#[test]
fn a_seed_has_its_own_proper_drill_whose_next_hint_is_the_technique() {
    for technique in [
        Technique::HIDDEN_SINGLE,
        Technique::NAKED_SINGLE,
        Technique::POINTING,
        Technique::JELLYFISH,
        Technique::AVOIDABLE_RECTANGLE,
        Technique::THERMOMETER_RANGE,
        Technique::CLUE_DIGITS,
        Technique::LAW_OF_LEFTOVERS,
    ] {
        let drills = [1, 2, 1].map(|seed| drill(technique, seed));
        assert_eq!(drills[0], drills[2]);
        assert_ne!(drills[0].position.givens(), drills[1].position.givens());
        for drill in &drills[..2] {
            let position: Puzzle = drill.position.to_string().parse().unwrap();
            assert!(Solver::new().solve(&position.givens().clone().into()).is_ok());
            let step = Explainer::new().hint(&position).steps()[0].clone();
            assert_eq!(step.technique(), technique);
            assert_eq!(step.placement().is_some(), drill.places_digit);
            assert!(drill.has_candidates || !position.has_marks());
        }
    }
}

#[test]
fn a_drill_has_the_size_and_rules_that_are_asked_for_and_those_that_it_needs() {
    let drill = asked(Technique::CAGE_COMBINATIONS, 4, Some("diagonal")).unwrap();
    let rules = drill.position.rules();
    assert_eq!(rules.size(), 4);
    assert!(rules.has(RuleKind::CAGE) && rules.has(RuleKind::DIAGONAL));
    let misfit = asked(Technique::CLUE_DIGITS, 4, None).unwrap_err().to_string();
    assert_eq!(misfit, "The rules of this drill do not fit a 4x4 grid.");
    let refusal = asked(Technique::XV_PAIRS, 4, None).unwrap_err().to_string();
    assert!(
        refusal.starts_with("There is no such drill, since no two different digits"),
        "{refusal}"
    );
}

#[test]
fn every_home_and_all_the_stock_can_be_read() {
    let mut stocked = 0;
    for technique in Technique::all() {
        assert_eq!(home_rules(technique).is_empty(), technique.is_classic(), "{technique}");
        for puzzle in stock_for(technique) {
            assert!(Solver::new().solve(&puzzle.parse().unwrap()).is_ok(), "{puzzle}");
            stocked += 1;
        }
    }
    assert_eq!(
        stocked,
        include_str!("stock.txt").lines().filter(|line| !line.starts_with('#')).count()
    );
}
