//! Explanations, sweeps and hints: their steps are true, in order, and verified.

use ninefold::{
    Candidate, Explainer, Format, Grid, MistakeKind, Puzzle, SolveError, Solver, Stage, Step,
    Technique,
};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::*;

/// An explainer with one technique.
pub fn only(technique: Technique) -> Explainer {
    Explainer::new().using([technique].into_iter().collect())
}

fn holds_in(step: &Step, solution: &Grid) -> bool {
    let is_true = |candidate: Candidate| solution.get(candidate.cell()) == Some(candidate.digit());
    step.placements().all(is_true) && !step.eliminations().any(is_true)
}

#[test]
fn every_step_is_true_and_verifies() {
    for puzzle in proper_puzzles() {
        let explanation = Explainer::new().explain(&puzzle).unwrap();
        let solution = Solver::new().solve(&puzzle).unwrap();
        assert!(explanation.steps().iter().all(|step| holds_in(step, &solution)));
        assert!(explanation.is_solved());
        assert_eq!(
            ninefold_check::verify(&explanation.to_json()).unwrap().steps(),
            explanation.steps().len()
        );
        assert_eq!(Explainer::new().deduce(&puzzle).unwrap().end(), explanation.end());
    }
}

#[test]
fn no_instance_of_any_technique_loses_a_solution() {
    let mut ambiguous = 0;
    for puzzle in random_puzzles(4, 150) {
        let solutions = Solver::new().solutions(&puzzle, 300).unwrap();
        let Ok(start) = using("singles").deduce(&puzzle) else {
            assert!(solutions.is_empty(), "{puzzle} has a solution, yet is refused");
            continue;
        };
        ambiguous += usize::from(solutions.len() > 1);
        let hint = Explainer::new().hint_all(start.end());
        ninefold_check::verify(&hint.to_json()).unwrap();
        for step in hint.steps() {
            assert!(solutions.iter().all(|solution| holds_in(step, solution)), "{}", step.text());
        }
    }
    assert!(ambiguous > 50);
}

#[test]
fn each_step_is_the_easiest_that_applies() {
    for technique in Technique::all() {
        let example = technique.example();
        let all = Explainer::new().hint_all(&example);
        // People see a hidden single before a naked one.
        let for_people = |technique: &Technique| (technique.id() != "hidden-single", *technique);
        let easiest = all.steps().iter().map(Step::technique).min_by_key(for_people);
        assert!(easiest.is_some(), "{technique}");
        assert_eq!(
            Explainer::new().explain(&example).unwrap().steps().first().map(Step::technique),
            easiest
        );
    }
}

#[test]
fn the_sweep_reproduces_its_reports_pass_for_pass() {
    for (name, is_solved) in [("sweep-solves", true), ("sweep-sticks", false)] {
        let sweep = Explainer::new().sweep(&puzzle(&testdata(&format!("{name}.in")))).unwrap();
        let passes: String =
            sweep.passes().map(|(_, position)| position.to_text(Format::Sukaku) + "\n").collect();
        assert_eq!((passes, sweep.is_solved()), (testdata(&format!("{name}.passes")), is_solved));
        let titles: Vec<_> = sweep.passes().map(|(title, _)| title).collect();
        assert_eq!(
            [titles[0], titles[1], titles[5]],
            ["Initial load", "Iteration 1, rows", "Iteration 2, columns"]
        );
    }
}

#[test]
fn a_sweep_with_subsets_ends_where_deduction_does() {
    let explainer = using("singles,subsets");
    let mut helped = 0;
    for puzzle in proper_puzzles() {
        let sweep = explainer.sweep(&puzzle).unwrap();
        assert_eq!(&sweep.passes().last().unwrap().1, explainer.deduce(&puzzle).unwrap().end());
        helped +=
            usize::from(sweep.is_solved() && !Explainer::new().sweep(&puzzle).unwrap().is_solved());
    }
    assert!(helped > 0);
}

#[test]
fn a_wrong_entry_that_clashes_with_nothing_is_named() {
    let mut random = Pcg64::seed_from_u64(5);
    let puzzles = proper_puzzles();
    let mut cases = 0;
    while cases < 1000 {
        let puzzle = puzzles.choose(&mut random).unwrap();
        let solution = Solver::new().solve(puzzle).unwrap();
        let right = solution.digits().iter().zip(puzzle.givens().digits());
        let mut digits: Vec<u8> = right
            .map(|(&digit, &given)| if random.random_bool(0.2) { digit } else { given })
            .collect();
        let so_far = Puzzle::new(Grid::from_digits(&digits).unwrap());
        let wrong: Vec<_> = so_far
            .candidates()
            .filter(|wrong| solution.get(wrong.cell()) != Some(wrong.digit()))
            .collect();
        // The sample may leave no wrong candidate, and then another is drawn.
        let Some(&wrong) = wrong.choose(&mut random) else { continue };
        digits[9 * wrong.cell().row() + wrong.cell().column() - 10] = wrong.digit();
        let grid = Grid::from_digits(&digits).unwrap();
        assert_eq!(grid.clash(), None);

        let explainer = using("singles");
        let hint = explainer.hint(&puzzle.with_progress(&grid.clone().into()).unwrap());
        assert_eq!(
            Vec::from_iter(
                hint.mistakes().iter().map(|mistake| (mistake.kind(), mistake.candidate()))
            ),
            [(MistakeKind::WrongEntry, wrong)]
        );
        assert!(hint.steps().iter().all(|step| holds_in(step, &solution)));
        // With givens and entries not told apart, it is among the suspects.
        assert!(explainer.hint(&grid.into()).repairs().any(|repair| repair == [wrong]));
        cases += 1;
    }
}

#[test]
fn an_erased_true_candidate_is_a_mistake_unless_marks_are_ignored() {
    let position = puzzle(&format!(":0000:x:{PUZZLE}:113 413:::"));
    let mistakes = Explainer::new().hint(&position).mistakes().to_vec();
    assert_eq!(
        Vec::from_iter(mistakes.iter().map(ToString::to_string)),
        ["The candidate 4 is missing from r1c3: put it back."]
    );
    assert!(Explainer::new().hint(&position.without_marks()).mistakes().is_empty());
}

#[test]
fn a_hint_works_from_the_players_marks() {
    let hint = Explainer::new().hint(&puzzle(&format!(":0000:x:{PUZZLE}:113 213:::")));
    assert_eq!(
        hint.steps()[0].text(),
        "Box 1 needs a 1. The 1 in r2c4 blocks row 2, and the candidate 1 is gone from r1c3. That leaves one cell: place 1 in r3c1."
    );
}

#[test]
fn two_slips_are_repaired_together() {
    let hint = Explainer::new().hint(&puzzle(&format!("11{:.<77}22", "")));
    assert!(matches!(hint.problem(), Some(SolveError::Clash(_))));
    assert_eq!(Vec::from_iter(hint.repairs().map(<[_]>::len)), [2; 4]);
}

#[test]
fn only_the_last_stage_of_a_hint_gives_the_move() {
    for technique in Technique::all() {
        let step = only(technique).hint(&technique.example()).steps()[0].clone();
        let verb = if step.placements().count() > 0 { ": place " } else { ": remove " };
        let stages = [Stage::Look, Stage::Technique, Stage::Pattern, Stage::Move]
            .map(|stage| step.hint(stage));
        assert_eq!(
            stages.each_ref().map(|text| text.contains(verb)),
            [false, false, false, true],
            "{stages:?}"
        );
        assert!(!stages[0].contains(technique.name()) && stages[1].starts_with(technique.name()));
    }
}

#[test]
fn formats_with_marks_survive_a_round_trip() {
    let explainer = using("singles,intersections,subsets");
    let stuck =
        proper_puzzles().into_iter().map(|puzzle| explainer.deduce(&puzzle).unwrap().end().clone());
    for position in stuck.chain(Technique::all().map(Technique::example)) {
        let can_hold =
            |format: &Format| format.keeps_marks() && format.check(position.rules()).is_ok();
        let formats = Vec::from_iter(Format::all().filter(can_hold));
        assert!(formats.contains(&Format::Json), "{position}");
        for format in formats {
            let back = puzzle(&position.to_text(format));
            assert_eq!(back.to_text(Format::Sukaku), position.to_text(Format::Sukaku), "{format}");
            assert!(back == position || !format.keeps_entries(), "{format}");
        }
    }
}
