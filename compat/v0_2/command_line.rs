//! Scripts against the command line of 0.2, and the files that it wrote.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../compat/v0_2/stored")
}

/// The exit code and the output.
fn run(command: &str) -> (i32, String) {
    let mut binary = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let output = binary.current_dir(stored()).args(command.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8_lossy(&output.stdout).into_owned())
}

/// An object may gain fields, and `"*"` stands for any value.
fn holds(found: &Value, kept: &Value) -> bool {
    match (found, kept) {
        (Value::Object(found), Value::Object(kept)) => {
            kept.iter().all(|(name, kept)| found.get(name).is_some_and(|found| holds(found, kept)))
        }
        (Value::Array(found), Value::Array(kept)) => {
            found.len() == kept.len() && found.iter().zip(kept).all(|(a, b)| holds(a, b))
        }
        _ => kept == "*" || found == kept,
    }
}

/// Each script has its `command` and exit `code`, and what is kept of the output: its `lines`,
/// its JSON `records`, or a text that it `contains`.
#[test]
fn scripts_get_the_same_answers() {
    let scripts = include_str!("scripts.jsonl").lines();
    for script in scripts.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let command = script["command"].as_str().unwrap();
        let (code, output) = run(command);
        let is_kept = match script["contains"].as_str() {
            Some(text) => output.contains(text),
            None if script["lines"].is_array() => {
                script["lines"] == Value::from_iter(output.lines())
            }
            None => {
                let records =
                    output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
                holds(&records.collect(), &script["records"])
            }
        };
        assert!(is_kept && script["code"] == code, "`{command}` ends with {code}:\n{output}");
    }
}

#[test]
fn stored_proofs_verify() {
    let (code, output) = run("verify proofs.jsonl");
    let records = include_str!("stored/proofs.jsonl").lines().count();
    assert_eq!((code, output.matches("\tverified").count()), (0, records));
}

#[test]
fn every_stored_rule_keeps_its_meaning() {
    for file in ["rules.txt", "rules.jsonl"] {
        let (code, output) = run(&format!("solve --to line {file}"));
        assert_eq!((code, output.as_str()), (0, include_str!("stored/rules-solutions.txt")));
    }
}
