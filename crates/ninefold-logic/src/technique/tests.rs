//! What every technique in the registry is held to. `tests/suite` adds the checker.

use ninefold_base::{Geometry, with_geometry};
use ninefold_core::Puzzle;
use ninefold_search::Solver;

use super::{Flow, Technique};
use crate::position::Position;

fn applies(technique: Technique, puzzle: &Puzzle) -> bool {
    with_geometry!(puzzle.rules(), G => applies_in::<G>(technique, puzzle))
}

fn applies_in<G: Geometry>(technique: Technique, puzzle: &Puzzle) -> bool {
    let mut position = Position::<G>::new(puzzle).unwrap();
    position.confirm_unique(&Position::new(&puzzle.givens().clone().into()).unwrap());
    technique.find(&position, &ninefold_base::Budget::new(), &mut |_| Flow::Break(())).is_break()
}

#[test]
fn each_technique_finds_its_example_and_not_its_near_miss() {
    for technique in Technique::all() {
        let example = technique.example();
        let near_miss: Puzzle = technique.descriptor().near_miss.parse().unwrap();
        assert!(applies(technique, &example), "{technique} misses its example");
        assert!(!applies(technique, &near_miss), "{technique} applies to its near miss");
        assert!(Solver::new().first(&near_miss).is_ok());
        let size = |puzzle: &Puzzle| {
            if example.has_marks() {
                puzzle.candidates().count()
            } else {
                81 - puzzle.givens().filled().count()
            }
        };
        assert_eq!(size(&near_miss), size(&example) + 1, "{technique}");
    }
}

#[test]
fn every_name_means_one_thing() {
    for technique in Technique::all() {
        assert_eq!(technique.id().parse(), Ok(technique));
        assert!(technique.descriptor().aliases.iter().all(|alias| alias.parse() == Ok(technique)));
        assert!(technique.group().parse::<Technique>().is_err());
    }
}
