//! What the commands make of sure, doubtful and damaged links, and `scan`'s readings of them.

use ninefold::{ReadErrorKind, ScanStatus, Scanner};
use serde_json::{Value, json};

use crate::common::{PUZZLE, SOLUTION, TWO_WAYS, output, records, root, run};

const NORMAL_RULES: &str = "Normal sudoku rules apply.";
const UNKNOWN_RULE: &str = "Every frog hops onto a prime digit.";

/// A SudokuPad link to a 9x9 with these givens and this metadata.
fn link(givens: &str, metadata: Value) -> String {
    let cell = |symbol: &u8| match symbol {
        b'.' => json!({}),
        digit => json!({"value": digit - b'0'}),
    };
    let rows = givens.as_bytes().chunks(9).map(|row| Vec::from_iter(row.iter().map(cell)));
    let mut boxes = vec![Vec::new(); 9];
    for index in 0..81 {
        boxes[index / 27 * 3 + index % 9 / 3].push([index / 9, index % 9]);
    }
    let sheet = json!({"cells": Vec::from_iter(rows), "regions": boxes, "metadata": metadata});
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(sheet.to_string().as_str()))
}

fn sure_link() -> String {
    link(
        PUZZLE,
        json!({"title": "Pond", "author": "Ada", "rules": NORMAL_RULES, "solution": SOLUTION}),
    )
}

fn doubtful_link() -> String {
    link(PUZZLE, json!({"title": "Frogs", "rules": format!("{NORMAL_RULES} {UNKNOWN_RULE}")}))
}

fn quotes_unknown_rule(record: &Value) -> bool {
    let unread = record["unread"].as_array().unwrap();
    unread.iter().any(|phrase| phrase.as_str().unwrap().contains("frog hops"))
}

#[test]
fn a_doubtful_link_gets_no_verdict() {
    let link = doubtful_link();
    let commands =
        ["solve", "count", "deduce", "rate", "audit", "candidates", "minimize", "disguise"];
    for command in commands {
        let refused = run(&[command, "--to", "json", &link], "");
        let record = &refused.json()[0];
        assert_eq!((refused.code, &record["status"]), (2, &json!("unreadable")), "{command}");
        assert!(quotes_unknown_rule(record), "{record}");
        for words in ["frog hops", "`ninefold scan LINK`", "--as-read"] {
            assert!(refused.err.contains(words), "{command}: {}", refused.err);
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    assert_eq!(run(&["book", &link, "-o", book.to_str().unwrap()], "").code, 2);
    assert!(!book.exists());
}

#[test]
fn as_read_answers_with_a_warning() {
    let answered = run(&["solve", "--as-read", "--to", "line", &doubtful_link()], "");
    assert_eq!((answered.code, answered.out.trim()), (0, SOLUTION));
    assert!(answered.err.contains("frog hops"), "{}", answered.err);
}

#[test]
fn a_message_is_short_and_drives_no_terminal() {
    let long = format!("Toads \u{1b}[2J in a cell {}.", "croak ".repeat(200));
    let others = (1..=9).map(|count| format!("Exactly {count} frogs sit in a row."));
    let rules = format!("{long} {}", Vec::from_iter(others).join(" "));
    let link = link(PUZZLE, json!({"title": "\u{1b}[2J", "rules": rules}));
    let refused = run(&["solve", &link], "");
    assert!(refused.err.contains("Toads") && refused.err.contains(" more)"), "{}", refused.err);
    assert!(refused.err.len() < 800, "{}", refused.err);
    let scanned = run(&["scan", &link], "");
    assert!(![refused.err, scanned.out, scanned.err].concat().contains('\u{1b}'));
}

#[test]
fn scan_writes_a_reading_that_can_be_corrected() {
    let rules = format!("{NORMAL_RULES} {UNKNOWN_RULE}");
    let scanned = run(&["scan", &link(TWO_WAYS, json!({"rules": rules}))], "");
    assert_eq!(scanned.code, 1);
    assert!(scanned.out.lines().any(|line| line.starts_with('#') && line.contains("frog hops")));
    let uncorrected = run(&["solve"], &scanned.out);
    assert!(
        uncorrected.err.contains("not fully understood") && uncorrected.err.contains("frog hops")
    );
    assert_eq!(records(&["count", "--as-read", "--to", "json"], &scanned.out)[0]["count"], 2);
    let on_one_line = run(&["scan", "--to", "line", &doubtful_link()], "");
    assert!(
        !on_one_line.out.contains(PUZZLE) && on_one_line.err.contains("would then pass for sure")
    );
    let corrected = format!("{}\neven r2c7\n", scanned.out.trim_end());
    let corrected = corrected.replace("rules: incomplete", "rules: complete");
    let counted = records(&["count", "--to", "json"], &corrected);
    assert_eq!(counted[0]["rules"][0]["rule"], "even");
}

#[test]
fn scan_takes_many_links_beside_a_picture() {
    let sure = sure_link();
    let links = format!("{sure}\n{}\n{}\n", doubtful_link(), &sure[..sure.len() / 2]);
    let photo = root().join("examples/photo.jpg");
    let scanned = run(&["scan", "--to", "json", "-", photo.to_str().unwrap()], &links);
    let [sure, doubtful, damaged, photo] = &scanned.json()[..] else { panic!("{}", scanned.out) };
    assert_eq!(scanned.code, 2);
    let statuses = [sure, doubtful, damaged, photo].map(|record| &record["status"]);
    assert_eq!(statuses, ["sure", "doubtful", "unreadable", "sure"]);
    let fields = ["title", "author", "description", "solution"].map(|field| &sure[field]);
    assert_eq!(fields, ["Pond", "Ada", NORMAL_RULES, SOLUTION]);
    assert_eq!([&sure["unread"], &damaged["unread"]], [&json!([]); 2]);
    assert!(quotes_unknown_rule(doubtful) && photo.get("unread").is_none());

    // Only the text is there to be corrected, so the record stays doubtful.
    assert_eq!(run(&["solve"], &doubtful.to_string()).code, 2);
    assert_eq!(output(&["solve", "--to", "line"], &sure.to_string()).trim(), SOLUTION);
}

#[test]
fn a_table_of_links_keeps_its_order_on_many_threads() {
    let links = [doubtful_link(), sure_link()];
    let rows = (0..40).map(|id| format!("{id}\t{}\n", links[id % 2]));
    let table = format!("id\tlink\n{}", String::from_iter(rows));
    let answers = run(&["solve", "--to", "json", "-j", "4"], &table).json();
    assert_eq!(answers.len(), 40);
    for (pair, id) in answers.chunks(2).zip((0..).step_by(2)) {
        assert_eq!([&pair[0]["status"], &pair[0]["line"]], [&json!("unreadable"), &json!(id + 2)]);
        assert_eq!(
            [&pair[1]["solution"], &pair[1]["columns"]["id"]],
            [SOLUTION, &(id + 1).to_string()]
        );
    }
}

#[test]
fn a_long_argument_is_no_file_name() {
    let refused = run(&["solve", &"word ".repeat(6000)], "");
    assert!(
        refused.err.starts_with("<argument>") && refused.err.len() < 300,
        "{:.300}",
        refused.err
    );
}

#[test]
fn the_library_solves_and_scans_links() {
    assert_eq!(ninefold::solve(&sure_link()).unwrap().to_string(), SOLUTION);
    let Err(ninefold::Error::Read(error)) = ninefold::solve(&doubtful_link()) else { panic!() };
    assert_eq!(error.kind(), ReadErrorKind::Doubtful);
    assert!(!error.problem().contains("--as-read"));

    let scan = Scanner::new().scan_link(&doubtful_link());
    assert_eq!((scan.status(), scan.unread()), (ScanStatus::Doubtful, error.unread()));
    assert!(ninefold::solve(&scan.to_text()).is_err());
    let corrected = scan.to_text().replace("rules: incomplete", "rules: complete");
    assert_eq!(ninefold::solve(&corrected).unwrap().to_string(), SOLUTION);
}
