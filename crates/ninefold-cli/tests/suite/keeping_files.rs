//! No run replaces a file that it reads, or an old output when it has no new one.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::common::*;
use crate::desk::Desk;

const SECTION: &str = "[[section]]\ncount = 2\nlevel = 'easy'\n";

fn contents(desk: &Desk) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(desk.path("")).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Asserts that the run fails, names `file`, and leaves the whole folder as it was.
fn assert_spares(desk: &Desk, command: &str, file: &str) {
    let before = contents(desk);
    let run = desk.run(command);
    let message = format!("{file} would be written, and is also an input");
    assert!(run.code == 2 && run.err.contains(&message), "{command}: {}", run.err);
    assert!(contents(desk) == before, "{command}");
}

#[test]
fn no_option_names_a_file_that_the_output_replaces() {
    let desk = Desk::with("");
    desk.write("a.txt", PUZZLE);
    for name in ["own.txt", "p2.svg", "p20.svg"] {
        desk.write(name, PUZZLE);
    }
    for command in [
        "solve a.txt FILE",
        "scan FILE",
        "hint a.txt --progress FILE",
        "convert a.txt --exclude a.txt --exclude FILE",
        "generate --pattern FILE",
        "generate --near FILE --clues 22",
        "book FILE",
    ] {
        for (file, output) in
            [("own.txt", "own.txt"), ("p2.svg", "p{n}.svg"), ("p20.svg", "p{n}0.svg")]
        {
            assert_spares(&desk, &format!("{} -o {output}", command.replace("FILE", file)), file);
        }
    }
    assert_spares(&desk, "verify own.txt -o own.txt", "own.txt");
}

#[test]
fn a_book_replaces_no_file_that_its_settings_or_an_earlier_volumes_name() {
    for settings in [
        format!("exclude = 'FILE'\n{SECTION}"),
        format!("font = 'FILE'\n{SECTION}"),
        format!("bold_font = 'FILE'\n{SECTION}"),
        format!("{SECTION}[[section]]\npuzzles = 'FILE'"),
    ] {
        for (file, output) in [
            ("old.csv", "old.csv"),
            ("puzzle-list.csv", "puzzle-{n}.svg"),
            ("puzzle-2.svg", "puzzle-{n}.svg"),
            ("puzzle-2-answer.svg", "puzzle-{n}.svg"),
        ] {
            let desk = Desk::with(&settings.replace("FILE", file));
            desk.write(file, PUZZLE);
            desk.write("later.toml", &format!("exclude = 'book.toml'\n{SECTION}"));
            assert_spares(&desk, &format!("book book.toml -o {output}"), file);
            assert_spares(&desk, &format!("book later.toml -o {output}"), file);
            assert_spares(&desk, "book later.toml -o book.toml", "book.toml");
        }
    }
}

#[test]
fn a_file_that_only_looks_like_an_output_may_be_read() {
    let desk = Desk::with("");
    for name in ["plist.csv", "p1-answer.svg", "p01.svg", "p1.txt"] {
        desk.write(name, PUZZLE);
        desk.make(&format!("convert {name} -o p{{n}}.svg"));
        assert_eq!(desk.read(name), PUZZLE.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn a_file_is_known_under_any_name() {
    use std::process::Command;

    let desk = Desk::with("exclude = 'own.txt'\n[[section]]\ncount = 1");
    desk.write("own.txt", PUZZLE);
    std::os::unix::fs::symlink("own.txt", desk.path("soft.txt")).unwrap();
    fs::hard_link(desk.path("own.txt"), desk.path("p1.svg")).unwrap();
    assert_spares(&desk, "solve own.txt -o soft.txt", "soft.txt");
    assert_spares(&desk, &format!("hint {PUZZLE} --progress soft.txt -o own.txt"), "own.txt");
    assert_spares(&desk, "book book.toml -o p{n}.svg", "p1.svg");

    for line in ["\"$0\" solve -o soft.txt < own.txt", "\"$0\" solve own.txt >> soft.txt"] {
        let mut shell = Command::new("sh");
        let run = shell.current_dir(desk.path("")).args(["-c", line, BINARY]).output().unwrap();
        assert_eq!(run.status.code(), Some(2), "{line}");
        assert!(String::from_utf8(run.stderr).unwrap().contains("is also an input"), "{line}");
        assert_eq!(desk.read("own.txt"), PUZZLE.as_bytes());
    }
}

#[test]
fn a_run_that_is_wholly_refused_leaves_the_old_output() {
    let desk = Desk::with("");
    desk.write("bad.txt", &format!("{0}\n{0}\n", &PUZZLE[1..]));
    desk.write("killer.txt", &fs::read_to_string(root().join("examples/killer.txt")).unwrap());
    desk.write("old", "precious");
    let before = contents(&desk);
    for command in [
        "convert killer.txt --to hodoku",
        "convert bad.txt",
        "convert bad.txt missing.txt --to csv",
        "solve bad.txt --to json",
        "audit missing.txt",
        "scan bad.txt",
        "scan bad.txt --to json",
        "verify bad.txt",
        "disguise killer.txt --seed 1",
        &format!("hint {PUZZLE} --progress {TWO_WAYS}"),
    ] {
        for output in ["old", "new"] {
            assert_eq!(desk.run(&format!("{command} -o {output}")).code, 2, "{command}");
            assert!(contents(&desk) == before, "{command}");
        }
    }
}

#[test]
fn one_answer_or_one_verdict_makes_a_new_output() {
    let desk = Desk::with("");
    desk.write("mixed.txt", &format!("{0}\n{0}\n{PUZZLE}\n", &PUZZLE[1..]));
    assert_eq!(desk.run("solve mixed.txt -o out").code, 2);
    assert_eq!(desk.read("out"), format!("-\tunreadable\n-\tunreadable\n{SOLUTION}\n").as_bytes());
    assert_eq!(desk.run(&format!("solve {TWO_WAYS} -o out")).code, 1);
    assert_eq!(desk.read("out"), format!("{TWO_WAYS}\tmultiple-solutions\n").as_bytes());
}

#[test]
fn a_tsv_file_has_tabs_and_reads_back() {
    let desk = Desk::with(&format!("{SECTION}[[section]]\ncount = 1\nsize = 6\nrules = 'killer'"));
    desk.write("in.csv", &format!("puzzle,name\n{PUZZLE},\"Doe, Jo\"\n"));
    desk.make("convert in.csv -o out.TSV");
    assert_eq!(desk.read("out.TSV"), format!("puzzle\tname\n{PUZZLE}\tDoe, Jo\n").as_bytes());
    assert_eq!(desk.make("convert out.TSV").as_bytes(), desk.read("in.csv"));

    desk.make("book book.toml -o list.tsv");
    assert!(desk.read("list.tsv").starts_with(b"number\tsection\t"));
    let solved = desk.make("solve list.tsv --to line");
    assert_eq!(Vec::from_iter(solved.lines()), desk.listed("solution"));
}
