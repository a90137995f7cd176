//! `convert` keeps and sets a puzzle's words and solution, and never makes a doubtful puzzle sure.

use crate::common::{PUZZLE, SOLUTION, TWO_WAYS, output, records, run, words};

#[test]
fn options_set_the_words_and_the_solution() {
    for format in ["rules", "json", "csv"] {
        let mut arguments = words("convert --author =Ann --with solution --to");
        arguments.extend([format, "--title", "Killer Sudoku", "--description", "a, \"b\"\nc"]);
        let record = &records(&words("convert --to json"), &output(&arguments, PUZZLE))[0];
        assert_eq!(record["title"], "Killer Sudoku", "{format}");
        assert_eq!(record["author"], "=Ann");
        assert_eq!(record["description"], "a, \"b\"\nc");
        assert_eq!(record["solution"], SOLUTION);
    }
    assert_eq!(
        output(&words("convert --with solution"), PUZZLE),
        format!("{PUZZLE}\t{SOLUTION}\n")
    );
    assert_eq!(run(&words("convert --with solution"), TWO_WAYS).code, 1);
}

#[test]
fn a_title_replaces_that_of_a_table_and_stays_text() {
    let table = output(&words("convert --title =1+1"), &format!("puzzle,Title\n{PUZZLE},Old"));
    assert_eq!(table, format!("puzzle,Title\n{PUZZLE},'=1+1\n"));
}

#[test]
fn a_doubtful_puzzle_is_written_only_where_it_stays_doubtful() {
    let doubtful = format!("unread: a green line\n{PUZZLE}");
    for format in ["rules", "json", "csv"] {
        let solved = run(&["solve"], &output(&["convert", "--to", format], &doubtful));
        assert_eq!(solved.code, 2, "{format}");
        assert!(solved.err.contains("a green line"), "{}", solved.err);
    }
    for options in ["--to line", "--to iss", "--canonical", "--with solution"] {
        let refused = run(&words(&format!("convert {options}")), &doubtful);
        assert_eq!(refused.code, 2, "{options}");
        assert!(refused.err.contains("--as-read"), "{}", refused.err);
    }
    assert_eq!(run(&words("convert --to line --as-read"), &doubtful).out, format!("{PUZZLE}\n"));
}
