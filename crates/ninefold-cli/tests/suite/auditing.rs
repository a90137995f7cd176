//! `audit`, and the options of `convert` that drop puzzles.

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
fn the_inputs_columns_follow_all_of_the_audits() {
    let table = output(&words("audit --to csv -q"), &format!("id,puzzle\n7,{PUZZLE}\n"));
    let header = "puzzle,line,status,level,findings,redundant_givens,redundant_clues,id\n";
    assert!(table.starts_with(header) && table.ends_with(",,7\n"), "{table}");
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
fn a_solution_that_a_spreadsheet_rounded_is_wrong() {
    for rounded in ["5.34679E+80", "5,34679E+80", "5.346789126721953e+80"] {
        let report = run(&["audit"], &format!("puzzle;solution\n{PUZZLE};{rounded}\n"));
        assert!(report.code == 1 && report.out.contains("spreadsheet"), "{}", report.out);
    }
}

#[test]
fn a_section_of_answers_is_paired_with_its_puzzles() {
    let puzzles = output(&words("generate --seed 1 -n 4"), "");
    let solutions = output(&["solve"], &puzzles);
    assert_eq!(
        statuses(&format!("{puzzles}\nAnswers\n{solutions}")),
        [["ok"; 4], ["solution"; 4]].concat()
    );
    let stray = statuses(&format!("{puzzles}{SOLUTION}\n{solutions}"));
    assert_eq!(stray[4..], ["wrong-solution", "solution", "solution", "solution", "solution"]);
    // The first answer is missing, and the third has a slip.
    let [_, second, third, fourth] = Vec::from_iter(solutions.lines())[..] else { panic!() };
    let slip = format!("{}{}{}", &third[1..2], &third[..1], &third[2..]);
    let report =
        run(&words("audit --brief"), &format!("{puzzles}{second}\n{slip}\n{fourth}\n")).out;
    assert!(report.starts_with("<stdin>:6: wrong solution: the file's differs in r1c1, r1c2, for the puzzle of line 3\n\n"), "{report}");
}

#[test]
fn sifting_keeps_a_data_sets_fields_or_says_that_it_does_not() {
    let rows = |format| {
        output(&["generate", "--seed", "3", "--with", "solution,rating", "--to", format], "")
    };
    let sifted = |format| run(&words("convert --unique"), &rows(format));
    assert_eq!(sifted("csv").out, rows("csv"));
    let solution = output(&["solve"], &rows("line"));
    assert_eq!(sifted("json").json()[0]["columns"]["solution"], solution.trim());
    assert!(sifted("line").err.contains("left out"));
}

#[test]
fn a_canonical_form_never_keeps_the_solution_of_the_original() {
    let reduced =
        run(&words("convert --canonical"), &format!("id,puzzle,solution\n7,{PUZZLE},{SOLUTION}\n"));
    assert!(
        reduced.out.ends_with(",7,\n") && reduced.err.contains("does not fit"),
        "{}",
        reduced.out
    );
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
