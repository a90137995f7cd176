//! Deadly patterns may be used only in a puzzle that has one solution.

use std::collections::BTreeSet;

use ninefold::{Format, Puzzle, Solver, Technique, Techniques};
use serde_json::{Value, json};

use crate::common::*;
use crate::explaining::only;

/// A loop of type 3, a grave of type 2 and an avoidable rectangle of type 1.
const RARE: [&str; 3] = [
    ":::.1824+9.....+9+3+56..+15.+67+1+8.9...+7.....5+89+4+5+2+1736.6+587..29..218......1.+3...+8.834...1.:317 718",
    ":::+3+58+7..+4+9+626+45..1+3+7+17+9+346+82+5+7.+69..5+83+5+91+83+7+64+28.+3...+9+71+6+8+24...+19+4+17....+5+8+9351...+64:265 285 295",
    ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2+8..1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7+6+8+4:",
];

fn family() -> Vec<Technique> {
    "uniqueness".parse::<Techniques>().unwrap().iter().collect()
}

fn record_of(technique: Technique) -> Value {
    serde_json::from_str(&only(technique).hint(&technique.example()).to_json()).unwrap()
}

fn rejection(record: &Value) -> String {
    ninefold_check::verify(&record.to_string()).unwrap_err().to_string()
}

#[test]
fn every_type_is_found_and_is_true_and_verifies() {
    let mut seen = BTreeSet::new();
    let easier = using("singles,intersections,subsets");
    let stuck =
        proper_puzzles().into_iter().map(|puzzle| easier.deduce(&puzzle).unwrap().end().clone());
    for position in
        stuck.chain(family().into_iter().map(Technique::example)).chain(RARE.map(puzzle))
    {
        let solution = Solver::new().solve(&position).unwrap();
        let hint = using("uniqueness").hint_all(&position);
        ninefold_check::verify(&hint.to_json()).unwrap();
        for step in hint.steps() {
            assert!(
                step.eliminations().all(|gone| solution.get(gone.cell()) != Some(gone.digit()))
            );
            assert!(
                step.placements().all(|placed| solution.get(placed.cell()) == Some(placed.digit()))
            );
            let number = (1..=6).find(|number| step.text().contains(&format!("(type {number})")));
            seen.insert((step.technique().id(), number));
        }
    }
    // A rectangle's type 5 is its type 2 on a diagonal.
    let types: [(&str, &[u8]); 4] = [
        ("unique-rectangle", &[1, 2, 3, 4, 6]),
        ("avoidable-rectangle", &[1, 2]),
        ("unique-loop", &[1, 2, 3, 4]),
        ("bug", &[1, 2, 3, 4]),
    ];
    for (id, numbers) in types {
        for &number in numbers {
            assert!(seen.contains(&(id, Some(number))), "no {id} of type {number} is found");
        }
    }
}

#[test]
fn nothing_fires_on_a_puzzle_with_several_solutions() {
    let awkward = testdata("awkward.tsv");
    let traps = awkward.lines().skip(1).map(|row| puzzle(&row[..81]));
    let is_ambiguous = |puzzle: &Puzzle| Solver::new().count(puzzle, 2).unwrap() == 2;
    let ambiguous: Vec<_> = traps.chain(random_puzzles(6, 300)).filter(is_ambiguous).collect();
    assert!(ambiguous.len() > 100);
    for puzzle in ambiguous {
        let stuck = using("singles,intersections,subsets").deduce(&puzzle).unwrap();
        assert_eq!(using("uniqueness").hint_all(stuck.end()).steps(), []);
    }
}

/// The shape is right, but nothing else is filled in.
#[test]
fn the_checker_rejects_a_rectangle_in_a_puzzle_with_several_solutions() {
    let candidate = |row, column, digit| json!({"row": row, "column": column, "digit": digit});
    let corners = [(1, 1), (1, 4), (2, 1), (2, 4)];
    let pattern = corners.map(|(row, column)| [1, 2].map(|digit| candidate(row, column, digit)));
    let marks =
        (0..81).map(|cell| if [0, 3, 9].contains(&cell) { "12......." } else { "123456789" });
    let record = json!({
        "format": 1,
        "puzzle": ".".repeat(81),
        "start": {"grid": ".".repeat(81), "candidates": String::from_iter(marks)},
        "steps": [{
            "technique": "unique-rectangle",
            "placements": [],
            "eliminations": pattern[3],
            "proof": [
                {"reason": "deadly", "pattern": pattern.concat()},
                {"reason": "cover", "role": "base", "truths": [], "links": [{"row": 2, "column": 4}]},
            ],
        }],
    });
    assert!(rejection(&record).contains("it needs a unique solution"));
}

#[test]
fn a_given_is_no_part_of_a_deadly_pattern() {
    let technique: Technique = "avoidable-rectangle".parse().unwrap();
    let all_given = puzzle(&technique.example().to_text(Format::Hodoku).replace('+', ""));
    assert_eq!(only(technique).hint_all(&all_given).steps(), []);

    let mut record = record_of(technique);
    record["puzzle"] = record["start"]["grid"].clone();
    assert!(rejection(&record).contains("cannot be swapped in"));
}

/// With no givens, the start is the puzzle: its entries cannot be swapped, but its candidates can.
#[test]
fn entries_that_make_the_solution_unique_count_as_givens() {
    for technique in family() {
        let example = technique.example();
        let entered = puzzle(&".".repeat(81)).with_progress(&example).unwrap();
        let hint = only(technique).hint_all(&entered);
        ninefold_check::verify(&hint.to_json()).unwrap();
        match technique.id() {
            "bug" => assert_eq!(hint.steps(), only(technique).hint_all(&example).steps()),
            "avoidable-rectangle" => {
                assert_eq!(hint.steps(), []);
                let mut record = record_of(technique);
                record["puzzle"] = json!(".".repeat(81));
                assert!(rejection(&record).contains("cannot be swapped in"));
            }
            _ => assert!(!hint.steps().is_empty(), "{technique}"),
        }
    }
}
