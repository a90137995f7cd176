//! The course's order and terms, and the verdicts on answers to drills.

use ninefold_base::{Budget, Candidate, Cell, Digit};
use ninefold_core::Puzzle;

use super::chapters::{Lesson, TRACKS, Track};
use super::feedback::{Feedback, Verdict, moves_between};
use super::terms::{TERMS, named_in};
use crate::explain::{Explainer, PlayerMove};
use crate::technique::{Step, Technique};

fn lessons() -> Vec<Lesson> {
    TRACKS.iter().flat_map(Track::lessons).collect()
}

fn example(technique: Technique) -> Puzzle {
    let lesson = lessons().into_iter().find(|lesson| lesson.technique == technique).unwrap();
    lesson.example.parse().unwrap()
}

fn first_step(lesson: &Lesson) -> Step {
    let only = Explainer::new().using([lesson.technique].into_iter().collect());
    only.hint(&lesson.example.parse().unwrap()).steps()[0].clone()
}

/// Reads moves such as `r1c2=3 r4c5-6`.
fn moves(text: &str) -> Vec<PlayerMove> {
    let mut moves = Vec::new();
    for word in text.split_whitespace() {
        let number = |index: usize| word.as_bytes()[index] - b'0';
        let cell = Cell::new(number(1).into(), number(3).into()).unwrap();
        let candidate = Candidate::new(cell, Digit::new(number(5)).unwrap());
        let make = if word.contains('=') { PlayerMove::Place } else { PlayerMove::Remove };
        moves.push(make(candidate));
    }
    moves
}

fn answer(technique: Technique, text: &str) -> Feedback {
    Feedback::of(technique, &example(technique), &moves(text), &Budget::new()).unwrap()
}

#[test]
fn every_technique_has_one_lesson_in_the_track_of_its_kind() {
    for track in &TRACKS {
        let mut taught = Vec::from_iter(track.lessons().iter().map(|lesson| lesson.technique));
        taught.sort();
        let of_kind = Technique::all().filter(|each| each.is_classic() == (track.id == "classic"));
        assert_eq!(taught, Vec::from_iter(of_kind), "give each technique a place in chapters.rs");
    }
}

#[test]
fn a_beginner_starts_with_singles_on_a_bare_grid() {
    let lessons = lessons();
    let first = Vec::from_iter(lessons[..3].iter().map(|lesson| lesson.technique.id()));
    assert_eq!(first, ["hidden-single", "naked-single", "pointing"]);
    assert!(lessons[..2].iter().all(|lesson| !example(lesson.technique).is_started()));
}

#[test]
fn a_lesson_explains_the_terms_of_its_worked_example_and_of_its_explanations() {
    let mut unexplained = Vec::new();
    for lesson in lessons() {
        for term in named_in(&first_step(&lesson).text()) {
            if !lesson.terms.contains(&term) {
                unexplained.push((lesson.technique, term.name));
            }
        }
    }
    assert_eq!(unexplained, [], "add these to the words of their chapters");

    let turbot =
        lessons().into_iter().find(|each| each.technique == Technique::TURBOT_FISH).unwrap();
    let names = Vec::from_iter(turbot.terms.iter().map(|term| term.name));
    assert!(
        ["Conjugate pair", "Strong link", "House", "Cell"].iter().all(|name| names.contains(name))
    );
    assert!(!names.contains(&"Cage"));
}

#[test]
fn the_glossary_has_every_term_in_the_same_words() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/glossary.md");
    let glossary = std::fs::read_to_string(path).unwrap();
    for term in TERMS {
        let row = format!("</a>{} | {} |\n", term.name, term.meaning);
        assert!(glossary.contains(&row), "docs/glossary.md needs: {row}");
    }
}

#[test]
fn each_kind_of_answer_gets_its_verdict() {
    use Verdict::{Right, True, Wrong};
    let cases = [
        (Technique::HIDDEN_SINGLE, "", Verdict::None),
        (Technique::HIDDEN_SINGLE, "r2c4=1 r9c7=5", Right),
        // The 4 is a hidden single only once the 5 is in.
        (Technique::HIDDEN_SINGLE, "r8c7=4 r9c7=5", Right),
        (Technique::HIDDEN_SINGLE, "r8c7=4", True),
        (Technique::HIDDEN_SINGLE, "r6c6=4", True),
        (Technique::NAKED_SINGLE, "r6c6=4", Right),
        (Technique::HIDDEN_SINGLE, "r2c4=1 r1c2=3", Wrong),
        (Technique::CLAIMING, "r2c8-6", Right),
        (Technique::CLAIMING, "r2c7-6 r2c8-6 r3c7-6", Right),
        (Technique::CLAIMING, "r2c8-6 r8c1-1", True),
        (Technique::CLAIMING, "r2c9-4", Wrong),
        // The removal leaves r1c4 as the only place for a 5, whether or not the player strikes it out.
        (Technique::XY_WING, "r7c4-5 r1c4=5", Right),
        (Technique::XY_WING, "r1c4=5", Right),
        (Technique::XY_WING, "r7c4-5 r9c9=7", True),
        (Technique::ARROW_BOUNDS, "r1c5=3", Right),
        (Technique::ARROW_BOUNDS, "r1c5-5", Right),
    ];
    for (technique, text, verdict) in cases {
        assert_eq!(answer(technique, text).verdict, verdict, "{technique}: {text}");
    }
}

#[test]
fn a_clue_that_settles_one_cell_also_gives_its_moves_in_the_others() {
    let start = format!("{:.<36}\ncage 3 r1c1 r1c2", "............1").parse().unwrap();
    for text in ["r1c1=2", "r1c2=1", "r1c2-5"] {
        let feedback =
            Feedback::of(Technique::CAGE_COMBINATIONS, &start, &moves(text), &Budget::new());
        assert_eq!(feedback.unwrap().verdict, Verdict::Right, "{text}");
    }
}

#[test]
fn the_feedback_gives_reasons_and_points_at_the_moves_that_decide_it() {
    let right = answer(Technique::XY_WING, "r1c4=5").paragraphs;
    assert!(
        right[1].ends_with("remove 5 from r7c4.") && right[2].ends_with("place 5 in r1c4."),
        "{right:?}"
    );

    let true_only = answer(Technique::CLAIMING, "r2c8-6 r8c1-1");
    assert_eq!(true_only.cells, [Cell::new(8, 1).unwrap()]);
    assert!(true_only.paragraphs[1].starts_with("Naked pair. In box 7"), "{true_only:?}");
    assert_eq!(true_only.paragraphs[2], "You were right to remove 6 from r2c8.");

    let wrong = answer(Technique::HIDDEN_SINGLE, "r2c4=1 r1c2=9");
    assert_eq!(wrong.cells, [Cell::new(1, 2).unwrap()]);
    assert!(
        wrong.paragraphs[0].starts_with("r1c2 cannot be 9, since there is a 9 in r1c7."),
        "{wrong:?}"
    );
}

#[test]
fn old_entries_and_the_candidates_that_a_digit_wipes_out_are_no_moves() {
    let start = example(Technique::XY_WING);
    let made = moves("r1c4=5 r3c1-4");
    let mut entries = start.grid().keeping(|filled| start.givens().digit(filled.cell).is_none());
    let mut grid = start.grid().clone();
    for each in [&mut entries, &mut grid] {
        each.set(made[0].candidate().cell, Some(made[0].candidate().digit));
    }
    let plain = ninefold_core::Marks::plain(&grid);
    let mut shown = start.all_marks();
    for cell in grid.cells() {
        shown.keep(cell, plain[cell]);
    }
    shown[made[1].candidate().cell].remove(made[1].candidate().digit);
    assert_eq!(moves_between(&start, &entries, Some(&shown)), made);
    assert_eq!(moves_between(&start, &entries, None), made[..1]);
}
