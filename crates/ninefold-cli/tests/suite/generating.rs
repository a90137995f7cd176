//! `generate`.

use crate::common::*;

#[test]
fn threads_and_skip_do_not_change_the_puzzles() {
    let all = output(&words("generate --seed 1 -n 600 -j 1"), "");
    let first = output(&words("generate --seed 1 -n 250 -j 3"), "");
    assert_eq!(first + &output(&words("generate --seed 1 --skip 250 -n 350 -j 2"), ""), all);
}

#[test]
fn a_technique_for_clues_gets_a_format_that_holds_them() {
    let killer = output(&words("generate --seed 1 --needs cage-combinations"), "");
    assert!(killer.contains("\ncage "), "{killer}");
    let drill = &records(&words("generate --seed 1 --needs cage-combinations --drill"), "")[0];
    assert_eq!(drill["rules"][0]["rule"], "cage");
}

#[test]
fn the_chosen_seed_is_shown_and_repeats_the_run() {
    let chosen = run(&words("generate -n 3"), "");
    let seed = chosen.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(output(&["generate", "-n", "3", "--seed", seed], ""), chosen.out);
}

#[test]
fn rows_carry_what_the_other_commands_say() {
    let row = &records(&words("generate --seed 2 --skip 4 --level Expert --to json"), "")[0];
    let puzzle = row["puzzle"].as_str().unwrap();
    assert_eq!(
        (&row["seed"], &row["number"], &row["level"]),
        (&2.into(), &4.into(), &"expert".into())
    );
    assert_eq!(row["solution"], output(&["solve", puzzle], "").trim());
    assert_eq!(row["canonical"], output(&["convert", "--canonical", puzzle], "").trim());
    assert_eq!(row["er"], records(&["rate", "--to", "json", puzzle], "")[0]["er"]);
    let table = output(&words("generate --seed 2 --with solution --to csv"), "");
    assert!(table.starts_with("puzzle,solution\n"), "{table}");
}

#[test]
fn a_drill_goes_straight_into_hint() {
    let drill = output(&words("generate --seed 1 --needs xy-wing --drill"), "");
    assert_eq!(records(&words("hint --to json"), &drill)[0]["steps"][0]["technique"], "xy-wing");
}

#[test]
fn an_impossible_request_is_refused_and_a_rare_one_says_how_to_go_on() {
    let refused = run(&words("generate --clues 16"), "");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    let rare = run(&words("generate --seed 1 --skip 5 -n 2 --clues 17 --time-limit 0.05"), "");
    assert!(rare.code == 1 && rare.err.contains("--seed 1 --skip 5 -n 2"), "{}", rare.err);
}

#[test]
fn a_run_that_is_out_of_time_keeps_its_puzzles() {
    let cut = run(&words("generate --seed 1 -n 1000000000 --time-limit 1"), "");
    let count = cut.out.lines().count().to_string();
    assert!(cut.code == 1 && cut.err.contains(&format!("--skip {count} ")), "{}", cut.err);
    assert_eq!(output(&["generate", "--seed", "1", "-n", &count], ""), cut.out);
}

#[test]
fn a_drill_reads_back_from_every_format_that_holds_it() {
    for format in ["hodoku", "csv", "json"] {
        let drill = output(
            &words(&format!("generate --seed 1 --needs pointing --drill --to {format}")),
            "",
        );
        assert_eq!(
            records(&words("hint --to json"), &drill)[0]["steps"][0]["technique"],
            "pointing"
        );
    }
}

#[test]
fn an_effort_can_be_asked_for_and_shown() {
    let row = output(&words("generate --seed 2 --effort 200..220 --with effort"), "");
    let (puzzle, effort) = row.trim_end().split_once('\t').unwrap();
    assert!((200..=220).contains(&effort.parse().unwrap()));
    assert!(output(&["rate", "--effort", puzzle], "").ends_with(&format!("\t{effort}\n")));
}
