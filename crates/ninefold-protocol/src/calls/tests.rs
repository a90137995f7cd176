//! What the page relies on when a puzzle is set, shared or refused.

use ninefold::{Cancel, RuleKind};
use serde_json::{Value, json};

use super::{call, reader, records_json};

const SMALL: &str = "1..4.4....2.2..3";

/// The result of a call, or its fault.
fn answer(name: &str, text: &str, options: &Value) -> Value {
    let json = call(name, text, &options.to_string(), &Cancel::new());
    serde_json::from_str(&json.unwrap_or_else(|fault| fault.to_json())).unwrap()
}

fn first_record(file: &[u8], options: &Value) -> Value {
    let records = records_json(reader(file, &options.to_string()).unwrap());
    serde_json::from_str::<Value>(&records).unwrap()[0].take()
}

fn record(givens: &str, rules: &Value) -> String {
    json!({"format": 2, "size": 4, "puzzle": givens, "rules": rules}).to_string()
}

#[test]
fn an_edit_gives_the_lines_that_parse_and_survey_give() {
    let blank = ".".repeat(16);
    let negative = json!({"add": {"rule": "all-white-dots", "values": [], "groups": []}});
    let first = answer("edit", &record(&blank, &json!([])), &negative);
    assert_eq!(first["added"], "all-white-dots");
    let puzzle = record(&blank, &first["rules"]);
    assert_eq!(answer("parse", &puzzle, &json!({}))["rules"], first["rules"]);
    let clues = &answer("survey", &puzzle, &json!({"entries": blank}))["clues"];
    assert_eq!(clues[0]["line"], "all-white-dots");

    let cage = "cage 3 r1c1 r1c2";
    let cells = json!([[{"row": 1, "column": 2}, {"row": 1, "column": 1}]]);
    let change = json!({"add": {"rule": "cage", "values": [4], "groups": cells}});
    let second = answer("edit", &record(&blank, &json!([cage])), &change);
    assert_eq!(second["rules"], json!(["cage 4 r1c1 r1c2"]));
    assert_eq!(second["replaced"], json!(["Killer cage of 3"]));
}

#[test]
fn a_review_has_the_verdict_the_true_candidates_and_what_is_spare() {
    let review =
        |givens, rules, part| answer("review", &record(givens, &rules), &json!({"part": part}));
    let proper = review("1234341221434...", json!([]), "verdict");
    assert_eq!(proper["solution"], "1234341221434321");
    let open = review("..3434....4343..", json!([]), "candidates");
    assert_eq!(open["status"], "several");
    assert_eq!(open["candidates"].as_str().unwrap()[..12], *"12..12....3.");

    let spare = review("..3434..2.4343..", json!(["odd r2c3", "odd r1c3"]), "spare");
    assert_eq!(spare["spare_clues"], json!(["odd r1c3"]));
    assert!(!spare["spare_cells"].as_array().unwrap().contains(&json!({"row": 3, "column": 1})));
    assert!(spare["spare_cells"].as_array().unwrap().contains(&json!({"row": 1, "column": 4})));

    let none = review(SMALL, json!(["even r1c1", "odd r4c4"]), "verdict");
    assert_eq!(none["conflict_clues"], json!(["even r1c1"]));
    assert_eq!(none["conflict_cells"], json!([{"row": 1, "column": 1}]));
}

#[test]
fn the_variants_on_offer_are_the_generators() {
    let rules = answer("rules", "", &json!({}));
    let offers = rules.as_array().unwrap().iter().map(|kind| &kind["editor"]["offer"]);
    let offered = Vec::from_iter(offers.filter_map(|offer| offer["rule"].as_str())).join(" ");
    let expected = "jigsaw diagonal windoku disjoint anti-knight anti-king cage thermo arrow kropki xv \
        renban whispers little-killer sandwich";
    assert_eq!(offered, expected);
}

#[test]
fn a_setters_own_words_change_no_rule_of_a_shared_puzzle() {
    let words = [
        [
            "Killer anti-knight thermo",
            "Kropki Queen",
            "No boxes.\nDigits on a \"purple\" line <b>glow</b>.",
        ],
        [
            "cage 3 r1c1 r1c2",
            "solution: 1234",
            "Normal rules do not apply. Cells a king's move apart differ.",
        ],
        ["雪の数独 🙂", "A & B", "Fog of war: size 9\ndiagonal\n\n#fog"],
    ];
    let classic =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let classics = words.map(|_| classic.parse().unwrap());
    let puzzles = RuleKind::all().map(RuleKind::example).chain(classics);
    for (puzzle, [title, author, description]) in puzzles.zip(words.iter().cycle()) {
        let set = answer("parse", &puzzle.to_string(), &json!({}));
        let rules = Vec::from_iter(puzzle.rules().iter().map(ToString::to_string));
        let record = json!({
            "format": 2, "size": puzzle.rules().size(), "puzzle": set["puzzle"], "rules": rules,
            "status": "converted", "rules_complete": true,
            "title": title, "author": author, "description": description,
        });
        let link = answer(
            "convert",
            &record.to_string(),
            &json!({"to": "fpuzzles", "withSolution": true}),
        );
        let link = link.as_str().unwrap_or_else(|| panic!("{record}: {link}"));
        let shared = answer("parse", link, &json!({}));
        for field in ["title", "author", "description"] {
            assert_eq!(shared[field], record[field], "{shared}");
        }
        assert_eq!([&shared["puzzle"], &shared["rules"]], [&set["puzzle"], &set["rules"]]);
        assert!(shared["unread"].is_null(), "{shared}");
        assert_eq!(shared["solution"], answer("review", link, &json!({}))["solution"]);
    }
}

#[test]
fn a_problem_names_no_command_and_no_option() {
    let parsed = |text: &str| answer("parse", text, &json!({}));
    let table = format!("a,b,c\n{SMALL},{SMALL},{SMALL}");
    let two_columns = first_record(table.as_bytes(), &json!({}));
    assert_eq!(two_columns["columns"], json!(["a", "b", "c"]));
    let disjoint = json!({"seed": 1, "size": 7, "rules": ["disjoint"]});
    for (fault, problem) in [
        (two_columns, "the columns \"a\" and \"b\" both hold puzzles"),
        (parsed(&record(SMALL, &json!(["glow r1c1"]))), "unknown rule \"glow\""),
        (first_record(b"\x1f\x8b\x08\0\0\0", &json!({})), "this is gzip data; unpack it first"),
        (
            parsed(answer("text", SMALL, &json!({})).as_str().unwrap()),
            "this board was drawn for people, and cannot be read back",
        ),
        (
            answer("generate", "", &disjoint),
            "the disjoint groups rule needs boxes, and a 7x7 grid can have none",
        ),
        (
            answer("convert", SMALL, &json!({"to": "hodoku"})),
            "that format has no room for this puzzle's size or rules",
        ),
    ] {
        assert_eq!(fault["problem"], problem);
    }
}
