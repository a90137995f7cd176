//! Time limits, and input that must not be taken at its word.

use crate::common::*;
use crate::desk::Desk;

#[test]
fn a_puzzle_that_runs_out_of_time_is_undecided_and_the_others_are_answered() {
    let slow = testdata("slow-to-explain.txt");
    let empty = ".".repeat(81);
    for (command, slow) in [
        ("rate", slow.trim()),
        ("explain", slow.trim()),
        ("deduce", slow.trim()),
        ("count --limit 1000000000000000", &empty),
    ] {
        let arguments = format!("{command} --time-limit 0.3 --to json");
        let run = run(&words(&arguments), &format!("{slow}\n{PUZZLE}\n"));
        let statuses =
            Vec::from_iter(run.json().iter().map(|record| record["status"] == "undecided"));
        assert_eq!((run.code, statuses), (1, vec![true, false]), "{command}");
    }
    assert_eq!(run(&["solve", "--time-limit", "0", PUZZLE], "").code, 2);
}

#[test]
fn a_time_limit_stops_the_generator_inside_an_attempt() {
    let run =
        run(&words("generate --seed 1 --size 16 --rules killer --level hard --time-limit 0.2"), "");
    assert!(run.code == 1 && run.err.contains("found 0 of 1 in 0 attempts"), "{}", run.err);

    let desk = Desk::with("[[section]]\ncount = 1\nsize = 16\nrules = 'killer'\nlevel = 'hard'");
    let run = desk.run("book book.toml --time-limit 0.2 -o book.pdf");
    assert!(run.code == 2 && run.err.contains("0.2 s passed without a new one"), "{}", run.err);
}

#[test]
fn a_named_variant_is_refused_until_the_user_says_classic() {
    let refused = run(&["solve", "testdata/rules-ignored/title.txt"], "");
    assert!(refused.code == 2 && refused.err.contains("--classic"), "{}", refused.err);
    assert!(
        output(&["solve", "--classic", "testdata/rules-ignored/title.txt"], "").contains(SOLUTION)
    );
}

#[test]
fn escape_sequences_in_a_file_never_reach_the_output() {
    let table = format!("puzzle,no\x1b[1mte\n{PUZZLE},\x1b]0;x\x07\u{9b}2J\n");
    for input in [table, format!("Mon\x1b[2Jday\n{PUZZLE}\n")] {
        for target in ["csv", "json", "text"] {
            let run = run(&["solve", "--to", target], &input);
            assert!(
                run.code == 0 && !(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}']),
                "{target}"
            );
        }
    }
}

#[test]
fn verify_names_a_path_that_it_cannot_read() {
    let run = run(&["verify", "testdata"], "");
    assert!(run.code == 2 && run.err.contains("testdata"), "{}", run.err);
}
