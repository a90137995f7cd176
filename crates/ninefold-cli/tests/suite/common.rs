//! Puzzles that many tests use, and ways to run the binary.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");
pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// A puzzle with two solutions.
pub const TWO_WAYS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

/// The exit code, the standard output and the standard error of a run.
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The JSON records of the output. There must be some, or a loop over them would test nothing.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        assert!(!self.out.is_empty(), "there is no output: {}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn testdata(name: &str) -> String {
    std::fs::read_to_string(root().join("testdata").join(name)).unwrap()
}

/// Runs in the project's root, with `input` on standard input.
pub fn run(arguments: &[&str], input: &str) -> Run {
    run_in(&root(), arguments, input)
}

/// Runs in a folder. No test accepts a panic, whatever else it checks.
pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Run {
    let output = Command::new(BINARY)
        .current_dir(folder)
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let run = Run {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    };
    assert!(matches!(run.code, 0..=2), "{arguments:?} ends with {}: {}", run.code, run.err);
    run
}

/// The output of a run that must succeed without a message.
#[track_caller]
pub fn output(arguments: &[&str], input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{arguments:?}");
    run.out
}

/// The JSON records of a run that must succeed.
#[track_caller]
pub fn records(arguments: &[&str], input: &str) -> Vec<Value> {
    let run = run(arguments, input);
    assert_eq!(run.code, 0, "{arguments:?}: {}", run.err);
    run.json()
}

/// The same classic puzzle, transposed, and with each digit d replaced by 10 - d.
pub fn disguised(line: &str) -> String {
    let mut copy = String::new();
    for row in 0..9 {
        for column in 0..9 {
            copy.push(match line.as_bytes()[9 * column + row] {
                b'.' => '.',
                digit => char::from(b'9' + b'1' - digit),
            });
        }
    }
    copy
}

/// The arguments of a command that has no quotes.
pub fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}
