//! Hints and explanations under fog.

use ninefold::{
    Cell, Document, Explainer, Format, Puzzle, RuleKind, SolveError, Solver, Stage, Step,
    Technique, TextStyle,
};
use ninefold_check::verify;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::common::{puzzle, using};

const SOLUTION: &str = "123456456123231564564231312645645312";

/// A 6x6 grid that starts with these cells.
fn grid(start: &str) -> String {
    format!("{start:.<36}")
}

fn fogged(givens: &str, rules: &str, fog: &str) -> Puzzle {
    puzzle(&format!("{}\nfog: {fog}\nsolution: {SOLUTION}\n{rules}", grid(givens)))
}

fn played(set: &Puzzle, so_far: &str) -> Puzzle {
    set.with_progress(&puzzle(&grid(so_far))).unwrap()
}

/// Each move of some steps, as in `r1c1=2` or `r1c1<>2`, in order of their cells.
fn moves(steps: &[Step]) -> String {
    let mut moves = Vec::new();
    for step in steps {
        moves.extend(step.placements().map(|each| format!("{}={}", each.cell(), each.digit())));
        moves.extend(step.eliminations().map(|each| format!("{}<>{}", each.cell(), each.digit())));
    }
    moves.sort();
    moves.dedup();
    moves.join(" ")
}

/// All that follows at a glance from the singles and from one clue. The steps must verify.
fn glance(position: &Puzzle) -> String {
    let techniques = Technique::all().take_while(|technique| technique.id() != "pointing");
    let hint = Explainer::new().using(techniques.collect()).hint_all(position);
    assert_ne!(hint.problem(), Some(SolveError::NoSolution));
    verify(&hint.to_json()).unwrap();
    moves(hint.steps())
}

#[test]
fn a_given_counts_only_once_it_is_clear() {
    assert_eq!(glance(&fogged("12345", "", "clear r1c1 r1c2 r1c3 r1c4")), "");
    assert_eq!(glance(&fogged("12345", "", "clear r1c1 r1c2 r1c3 r1c4 r1c5")), "r1c6=6");
}

#[test]
fn only_a_right_entry_clears_the_cells_round_it() {
    let set = fogged("", "cage 2 r1c2", "clear");
    assert_eq!(glance(&set), "");
    assert_eq!(glance(&played(&set, "......4")), "r1c2=2");
    assert_eq!(glance(&played(&set, "......5")), "");
    assert_eq!(glance(&played(&set, ".........1")), "");
    assert_eq!(glance(&fogged("......4", "cage 2 r1c2", "clear r2c1")), "");
}

#[test]
fn any_entry_clears_where_no_solution_is_stored() {
    let set = puzzle(&format!("{}\ncage 2 r1c2\nfog: clear", grid("")));
    assert_eq!(glance(&played(&set, "......5")), "r1c2=2");
}

#[test]
fn triggers_take_the_place_of_the_cells_round_an_entry() {
    let set = fogged("", "cage 2 r1c2", "r2c1 r2c6 clears r1c2");
    assert_eq!(glance(&played(&set, "......4")), "");
    assert_eq!(glance(&played(&set, "......4....3")), "r1c2=2");
}

#[test]
fn only_the_sound_part_of_a_clue_counts_until_it_is_all_clear() {
    let cases = [
        ("cage 6 r1c1 r1c2 r1c3", "r1c1", ""),
        ("cage 3 r1c1 r1c2", "r1c2", ""),
        ("cage 6 r1c1 r1c2", "r1c1", ""),
        (
            "cage 3 r1c1 r1c2",
            "r1c1",
            "r1c1<>3 r1c1<>4 r1c1<>5 r1c1<>6 r1c2<>3 r1c2<>4 r1c2<>5 r1c2<>6",
        ),
        ("thermo r1c1 r1c2 r1c3 r1c4", "r1c1", "r1c1<>6 r1c2<>1"),
        ("thermo r1c1 r1c2 r1c3 r1c4", "r1c4", "r1c3<>6 r1c4<>1"),
        ("thermo r1c1 r1c2 r1c3 r1c4", "r1c2 r1c3", ""),
        ("whispers 4 r1c1 r2c2 r2c3", "r1c1", "r1c1<>3 r1c1<>4 r2c2<>3 r2c2<>4"),
        ("whispers 4 r1c1 r3c3 r3c4", "r1c1", ""),
        ("arrow r1c3 r1c2 r1c1", "r1c3 r1c2", ""),
        ("v r1c2 r1c3", "r1c1", ""),
        ("v r1c2 r1c3", "r1c2", "r1c2<>5 r1c2<>6 r1c3<>5 r1c3<>6"),
        ("white-dot 5 r1c2 r1c3", "r1c2", ""),
    ];
    for (rule, clear, expected) in cases {
        let set = puzzle(&format!("{}\n{rule}\nfog: clear {clear}", grid("")));
        assert_eq!(glance(&set), expected, "{rule} with {clear} clear");
    }
}

#[test]
fn a_clue_outside_the_grid_is_never_hidden() {
    assert_eq!(glance(&fogged("", "little-killer 11 r1c5 r2c6", "clear")).split(' ').count(), 8);
}

#[test]
fn digits_differ_only_within_the_clear_part_of_a_cage_or_a_renban() {
    let givens = "........6";
    for rule in ["cage r2c3 r2c4 r3c4 r4c4", "renban r2c3 r2c4 r3c4 r4c4"] {
        let set = puzzle(&format!("{}\n{rule}\nfog: clear r2c3 r2c4", grid(givens)));
        let end = using("singles").explain(&set).unwrap();
        let candidates = |row, column| {
            let cell = Cell::new(row, column).unwrap();
            end.end().candidates().filter(|candidate| candidate.cell() == cell).count()
        };
        assert_eq!([candidates(3, 4), candidates(4, 4)], [5, 6], "{rule}");
        assert_eq!(glance(&set), "", "{rule}");
        verify(&end.to_json()).unwrap();
    }
}

#[test]
fn a_negative_rule_holds_only_at_the_edges_in_view() {
    let digit = |index: usize| SOLUTION.as_bytes()[index] - b'0';
    let name = |index: usize| format!("r{}c{}", index / 6 + 1, index % 6 + 1);
    let across = (0..36).filter(|index| index % 6 < 5).map(|index| [index, index + 1]);
    let down = (0..30).map(|index| [index, index + 6]);
    let mut rules = "all-xv".to_owned();
    for [first, second] in across.chain(down) {
        match digit(first) + digit(second) {
            5 => rules += &format!("\nv {} {}", name(first), name(second)),
            10 => rules += &format!("\nx {} {}", name(first), name(second)),
            _ => {}
        }
    }
    // Half of the V under the 1 shows. The other edges are hidden, and so say nothing either way.
    let moves = glance(&fogged("1", &rules, "clear r1c1"));
    assert_eq!(moves, "r1c2<>4 r2c1=4");
}

#[test]
fn a_hint_goes_on_past_a_hidden_given_which_the_player_may_leave_out() {
    let set = fogged("12345645612", "", "clear r1c1 r1c2 r1c3 r1c4 r1c5 r2c1 r2c2 r2c3 r2c4 r2c5");
    let position = played(&set, "12345.45612");
    for hint in [using("singles").hint(&position), using("singles").hint_next_digit(&position)] {
        assert_eq!(moves(hint.steps()), "r1c6=6 r2c6=3");
        verify(&hint.to_json()).unwrap();
    }
    let refusal = set.with_progress(&puzzle(&grid("12345345612"))).unwrap_err();
    assert_eq!(refusal.to_string(), "the 3 in r1c6 is wrong");
}

#[test]
fn with_nothing_in_view_there_is_no_step_and_the_fog_is_named() {
    let set = fogged(&SOLUTION[..30], "", "clear r1c1");
    let hint = Explainer::new().hint(&set);
    let record: Value = serde_json::from_str(&hint.to_json()).unwrap();
    assert_eq!(record["status"], "stuck");
    assert!(record["message"].as_str().unwrap().contains("fog"));
    assert!(
        Document::hint(&hint, Stage::Move).to_text(&TextStyle::new()).contains("clear of the fog")
    );
    assert!(Solver::new().solve(&set).is_ok());
}

#[test]
fn no_uniqueness_technique_is_used_while_there_is_fog() {
    let example = "unique-rectangle".parse::<Technique>().unwrap().example();
    let clear =
        Vec::from_iter((0..81).map(|index| format!("r{}c{}", index / 9 + 1, index % 9 + 1)));
    let givens = example.givens();
    let steps = |clear: &[String]| {
        // The trigger keeps the entries from clearing any more.
        let fog = format!("fog: clear {}\nfog: r1c1 clears r1c1", clear.join(" "));
        let set = puzzle(&format!("{givens}\n{fog}"));
        using("unique-rectangle").hint(&set.with_progress(&example).unwrap()).steps().len()
    };
    let last_empty = givens.to_string().rfind('.').unwrap();
    assert_eq!(steps(&clear), 1);
    assert_eq!(steps(&[&clear[..last_empty], &clear[last_empty + 1..]].concat()), 0);
}

#[test]
fn the_steps_of_every_rule_verify_under_random_fog() {
    let mut random = Pcg64::seed_from_u64(32);
    let explainer = Explainer::new().without("forcing".parse().unwrap());
    let mut solved = 0;
    for kind in RuleKind::all() {
        let example = kind.example();
        let size = example.rules().size() as u8;
        let mut text = format!("{}\nfog: clear", example.to_text(Format::Rules).trim_end());
        for row in 1..=size {
            for column in (1..=size).filter(|_| random.random_bool(0.75)) {
                text += &format!(" r{row}c{column}");
            }
        }
        let set = puzzle(&text);
        let explanation = explainer.explain(&set).unwrap();
        solved += usize::from(explanation.is_solved());
        let hint = explainer.hint_next_digit(&set);
        for record in [explanation.to_json(), explanation.essential().to_json(), hint.to_json()] {
            verify(&record).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        }
    }
    assert!(solved >= 10, "only {solved} were solved");
}

#[test]
fn the_checker_rejects_a_step_that_sees_more_than_is_known() {
    let set = fogged("12345", "", "clear r1c1 r1c2 r1c3 r1c4 r1c5");
    let record: Value = serde_json::from_str(&using("singles").hint(&set).to_json()).unwrap();
    let reason_with = |field: &str, text: String| {
        let mut damaged = record.clone();
        damaged["steps"][0]["seen"][field] = json!(text);
        verify(&damaged.to_string()).unwrap_err().reason().to_owned()
    };
    assert!(reason_with("grid", grid("12345.4")).contains("which is not placed"));
    let candidates = record["steps"][0]["seen"]["candidates"].as_str().unwrap();
    assert!(reason_with("candidates", format!("{}.", &candidates[..215])).contains("overlooks"));
}
