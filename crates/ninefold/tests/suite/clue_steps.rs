//! Sums, lines and dots: explaining, checking, grading and generating.

use ninefold::{Explainer, Generator, Level, Puzzle, Rater, Rule, RuleKind, Solver, Stage, Step};
use ninefold_core::rules::Shape;
use serde_json::{Value, json};

use crate::clue_oracle::{clue_kinds, obeys};
use crate::clues::{example_file, random_puzzles};
use crate::common::puzzle;

fn killer() -> Puzzle {
    puzzle(&example_file("killer.txt"))
}

#[track_caller]
fn assert_explained(puzzle: &Puzzle) {
    let explanation = Explainer::new().explain(puzzle).unwrap();
    assert_eq!(explanation.end().grid(), &Solver::new().solve(puzzle).unwrap(), "{puzzle}");
    for explanation in [explanation.essential(), explanation] {
        let verified = ninefold_check::verify(&explanation.to_json());
        assert_eq!(
            verified.map(|verified| verified.steps()),
            Ok(explanation.steps().len()),
            "{puzzle}"
        );
    }
}

#[test]
fn the_example_of_every_rule_is_explained_and_verified() {
    for example in clue_kinds().map(RuleKind::example).chain([killer()]) {
        assert_explained(&example);
    }
}

#[test]
fn no_step_loses_a_solution_under_any_rule() {
    let explainer = Explainer::new().without("uniqueness".parse().unwrap());
    let mut ambiguous = 0;
    let mut puzzles = random_puzzles(4, 2);
    puzzles.retain(|(_, _, solutions)| !solutions.is_empty());
    // A rule for the whole grid seldom has a random case with solutions, so its example stands in.
    for kind in clue_kinds() {
        if puzzles.iter().all(|(_, puzzle, _)| !puzzle.rules().has(kind)) {
            let solution = Solver::new().solve(&kind.example()).unwrap();
            puzzles.push((kind, kind.example(), [solution.digits().to_vec()].into()));
        }
    }
    for (_, puzzle, solutions) in puzzles {
        ambiguous += usize::from(solutions.len() > 1);
        let size = puzzle.rules().size();
        let holds = |step: &Step| {
            solutions.iter().all(|digits| {
                let is_true = |candidate: ninefold::Candidate| {
                    let cell = candidate.cell();
                    digits[(cell.row() - 1) * size + cell.column() - 1] == candidate.digit()
                };
                step.placements().all(is_true) && !step.eliminations().any(is_true)
            })
        };
        let explanation = explainer.explain(&puzzle).unwrap();
        let first_steps = explainer.hint_all(&puzzle);
        for step in explanation.steps().iter().chain(first_steps.steps()) {
            assert!(holds(step), "{puzzle}\n{}", step.text());
        }
        for record in [explanation.to_json(), first_steps.to_json()] {
            assert_eq!(ninefold_check::verify(&record).err(), None, "{puzzle}");
        }
    }
    assert!(ambiguous > 60, "{ambiguous}");
}

#[test]
fn the_rule_of_45_gives_its_arithmetic() {
    let row = puzzle("size 9\ncage 10 r1c1-r1c3\ncage 17 r1c4-r1c5\ncage 11 r1c6-r1c8");
    let hint = Explainer::new().using("rule-of-45".parse().unwrap()).hint(&row);
    let step = &hint.steps()[0];
    assert_eq!(
        step.text(),
        "Row 1 adds up to 45. Its three whole cages take 38, so r1c9 is 7: place 7 in r1c9."
    );
    assert!(Stage::all().take(2).all(|stage| !step.hint(stage).contains("r1c9")));
}

#[test]
fn the_checker_rejects_a_proof_whose_clues_are_not_the_puzzles() {
    let example = "rule-of-45".parse::<ninefold::Technique>().unwrap().example();
    let hint = Explainer::new().using("rule-of-45".parse().unwrap()).hint(&example);
    let record: Value = serde_json::from_str(&hint.to_json()).unwrap();
    let damages: [fn(&mut Value); 6] = [
        |record| record["rules"][0]["values"] = json!([6]),
        |record| record["steps"][0]["proof"][0]["total"] = json!(14),
        |record| drop(record["rules"][1]["cells"].as_array_mut().unwrap().pop()),
        |record| drop(record["steps"][0]["proof"][0]["cells"].as_array_mut().unwrap().pop()),
        |record| drop(record["rules"].as_array_mut().unwrap().pop()),
        |record| record["rules"] = json!([]),
    ];
    assert!(ninefold_check::verify(&record.to_string()).is_ok());
    for damage in damages {
        let mut damaged = record.clone();
        damage(&mut damaged);
        assert_eq!(
            ninefold_check::verify(&damaged.to_string()).unwrap_err().step(),
            Some(1),
            "{damaged}"
        );
    }
}

#[test]
fn a_hint_on_a_killer_leads_on_to_a_digit() {
    let hint = Explainer::new().hint_next_digit(&killer());
    assert_eq!(hint.steps().last().unwrap().placements().count(), 1);
    assert!(ninefold_check::verify(&hint.to_json()).is_ok());
}

fn generator(kinds: &str, size: usize) -> Generator {
    Generator::new(1).size(size).rules(kinds.split(' ').map(|id| id.parse::<Rule>().unwrap()))
}

#[test]
fn each_kind_is_generated_proper_at_its_level() {
    let kinds = [
        "thermo",
        "arrow",
        "renban",
        "whispers",
        "white-dot black-dot",
        "x v",
        "sandwich",
        "little-killer",
        "thermo arrow whispers",
        "cage renban",
    ];
    for kind in RuleKind::drawn_clues() {
        let is_covered = kinds.iter().any(|mix| mix.split(' ').any(|id| id == kind.id()));
        assert!(is_covered, "no mix has `{kind}`");
    }
    for kinds in kinds {
        let generator = generator(kinds, 6).level(Level::Medium);
        let made = generator.generate(0).unwrap();
        assert_eq!(generator.threads(2).generate_batch(0..2).unwrap()[0], made);
        assert!(kinds.split(' ').all(|id| made.rules().has(id.parse().unwrap())));
        assert!(obeys(&Solver::new().solve(&made).unwrap(), made.rules()));
        assert_eq!(Rater::new().level(&made), Ok(Level::Medium));
        assert_explained(&made);

        let is_line = |rule: &&Rule| rule.kind().arguments().shape == Shape::Line;
        let mut cells = Vec::from_iter(
            made.rules().iter().filter(is_line).flat_map(|line| line.groups().flatten()),
        );
        cells.sort();
        assert!(cells.windows(2).all(|pair| pair[0] != pair[1]), "lines share a cell in {made}");
    }
}

#[test]
fn a_killer_has_no_givens_and_small_cages_that_cover_the_grid() {
    for level in [Level::Easy, Level::Medium] {
        for killer in generator("cage", 9).level(level).generate_batch(0..3).unwrap() {
            let sizes =
                Vec::from_iter(killer.rules().iter().map(|cage| cage.groups().flatten().count()));
            assert_eq!((killer.givens().filled().count(), sizes.iter().sum()), (0, 81));
            let usual = sizes.iter().filter(|size| (2..=5).contains(*size)).count();
            assert!(10 * usual >= 9 * sizes.len(), "{sizes:?}");
            assert_eq!(Rater::new().level(&killer), Ok(level));
            assert_explained(&killer);
        }
    }
}

#[test]
fn a_drill_for_a_clue_technique_brings_its_own_clues() {
    let technique = "thermometer-range".parse().unwrap();
    let drill = Generator::new(1).size(6).needs(technique).drill(true).generate(0).unwrap();
    assert_eq!(Explainer::new().hint(&drill).steps()[0].technique(), technique);
}
