//! No puzzle comes twice in disguise, and no answer twice in a book.

use std::collections::HashSet;

use crate::common::*;
use crate::desk::{Desk, column};

const FAMILIES: &str = "killer thermo arrow renban whispers kropki xv sandwich little-killer";

fn distinct(texts: &[String]) -> usize {
    HashSet::<&String>::from_iter(texts).len()
}

#[test]
fn five_disguises_of_an_excluded_puzzle_are_all_known() {
    let desk = Desk::with("");
    for size in [4, 6, 7, 12, 16] {
        desk.make(&format!("generate --seed 1 --size {size} --level easy -o one.txt"));
        desk.make("disguise one.txt --seed 1 -n 5 -o five.txt");
        assert_eq!(desk.make("convert five.txt --exclude one.txt"), "", "{size}");
        assert_eq!(desk.make("convert five.txt --unique").lines().count(), 1, "{size}");
        assert!(desk.run("audit five.txt").out.contains("duplicate       4"), "{size}");
    }
}

#[test]
fn a_mirrored_killer_is_a_duplicate_and_one_with_another_sum_is_not() {
    let killer = |cage: &str| format!("....\n....\n....\n....\ncage {cage}\n\n");
    let three = ["3 r1c1 r1c2", "3 r3c4 r4c4", "7 r1c1 r1c2"].map(killer).concat();
    let kept = run(&words("convert --unique"), &three).out;
    let cages = Vec::from_iter(kept.lines().filter(|line| line.starts_with("cage")));
    assert_eq!(cages, ["cage 3 r1c1 r1c2", "cage 7 r1c1 r1c2"]);
}

#[test]
fn one_seed_gives_each_family_answers_of_its_own() {
    let desk = Desk::with("[[section]]\npuzzles = 'own.txt'");
    let generate = "generate --seed 1 --level easy --to json --with none";
    let mut puzzles = desk.make(generate);
    for family in FAMILIES.split(' ') {
        puzzles += &desk.make(&format!("{generate} --rules {family}"));
    }
    desk.write("own.txt", &puzzles);
    assert_eq!(distinct(&desk.listed("solution")), 10);
}

#[test]
fn a_later_volume_has_no_answer_of_an_earlier_one() {
    let first = "[[section]]\ncount = 4\n[[section]]\ncount = 30\nsize = 4";
    let desk = Desk::with(first);
    let answers = desk.listed("solution");
    desk.write("first.toml", first);
    desk.make("book first.toml -o first.csv");
    let second = "[[section]]\ncount = 4\n[[section]]\ncount = 200\nsize = 4\nrules = 'killer'";
    for earlier in ["first.toml", "first.csv"] {
        desk.write("book.toml", &format!("exclude = '{earlier}'\n{second}"));
        assert_eq!(
            distinct(&[answers.clone(), desk.listed("solution")].concat()),
            238,
            "{earlier}"
        );
    }
}

#[test]
fn a_puzzle_is_left_out_for_its_answer_alone() {
    let desk = Desk::with("[[section]]\ncount = 1");
    let answer = desk.listed("solution").remove(0);
    desk.write("other.txt", &format!(".{}", &answer[1..]));
    desk.write("book.toml", "exclude = 'other.txt'\n[[section]]\ncount = 1");
    assert_ne!(desk.listed("solution")[0], answer);

    desk.write("own.txt", &format!("{PUZZLE}\n.{}\n", &SOLUTION[1..]));
    desk.write("book.toml", "[[section]]\npuzzles = 'own.txt'");
    assert_eq!(desk.listed("puzzle"), [PUZZLE]);
    let run = desk.run("book own.txt -o own.pdf");
    assert!(run.code == 0 && run.err.contains("the same answer as own.txt:1"), "{}", run.err);
}

#[test]
fn a_small_size_repeats_an_answer_only_once_all_are_used() {
    for (section, answers, repeats) in
        [("count = 288", 288, 0), ("count = 50\nrules = 'diagonal'", 48, 2)]
    {
        let run =
            Desk::with(&format!("[[section]]\nsize = 4\n{section}")).run("book book.toml --to csv");
        assert_eq!(distinct(&column(run.out.as_bytes(), "solution")), answers);
        assert_eq!(distinct(&column(run.out.as_bytes(), "puzzle")), answers + repeats);
        let note = format!("{repeats} repeat an earlier or excluded answer");
        assert_eq!(run.err.contains(&note), repeats > 0, "{}", run.err);
    }
}

#[test]
fn a_small_size_disguises_its_own_puzzles_before_excluded_ones() {
    let desk = Desk::with("exclude = 'old.txt'\n[[section]]\nsize = 4\ncount = 60");
    desk.make("generate --seed 1 --size 4 -n 5 -o old.txt");
    desk.make("book book.toml -o list.csv");
    assert!(desk.run("convert list.csv --exclude old.txt").err.contains("kept 60;"));
}

#[test]
fn a_section_that_asks_for_more_puzzles_than_exist_is_refused() {
    // Each of the 48 answers has 16 cells to leave out.
    let desk = Desk::with("[[section]]\nsize = 4\nrules = 'diagonal'\nclues = 15\ncount = 800");
    let run = desk.run("book book.toml --to csv");
    assert!(run.code == 2 && run.err.contains("only 768 such puzzles"), "{}", run.err);
}
