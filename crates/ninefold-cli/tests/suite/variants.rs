//! Other sizes and rules on the command line.

use crate::common::{output, run, words};

const SMALL: &str = ".26...5..........5..5.43.....2..15..";

/// A plain puzzle, and then one with each rule.
fn mixed() -> String {
    format!("{SMALL}\n\n{}", output(&words("rules --to rules"), ""))
}

#[test]
fn convert_never_loses_a_rule() {
    let as_json = |text: &str| output(&words("convert --to json"), text);
    for command in ["convert", "convert --to rules", "convert --to iss", "convert --to fpuzzles"] {
        assert_eq!(as_json(&output(&words(command), &mixed())), as_json(&mixed()), "{command}");
    }
    for command in [
        "convert --to line",
        "generate --rules diagonal --to grid",
        "generate --size 6 --to hodoku",
    ] {
        let refused = run(&words(command), &mixed());
        assert!(refused.code == 2 && refused.err.contains("has no room for"), "{command}");
    }
}

#[test]
fn a_mixed_file_is_explained_verified_graded_and_audited() {
    let count = run(&words("solve --to json"), &mixed()).json().len();
    let verdicts = output(&["verify"], &output(&words("explain --to json"), &mixed()));
    assert_eq!(verdicts.matches("verified").count(), count);
    for record in run(&words("rate --to json"), &mixed()).json() {
        assert!(record["format"] == 2 && record["level"].is_string() && record.get("er").is_none());
    }
    let audit = run(&["audit"], &format!("{}\n{SMALL}", mixed()));
    assert!(audit.out.contains("the same puzzle as line 1"), "{}", audit.out);
}

#[test]
fn the_option_gives_rules_only_to_puzzles_that_have_none() {
    let input = "Sudoku X\n1...............\n\nClassic\n1...............\nno-boxes\n";
    let counts = run(&words("count --rules diagonal --to json"), input).json();
    assert_eq!([&counts[0]["count"], &counts[1]["count"]], [12, 144]);
}
