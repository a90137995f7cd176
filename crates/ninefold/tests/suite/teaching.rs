//! Steps in a person's order and words, hints to the next digit, and the effort.

use ninefold::{
    Document, Explainer, Generator, Grid, Level, Puzzle, Rater, Solver, Stage, Step, Technique,
    TextStyle,
};

use crate::common::*;
use crate::explaining::only;

fn with_digit(puzzle: &Puzzle, step: &Step) -> Puzzle {
    let filled: Grid = puzzle.grid().filled().chain(step.placements()).collect();
    puzzle.with_progress(&filled.into()).unwrap()
}

#[test]
fn next_digit_hints_finish_hard_puzzles_with_no_step_to_spare() {
    let generator = Generator::new(17).levels([Level::Hard, Level::Expert]);
    let mut longest = 0;
    for mut puzzle in generator.generate_batch(0..100).unwrap() {
        while !puzzle.grid().is_full() {
            let hint = Explainer::new().hint_next_digit(&puzzle);
            let (last, removals) = hint.steps().split_last().unwrap();
            assert_eq!(last.placements().count(), 1);
            assert!(removals.iter().all(|step| step.placements().count() == 0));
            let json = hint.to_json();
            assert_eq!(ninefold_check::verify(&json).unwrap().steps(), hint.steps().len());
            for spared in 0..removals.len() {
                let mut record: serde_json::Value = serde_json::from_str(&json).unwrap();
                record["steps"].as_array_mut().unwrap().remove(spared);
                assert!(ninefold_check::verify(&record.to_string()).is_err(), "{puzzle}: {spared}");
            }
            longest = longest.max(removals.len());
            puzzle = with_digit(&puzzle, last);
        }
    }
    assert!(longest > 3);
}

#[test]
fn no_step_passes_over_a_digit_with_one_place_in_a_box() {
    let hidden = only("hidden-single".parse().unwrap());
    let mut box_singles = 0;
    for mut puzzle in Generator::new(3).level(Level::Easy).generate_batch(0..20).unwrap() {
        for step in Explainer::new().explain(&puzzle).unwrap().steps() {
            let is_in_box = |step: &Step| step.text().starts_with("Box");
            let has_box_single = hidden.hint_all(&puzzle).steps().iter().any(is_in_box);
            assert!(
                !has_box_single || is_in_box(step) || step.text().contains("only one empty cell")
            );
            box_singles += usize::from(has_box_single);
            puzzle = with_digit(&puzzle, step);
        }
    }
    assert!(box_singles > 0);
}

#[test]
fn a_single_names_the_digits_that_force_it() {
    let text = |id: &str| only(id.parse().unwrap()).hint(&puzzle(PUZZLE)).steps()[0].text();
    assert_eq!(
        text("hidden-single"),
        "Box 9 needs a 1. The 1 in r8c5 blocks row 8, and the 1 in r5c9 blocks column 9. That leaves one cell: place 1 in r9c7."
    );
    assert_eq!(
        text("naked-single"),
        "For r5c5, column 5 already has 1, 2, 6, 7, 8 and 9, and row 5 already has 3 and 4. That leaves one digit: place 5 in r5c5."
    );
}

#[test]
fn the_first_two_stages_show_no_candidates_that_the_player_did_not_write() {
    let examples = Technique::all().map(|technique| technique.example().without_marks());
    // Some examples have several solutions, and so may have no next digit.
    let proper = Vec::from_iter(examples.filter(|puzzle| Solver::new().solve(puzzle).is_ok()));
    assert!(proper.len() > 10);
    for puzzle in proper {
        let hint = Explainer::new().hint_next_digit(&puzzle);
        let board = |document: Document| {
            let text = document.to_text(&TextStyle::new());
            Vec::from_iter(text.lines().filter(|line| line.contains('┃')).map(str::to_owned))
        };
        let plain = board(Document::position(&puzzle));
        assert!(!plain.is_empty(), "{puzzle}");
        for stage in [Stage::Look, Stage::Technique] {
            assert_eq!(board(Document::hint(&hint, stage)), plain);
        }
    }
}

#[test]
fn the_hardest_technique_is_that_of_the_explanation() {
    for puzzle in proper_puzzles().iter().step_by(5) {
        let used = Explainer::new().explain(puzzle).unwrap().summary();
        let is_used = |id: &str| used.iter().any(|(technique, _)| technique.id() == id);
        let expected = match used.last().unwrap().0.id() {
            "hidden-single" if is_used("naked-single") => "naked-single",
            other => other,
        };
        assert_eq!(Explainer::new().hardest(puzzle).unwrap().unwrap().id(), expected);
    }
}

#[test]
fn effort_grows_with_the_level_and_can_be_asked_for() {
    let effort = |puzzle: &Puzzle| Rater::new().effort(puzzle).unwrap();
    let total = |level| {
        Generator::new(5)
            .level(level)
            .generate_batch(0..12)
            .unwrap()
            .iter()
            .map(effort)
            .sum::<u32>()
    };
    let totals = Vec::from_iter(Level::all().map(total));
    assert!(totals.is_sorted() && totals.first() < totals.last(), "{totals:?}");
    assert_eq!(effort(&puzzle(SOLUTION)), 0);
    for puzzle in Generator::new(5).effort(200..=220).generate_batch(0..4).unwrap() {
        assert!((200..=220).contains(&effort(&puzzle)));
    }
}
