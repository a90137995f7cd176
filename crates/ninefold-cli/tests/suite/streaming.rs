//! Threads, pipes and files: the output is the same however the input arrives.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::common::*;

fn spawn(arguments: &[&str]) -> Child {
    Command::new(BINARY)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_file_read_in_slices_gives_what_one_reader_gives() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lines.txt");
    let plain = format!("{PUZZLE}\n{SOLUTION}\n").repeat(1500);
    let noted: String = (0..3000).map(|number| format!("no.{number} {PUZZLE} easy\n")).collect();
    let grid = Vec::from_iter((0..9).map(|row| &PUZZLE[9 * row..][..9])).join("\n") + "\n";
    let breaks = [
        &format!("{}\n", &PUZZLE[1..]),
        &format!("Killer Sudoku\n{PUZZLE}\nClassic\n"),
        &grid,
        "# end",
    ];
    let text: String = breaks.iter().map(|middle| format!("{plain}{noted}{middle}")).collect();
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [text.clone().into(), format!("\u{feff}{}", text.replace('\n', "\r\n")).into(), wide]
    {
        fs::write(&path, bytes).unwrap();
        let [one, many] = ["1", "5"].map(|threads| {
            run(&["convert", "--to", "json", "-j", threads, path.to_str().unwrap()], "")
        });
        assert_eq!((one.out.lines().count(), one.err.lines().count()), (24_003, 2));
        assert!(one.out == many.out && one.err == many.err);
    }
}

#[test]
fn verify_keeps_its_order_on_many_threads() {
    let records = output(&["explain", "--to", "json", "examples/puzzles.txt"], "") + "{}\n";
    let [one, many] = ["1", "5"].map(|threads| run(&["verify", "-j", threads], &records.repeat(9)));
    assert_eq!((one.code, one.err.lines().count()), (2, 9));
    assert_eq!((one.out, one.err), (many.out, many.err));
}

#[test]
fn threads_change_nothing() {
    let puzzles: String = testdata("rated.tsv")
        .lines()
        .skip(1)
        .map(|row| format!("{}\n{}.\n", &row[..81], &row[..80]))
        .collect();
    let input = puzzles.repeat(8);
    for command in [&["solve"][..], &["solve", "--first", "--to", "boxed"]] {
        let [one, many] =
            ["1", "7"].map(|threads| run(&[command, &["-j", threads]].concat(), &input));
        assert!(one.out.len() >= input.len());
        assert!((one.out, one.err) == (many.out, many.err));
    }
}

#[test]
fn a_puzzle_is_answered_before_the_input_ends() {
    let grid = testdata("sweep-solves.in");
    let mut child = spawn(&["solve", "--to", "line"]);
    let mut input = child.stdin.take().unwrap();
    let output = child.stdout.take().unwrap();
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for text in [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\n# more to come\n"),
        grid,
        testdata("cells.in").replace("-2", "-1"),
    ] {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().len(), 81);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_pause_among_its_rules_does_not_end_a_puzzle() {
    let mut child = spawn(&["count"]);
    let mut input = child.stdin.take().unwrap();
    for lines in ["....\n....\n....\n....\n", "cage 3 r1c1 r1c2\n", "diagonal\n"] {
        input.write_all(lines.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(400));
    }
    drop(input);
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(output, "................\t8\trules: diagonal; cage 3 r1c1 r1c2\n");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = spawn(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    thread::spawn(move || while writeln!(input, "{PUZZLE}").is_ok() {});
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_output_file_is_whole_or_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let name = path.to_str().unwrap();
    fs::write(&path, PUZZLE).unwrap();

    let onto_itself = run(&["solve", name, "-o", name], "");
    assert!(onto_itself.code == 2 && onto_itself.err.contains("also an input"));
    assert_eq!(run(&["solve", "missing.txt", "-o", name], "").code, 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), PUZZLE);

    assert_eq!(output(&["solve", PUZZLE, "-o", name], ""), "");
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{SOLUTION}\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
