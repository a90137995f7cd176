//! Rules that only a title, a comment or a field names.

use ninefold::Reader;
use serde_json::json;

use crate::common::*;
use crate::reading::{collect, read, rows};

/// For each record, whether it is refused for a rule that words name.
fn refusals(text: &str) -> Vec<bool> {
    let mut refusals = Vec::new();
    for record in Reader::new(text.as_bytes()) {
        if let Err(error) = &record {
            assert!(error.may_be_classic(), "{error} in\n{text}");
        }
        refusals.push(record.is_err());
    }
    refusals
}

/// The same words in each place that they can have.
fn placed(words: &str) -> [String; 9] {
    let grid = rows().join("\n");
    [
        format!("{words}\n{PUZZLE}\n"),
        format!("# {words}\n# by Ann\n\n{grid}\n"),
        format!("{PUZZLE} # {words}\n"),
        format!("{PUZZLE}\n{words}"),
        format!("{grid}\n\n{words}\n"),
        format!("https://sudokuexchange.com/play/?s={} {words}", PUZZLE.replace('.', "0")),
        format!("puzzle\tcomment\n{PUZZLE}\t{words}\n"),
        json!({"puzzle": PUZZLE, "title": words}).to_string(),
        json!({"name": words, "puzzles": [PUZZLE]}).to_string(),
    ]
}

/// Whether the last line, under the grid, is just the name of a rule that needs no cells.
fn states_its_rule(text: &str) -> bool {
    let names = ["Sudoku X", "ANTI-KNIGHT", "antiking", "non-consecutive"];
    text.lines().last().is_some_and(|line| names.contains(&line))
}

#[test]
fn a_named_rule_is_refused_unless_the_user_says_classic() {
    let files = ["comment-after.txt", "field.json", "our-json.json", "title.txt", "word-after.txt"];
    let names = [
        "Sudoku X",
        "X-Sudoku no. 4",
        "ANTI-KNIGHT",
        "antiking",
        "Killer",
        "Thermo #12 (hard)",
        "Daily Killer Su Doku",
        "Sudoku: diagonal",
        "non-consecutive",
        "Little Killer",
        "Odd/Even Sudoku",
        "cells a knight's move apart differ",
    ];
    let fields = [
        json!({"puzzle": PUZZLE, "antiKnight": true}),
        json!({"puzzle": PUZZLE, "is_killer": 1}),
        json!({"puzzle": PUZZLE, "thermo_lines": ["r1c1 r1c2"]}),
        json!({"puzzle": PUZZLE, "dots": [[1, 2]]}),
        json!({"puzzle": PUZZLE, "type": "killer"}),
        json!({"puzzle": PUZZLE, "rules": "Normal rules. No diagonal may repeat a digit."}),
        json!({"format": 1, "puzzle": PUZZLE, "arrows": [[1]]}),
    ];
    let texts = (files.iter().map(|name| testdata(&format!("rules-ignored/{name}"))))
        .chain(names.into_iter().flat_map(placed))
        .chain(fields.iter().map(ToString::to_string));
    for text in texts {
        if states_its_rule(&text) {
            assert!(!puzzle(&text).rules().is_classic(), "{text}");
        } else {
            assert_eq!(refusals(&text), [true], "{text}");
        }
        assert_eq!(collect(Reader::new(text.as_bytes()).classic(true)), [PUZZLE], "{text}");
    }
}

#[test]
fn words_that_only_resemble_a_rule_change_nothing() {
    let titles = [
        "A real killer",
        "Killer week at the office",
        "Arrowhead Times",
        "Broken Arrow",
        "Sudoku X-Wing practice",
        "Sudoku X-Cycles",
        "Sudoku Xmas special",
        "9 x 9 Sudoku",
        "diagonal symmetry",
        "Sudoku, killer level",
        "King's College",
        "Knight Frank quiz",
        "Thermodynamics break",
        "Skyscraper",
        "not a killer sudoku",
        "The Jigsaw Book of puzzles",
    ];
    let fields = [
        json!({"puzzle": PUZZLE, "cages": [], "antiknight": false, "variant": "classic"}),
        json!({"puzzle": PUZZLE, "symmetry": "diagonal", "difficulty": "killer", "dots": 51, "x": 3}),
        json!({"puzzle": PUZZLE, "rules": "Digits cannot repeat in a row, column or box. No extra constraints."}),
    ];
    for text in titles.into_iter().flat_map(placed).chain(fields.iter().map(ToString::to_string)) {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    assert_eq!(read(format!("id,sudoku,diagonal\n1,{PUZZLE},0\n")), [PUZZLE]);
}

#[test]
fn a_heading_covers_its_section() {
    for (lines, expected) in [
        ("P|Sudoku X|P|P|Tuesday|P", vec![false, true, true, false]),
        ("Sudoku X|Grid 1|P|Grid 2|P|Others|Grid 3|P", vec![true, true, false]),
        ("# Windoku|# by Ann|P|# Classic|P", vec![true, false]),
        ("P|P|P|non-consecutive sudoku|", vec![false, false, true]),
    ] {
        assert_eq!(refusals(&lines.replace('|', "\n").replace('P', PUZZLE)), expected, "{lines}");
    }
}
