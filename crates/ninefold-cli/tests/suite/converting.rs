//! `convert`, and the columns that every command carries along.

use serde_json::json;

use crate::common::*;

#[test]
fn every_format_converts_to_every_other() {
    // Neither puzzle has a cell with one candidate, which the marks formats would take for a given.
    let puzzles = format!("{TWO_WAYS}\n{:.<81}\n", "1");
    let formats =
        ["line", "grid", "spaced", "boxed", "cells", "marks", "sukaku", "hodoku", "csv", "json"];
    let written = formats.map(|format| output(&["convert", "--to", format], &puzzles));
    for (from, text) in formats.iter().zip(&written) {
        for (to, expected) in formats.iter().zip(&written) {
            assert_eq!(
                &output(&["convert", "--from", from, "--to", to], text),
                expected,
                "{from} to {to}"
            );
        }
    }
}

#[test]
fn losing_marks_or_entries_gives_one_warning_each() {
    let position = format!(":0000:x:{}:214:::\n", PUZZLE.replacen('.', "+4", 1));
    let run = run(&["convert", "--to", "line"], &position.repeat(3));
    assert_eq!(
        (run.code, run.out, run.err.lines().count()),
        (0, format!("{PUZZLE}\n").repeat(3), 2)
    );
    assert!(
        run.err.contains("cannot keep pencil marks") && run.err.contains("cannot keep entries")
    );
}

#[test]
fn other_columns_are_carried_and_stay_text() {
    let table = format!("Solution;Quiz;=Note;Score\nold;{PUZZLE};=1+1;-3\n;bad;;\n");
    let csv = run(&["solve"], &table);
    let expected = format!(
        "puzzle,solution,status,input_Solution,'=Note,Score\n{PUZZLE},{SOLUTION},solved,old,'=1+1,-3\n-,,unreadable,,,\n"
    );
    assert_eq!((csv.code, csv.out), (2, expected));
    assert_eq!(
        run(&["solve", "--to", "json"], &table).json()[0]["columns"],
        json!({"Solution": "old", "=Note": "=1+1", "Score": "-3"})
    );
}

#[test]
fn a_title_stays_text_in_pictures() {
    for format in ["svg", "html"] {
        let picture =
            output(&["convert", "--to", format], &format!("Week <b>1</b> & more\n{PUZZLE}"));
        assert!(
            picture.contains("Week &lt;b&gt;1&lt;/b&gt; &amp; more") && !picture.contains("<b>")
        );
    }
}
