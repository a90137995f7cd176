//! Other sizes and rules on the command line.

use ninefold::{Format, RuleKind};

use crate::common::*;

const SMALL: &str = ".26...5..........5..5.43.....2..15..";

/// A plain puzzle, and then one with each rule that only makes cells differ.
fn mixed() -> String {
    let mut puzzles = vec![SMALL.to_owned()];
    for example in RuleKind::all().map(RuleKind::example) {
        if !example.rules().has_clues() {
            puzzles.push(example.to_text(Format::Rules));
        }
    }
    assert!(puzzles.len() > 1);
    puzzles.join("\n\n") + "\n"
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
    let count = records(&words("solve --to json"), &mixed()).len();
    let verdicts = output(&["verify"], &output(&words("explain --to json"), &mixed()));
    assert_eq!(verdicts.matches("verified").count(), count);
    let ratings = records(&words("rate --to json"), &mixed());
    assert_eq!(ratings.len(), count);
    for record in ratings {
        assert!(record["format"] == 2 && record["level"].is_string() && record.get("er").is_none());
    }
    let audit = run(&["audit"], &format!("{}\n{SMALL}", mixed()));
    assert!(audit.out.contains("the same puzzle as line 1"), "{}", audit.out);
}

#[test]
fn the_option_adds_its_rules_to_every_puzzle() {
    let input = "Sudoku X\n1...............\n\nClassic\n1...............\nodd r1c2\n";
    let counts = records(&words("count --rules diagonal --to json"), input);
    assert_eq!([&counts[0]["count"], &counts[1]["count"]], [12, 4]);
}

#[test]
fn every_example_is_solved_audited_and_drawn() {
    let examples = output(&words("rules --to rules"), "");
    let count = RuleKind::all().count();
    assert_eq!(output(&words("solve --to line"), &examples).lines().count(), count);
    assert_eq!(output(&words("audit --to csv -q"), &examples).matches(",ok,").count(), count);
    assert_eq!(output(&words("convert --to html"), &examples).matches("<svg").count(), count);
}

#[test]
fn a_killer_is_explained_verified_and_graded() {
    let killer = output(&words("generate --seed 1 --rules killer --level medium"), "");
    let explanation = output(&words("explain --essential --to json"), &killer);
    assert!(output(&["verify"], &explanation).contains("verified"));
    assert_eq!(records(&words("rate --to json"), &killer)[0]["level"], "medium");
}

#[test]
fn a_family_of_marks_is_generated_by_its_name() {
    let puzzle = output(&words("generate --seed 1 --size 6 --rules kropki,XV"), "");
    assert!(
        ["white-dot", "black-dot", "x", "v"].iter().all(|id| puzzle.contains(&format!("\n{id} ")))
    );
}

#[test]
fn a_verdict_names_the_conflict_or_what_was_not_read() {
    let broken = "size 4\ncage 3 r1c1 r1c2\ncage 7 r4c1 r4c2\nthermo r1c4 r1c3 r2c3\n";
    let conflict = "these cannot all hold: cage 3 r1c1 r1c2; thermo r1c4 r1c3 r2c3";
    for command in ["solve", "count", "audit", "hint"] {
        let ran = run(&[command], broken);
        assert!((ran.out + &ran.err).contains(conflict), "{command}");
    }
    assert_eq!(
        run(&words("solve --to json"), broken).json()[0]["conflict"]["rules"][1],
        "thermo r1c4 r1c3 r2c3"
    );

    let row = "[{},{},{},{}]";
    let drawn =
        format!(r#"{{"size":4,"grid":[{row},{row},{row},{row}],"circle":[{{"cells":["R1C1"]}}]}}"#);
    let ran = run(&["solve"], &drawn);
    assert!(ran.code == 2 && ran.err.contains("the white circle at r1c1"), "{}", ran.err);
}

#[test]
fn a_search_with_clues_ends_at_the_time_limit() {
    let ran =
        run(&words("count --limit 1000000000000 --time-limit 0.05"), "size 9\nthermo r1c1 r1c2\n");
    assert!(ran.code == 1 && ran.out.contains("undecided"));
}
