use std::path::{Path, PathBuf};

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");
pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const TWO_WAYS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<serde_json::Value> {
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

pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Run {
    let output = Command::new(BINARY)
        .current_dir(folder)
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// The output of a run that must succeed without a message.
pub fn output(arguments: &[&str], input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{arguments:?}");
    run.out
}

/// The same puzzle, transposed and with other digits.
pub fn disguised(line: &str) -> String {
    let at = |cell: usize| line.as_bytes()[cell % 9 * 9 + cell / 9];
    (0..81)
        .map(|cell| char::from(if at(cell) == b'.' { b'.' } else { b'9' + b'1' - at(cell) }))
        .collect()
}

pub fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}
