//! `hint`, `explain` and `verify` on a puzzle whose rules were not all read.

use crate::common::{run, words};

const DOUBTFUL: &str = "12345.45612.........................\nunread: a blue line\n";
const SOLUTION: &str = "solution: 123456456123231564564231312645645312\n";

#[test]
fn with_a_stored_solution_there_are_steps_and_then_what_was_not_read() {
    let text = format!("{DOUBTFUL}{SOLUTION}");
    for command in ["hint", "explain"] {
        let in_words = run(&[command, "--brief"], &text);
        assert_eq!((in_words.code, in_words.err.as_str()), (0, ""));
        assert!(in_words.out.contains("r1c6") && in_words.out.contains("a blue line"));
        assert!(!in_words.out.contains("more than one solution"));

        let record = run(&[command, "--to", "json"], &text).out;
        let verified = run(&words("verify --to json"), &record);
        assert_eq!(verified.json()[0]["status"], "verified");
        assert_eq!(run(&["solve"], &record).code, 2);
        assert_eq!(run(&["solve"], &verified.out).code, 2);
    }
    let mistaken =
        run(&words("hint --to json --progress 12345.45612.3......................."), &text);
    assert_eq!(mistaken.code, 1);
    assert_eq!(mistaken.json()[0]["status"], "mistakes");
}

#[test]
fn without_one_they_answer_as_solve_does() {
    let solved = run(&words("solve --to json"), DOUBTFUL);
    assert_eq!(solved.code, 2);
    for command in ["hint --to json", "explain --to json", "explain --sweep --to json"] {
        let refused = run(&words(command), DOUBTFUL);
        assert_eq!((refused.code, &refused.out, &refused.err), (2, &solved.out, &solved.err));
    }
}
