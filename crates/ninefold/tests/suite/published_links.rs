//! The links that ninefold writes: what SudokuPad is given to show, and what is read back.

use ninefold::{Format, Puzzle, ReadErrorKind, Reader, RuleKind};
use serde_json::{Value, json};

use crate::common::{PUZZLE, puzzle};

/// The keys that SudokuPad's importer draws, as seen by running it.
const DRAWN_KEYS: &str = "diagonal+ diagonal- extraregion killercage thermometer arrow difference ratio xv odd \
    even minimum maximum quadruple clone palindrome betweenline littlekillersum sandwichsum";
const COSMETIC_KEYS: &str = "line circle rectangle text cage";

/// It has several solutions, and words that no interpreter could account for.
const DRAWN: &str = "title: Knight's tale\nauthor: A. Setter\n\
    description: Mind the red worm: its head is its lowest part.\nrules: complete\n\
    solution: 1234341221434321\nfog: clear r1c1\nfog: r1c1 clears r2c1 r2c2\n\
    drawing: line 0.5,0.5 2.5,0.5 color=#ff0000 width=0.25\n\
    drawing: text 3,-0.25 size=0.5 color=#0000ff \"hi\"\n\
    drawing: cage r4c1 r4c2 color=#000000 \"7\"\n\
    size 4\nthermo r1c1-r1c3\ncage 7 r4c1 r4c2";

fn fields_of(puzzle: &Puzzle) -> Value {
    let link = puzzle.to_text(Format::FPuzzles);
    let payload = link.strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let units = lz_str::decompress_from_base64(payload).unwrap();
    serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap()
}

fn link_of(fields: &Value) -> String {
    format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(&*fields.to_string()))
}

fn has_any(fields: &Value, keys: &str) -> bool {
    keys.split_whitespace().any(|key| fields.get(key).is_some())
}

fn assert_reads_back(original: &Puzzle) {
    let link = original.to_text(Format::FPuzzles);
    let record = Reader::new(link.as_bytes()).only().unwrap();
    assert_eq!((record.warning(), record.title()), (None, original.title()), "{original}");
    for back in [record.puzzle(), &link.parse().unwrap()] {
        assert_eq!(back, original);
        assert_eq!(back.presentation(), original.presentation());
    }
}

#[test]
fn each_kind_is_shown_and_reads_back() {
    for kind in RuleKind::all() {
        let example = kind.example();
        assert_reads_back(&example);
        let fields = fields_of(&example);
        let has_sketch = !example.rules().drawings(&|_| true).is_empty();
        let is_shown = has_any(&fields, DRAWN_KEYS) || has_any(&fields, COSMETIC_KEYS);
        assert_eq!(is_shown, has_sketch, "{kind}");
        assert_eq!(fields["ruleset"], example.rules().sentences().join("\n"));
        // SudokuPad opens no link that has a negative place.
        assert!(!fields.to_string().contains("R-") && !fields.to_string().contains("C-"), "{kind}");
    }
}

#[test]
fn a_classic_link_has_words_only_with_a_title() {
    let keys = Vec::from_iter(fields_of(&puzzle(PUZZLE)).as_object().unwrap().keys().cloned());
    assert_eq!(keys, ["size", "grid"]);
    let titled = puzzle(PUZZLE).with_title("Monday");
    assert!(fields_of(&titled)["ruleset"].as_str().unwrap().starts_with("Fill the grid"));
    assert_reads_back(&titled);
}

#[test]
fn a_key_that_is_not_drawn_gets_its_picture() {
    let fields = fields_of(&puzzle("size 4\nskyscraper 3 r2"));
    assert_eq!(fields["title"], "4x4 skyscrapers Sudoku");
    assert_eq!(fields["skyscraper"], json!([{"cell": "R2C0", "value": "3"}]));
    assert_eq!(fields["text"][0]["value"], "3");
    for entry in [&fields["text"][0], &fields["rectangle"][0]] {
        assert_eq!(entry["cells"], json!(["R2C0.05"]));
        assert_eq!(entry["isNewConstraint"], true);
    }
    assert!(!has_any(&fields_of(&puzzle("size 4\nthermo r1c1-r1c3")), COSMETIC_KEYS));
}

#[test]
fn clues_at_one_place_stand_apart() {
    let crowded = puzzle("size 4\nskyscraper 3 r2\nsandwich 5 r2");
    let fields = fields_of(&crowded);
    assert_eq!(fields["ninefold"]["rules"].as_array().unwrap().len(), 1);
    assert_eq!(fields["text"][0]["cells"], json!(["R2C0.3"]));
    assert_eq!(fields["text"][1]["cells"], json!(["R2C0"]));
    assert_reads_back(&crowded);
}

#[test]
fn a_setters_picture_is_kept_and_no_clue_is_drawn_twice() {
    let drawn = puzzle(DRAWN);
    assert_reads_back(&drawn);
    let fields = fields_of(&drawn);
    let worm = json!({
        "lines": [["R1C1", "R1C3"]], "outlineC": "#FF0000", "width": 0.5, "isNewConstraint": true,
    });
    assert_eq!(fields["line"], json!([worm]));
    assert_eq!(fields["text"][0]["cells"], json!(["R0.25C3.5"]));
    assert_eq!(fields["killercage"], json!([{"cells": ["R4C1", "R4C2"], "value": "7"}]));
    assert!(!has_any(&fields, "thermometer cage"));
    assert_eq!(fields["author"], "A. Setter");
    assert_eq!(fields["solution"][4], 3);
    assert_eq!(fields["foglight"], json!(["R1C1"]));
    assert_eq!(fields["triggereffect"][0]["effect"]["cells"], "r2c1r2c2");
}

#[test]
fn a_link_from_an_editor_keeps_its_keys() {
    let line = json!([{"lines": [["R3C1", "R3C2"]], "outlineC": "#F067F0", "width": 0.4, "isNewConstraint": true}]);
    let theirs = json!({
        "size": 4, "grid": vec![vec![json!({}); 4]; 4], "line": line,
        "thermometer": [{"lines": [["R1C1", "R1C2"]]}], "renban": [{"lines": [["R3C1", "R3C2"]]}],
    });
    let ours = fields_of(&puzzle(&link_of(&theirs)));
    for key in ["thermometer", "renban", "line"] {
        assert_eq!(ours[key], theirs[key]);
    }
}

#[test]
fn a_line_has_the_colour_that_the_description_names() {
    let lines = puzzle("size 4\nwhispers 2 r1c1-r1c3\nrenban r3c1-r3c3");
    let words = "Neighbours on the red line differ by 2 or more. The purple line is a renban.";
    let fields = fields_of(&lines.with_description(words));
    let colors = [0, 1].map(|index| fields["line"][index]["outlineC"].clone());
    assert_eq!(colors, ["#E6A8F0", "#FF8585"]);
}

#[test]
fn an_edit_breaks_the_seal() {
    let sealed = fields_of(&puzzle(DRAWN));
    let refusal = |pointer: &str, value: Value| {
        let mut fields = sealed.clone();
        *fields.pointer_mut(pointer).unwrap() = value;
        Reader::new(link_of(&fields).as_bytes()).only().err().map(|error| error.kind())
    };
    let doubtful = Some(ReadErrorKind::Doubtful);
    assert_eq!(refusal("/author", json!("Another")), None);
    assert_eq!(refusal("/ruleset", json!("One digit in each box is a liar.")), doubtful);
    assert_eq!(refusal("/line/0/lines/0/1", json!("R1C4")), doubtful);
    assert_eq!(refusal("/grid/2/2", json!({"c": "#FF0000"})), doubtful);
    assert!(refusal("/ninefold/rules/0", json!("wormhole r1c1")).is_some());
}

#[test]
fn a_doubtful_puzzle_stays_doubtful() {
    let kept = |text: &str| {
        Reader::new(text.as_bytes()).keep_doubtful(true).only().unwrap().puzzle().clone()
    };
    let doubtful = kept(&format!("unread: a red worm\n{PUZZLE}"));
    let link = doubtful.to_text(Format::FPuzzles);
    assert_eq!(fields_of(&doubtful)["ninefold"]["unread"], json!(["a red worm"]));
    assert_eq!(kept(&link).unread(), ["a red worm"]);
    assert_eq!(Reader::new(link.as_bytes()).only().unwrap_err().kind(), ReadErrorKind::Doubtful);
    assert!(link.parse::<Puzzle>().is_err());
}
