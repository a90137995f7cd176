//! The calls with which the page plays a game.

use ninefold::Cancel;
use ninefold_protocol::calls::call;
use serde_json::{Value, json};

const SOLUTION: &str = "123456456123231564564231312645645312";

fn line(start: &str) -> String {
    format!("{start:.<36}")
}

fn answer(name: &str, puzzle: &str, options: Value) -> Value {
    let json = call(name, puzzle, &options.to_string(), &Cancel::new());
    serde_json::from_str(&json.unwrap_or_else(|fault| fault.to_json())).unwrap()
}

fn opening_tag(svg: &Value) -> &str {
    svg.as_str().unwrap().split_once('>').unwrap().0
}

#[test]
fn the_overlay_changes_only_with_the_fog() {
    let puzzle = format!("{}\ncage 3 r1c1 r1c2\nfog: clear\nsolution: {SOLUTION}", line(""));
    let survey = |entries| answer("survey", &puzzle, json!({"entries": line(entries)}));
    assert_eq!(survey("")["overlay"], survey("6")["overlay"]);
    assert!(!survey("")["overlay"].as_str().unwrap().contains(">3<"));
    let cleared = survey("1");
    assert!(cleared["overlay"].as_str().unwrap().contains(">3<"));
    assert_eq!(cleared["clues"][0]["combinations"], json!([[1, 2]]));
}

#[test]
fn entries_of_the_wrong_length_or_size_are_refused() {
    let refusal = |entries: &str| {
        answer("check", SOLUTION, json!({"entries": entries}))["message"].to_string()
    };
    assert!(refusal("12").contains("2 places, not 36"));
    assert!(refusal(&line("7")).contains("no digit of a 6x6"));
}

#[test]
fn a_screen_is_measured_as_the_overlay_is() {
    let cases = [
        (".".repeat(256), "viewBox=\"24 24 1248 1248\""),
        (".".repeat(625), "viewBox=\"24 24 2400 2400\""),
        (format!("{}\nsandwich 14 r1", line("")), "viewBox=\"72 72 360 360\""),
    ];
    for (puzzle, frame) in cases {
        let overlay = &answer("survey", &puzzle, json!({}))["overlay"];
        let screen = &answer("screens", &puzzle, json!({}))[0];
        assert!(opening_tag(overlay).contains(frame), "{}", opening_tag(overlay));
        assert_eq!(opening_tag(&screen["board"]), opening_tag(overlay));
        assert_eq!(screen["legend"], Value::Null);
    }
}

#[test]
fn a_screen_shows_the_cell_of_a_move_only_at_the_last_stage() {
    let screen = |stage: u8| {
        let options = json!({"show": "hint", "entries": line(""), "stage": stage});
        answer("screens", &format!(".{}", &SOLUTION[1..]), options)[0].take()
    };
    assert_eq!(screen(1)["cells"].as_array().unwrap().len(), 6);
    assert_eq!(screen(4)["cells"], json!([{"row": 1, "column": 1}]));
    assert!(screen(4)["legend"].as_str().unwrap().contains("placed"));
}

#[test]
fn a_doubtful_puzzle_with_no_solution_is_told_why_it_gets_no_step() {
    let puzzle = format!("{}\nunread: a blue line", line("12345"));
    let advice = answer("advise", &puzzle, json!({"entries": line("")}));
    assert_eq!(advice["status"], "stuck");
    let screens = answer("screens", &puzzle, json!({"show": "hint", "entries": line("")}));
    assert_eq!(screens[0]["paragraphs"], json!([advice["message"]]));
    let refusal = answer("screens", &puzzle, json!({"show": "explanation"}));
    assert_eq!(refusal["message"], advice["message"]);
}

#[test]
fn a_hint_names_a_wrong_entry_in_a_pencil_mark_puzzle_and_verifies() {
    let mut marks = String::new();
    for digit in SOLUTION.chars() {
        marks.extend(('1'..='6').map(|each| if each == digit { each } else { '.' }));
    }
    marks.replace_range(..2, "12");
    let puzzle =
        json!({"format": 2, "size": 6, "rules": [], "puzzle": line(""), "candidates": marks});
    let mut hint = answer("hint", &puzzle.to_string(), json!({"progress": line("2")}));
    let mistake = json!({"row": 1, "column": 1, "digit": 2, "kind": "wrong-entry"});
    assert_eq!(hint["mistakes"], json!([mistake]));
    assert_eq!(answer("parse", &hint.to_string(), json!({}))["puzzle"], line(""));
    assert!(ninefold_check::verify(&hint.to_string()).is_ok());
    hint["first_candidates"] = Value::Null;
    assert!(ninefold_check::verify(&hint.to_string()).is_err());
}
