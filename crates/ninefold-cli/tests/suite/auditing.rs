use crate::common::*;

fn statuses(input: &str) -> Vec<String> {
    let rows = run(&words("audit --to json"), input).json();
    rows.iter().map(|row| row["status"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_fault_is_named_by_its_line() {
    let clash = PUZZLE.replacen('.', "5", 1);
    let input = format!("{PUZZLE}\n\n{}\n{TWO_WAYS}\n{clash}\n", disguised(PUZZLE));
    let report = run(&["audit"], &input);
    assert_eq!(report.code, 1);
    for finding in [
        ":1: non-minimal",
        ":3: duplicate: the same puzzle as line 1",
        ":4: ambiguous",
        ":5: unsolvable",
    ] {
        assert!(report.out.contains(finding), "{finding} in\n{}", report.out);
    }
    let cut = run(&["audit"], &format!("{}\n{PUZZLE}\n", &PUZZLE[1..]));
    assert!(cut.code == 2 && cut.out.contains(":1: unreadable"), "{}", cut.out);
}

#[test]
fn a_non_minimal_puzzle_passes_and_is_counted_by_level() {
    let report = output(&words("audit --brief"), PUZZLE);
    assert!(
        report.starts_with("puzzles         1\n") && report.contains("easy            1  #"),
        "{report}"
    );
}

#[test]
fn a_stated_solution_is_checked_however_it_is_written() {
    let wrong = SOLUTION.replacen("4678", "6478", 1);
    for shape in [
        "puzzle,solution\nP,S",
        "Solutions;Quizzes\nS;P",
        "puzzle,solution\nP,S.0",
        "P S",
        r#"{"puzzle":"P","solution":"S"}"#,
    ] {
        let (head, row) = shape.split_at(shape.find('\n').unwrap_or(0));
        let file =
            |solution| format!("{head}{}\n", row.replace('P', PUZZLE).replace('S', solution));
        assert_eq!(statuses(&file(SOLUTION)), ["ok"], "{shape}");
        assert_eq!(statuses(&file(&wrong)), ["wrong-solution"], "{shape}");
    }
    assert_eq!(statuses(&format!("{PUZZLE}\n{SOLUTION}\n")), ["ok", "solution"]);
    assert_eq!(statuses(&format!("{PUZZLE}\n{wrong}\n")), ["ok", "wrong-solution"]);
}

#[test]
fn unique_keeps_the_first_as_written_on_any_number_of_threads() {
    let originals = output(&words("generate --seed 1 -n 2000"), "");
    let copies: String = originals.lines().rev().map(|line| disguised(line) + "\n").collect();
    for threads in ["1", "4"] {
        assert_eq!(
            output(&["convert", "--unique", "-q", "-j", threads], &format!("{originals}{copies}")),
            originals
        );
    }
}

#[test]
fn exclude_drops_the_puzzles_of_an_earlier_volume() {
    let earlier = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&earlier, output(&["convert", "--to", "spaced", &disguised(PUZZLE)], ""))
        .unwrap();
    let arguments = ["convert", "-q", "--exclude", earlier.path().to_str().unwrap()];
    assert_eq!(output(&arguments, &format!("{PUZZLE}\n{TWO_WAYS}\n")), format!("{TWO_WAYS}\n"));
}
