//! Every command, in every output format, on every kind of puzzle: each works or says why not.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::*;

const FORMATS: &str = "line grid spaced boxed cells marks sukaku hodoku csv json rules iss fpuzzles \
    text svg html pdf png";
pub const COMMANDS: [&str; 13] = [
    "solve",
    "solve --engine dlx",
    "count",
    "deduce",
    "explain",
    "explain --sweep",
    "hint",
    "rate",
    "convert",
    "audit",
    "minimize",
    "candidates",
    "disguise --seed 1",
];
const REASONS: [&str; 4] = [
    "[possible values: ",
    "this command cannot write",
    "has no room for",
    "a disguise would break the rule",
];

struct Trial<'a> {
    folder: &'a Path,
    input: &'a str,
    /// The input's record of `solve`.
    solved: Value,
}

impl Trial<'_> {
    fn record(&self, command: &str, file: &str) -> Value {
        let run = run_in(self.folder, &[command, "--to", "json", file], "");
        run.json().into_iter().next().unwrap_or_else(|| panic!("{command} {file}: {}", run.err))
    }

    /// Whether it gave an answer.
    fn cross(&self, command: &str, format: &str) -> bool {
        // The last givens of a 16x16 take long, and a symmetry spares that.
        let is_slow = command == "minimize" && self.solved["size"] == 16;
        let command = if is_slow { "minimize --symmetry quarter-turn" } else { command };
        let line = format!("{command} {} --to {format} --dpi 10 -q -o out", self.input);
        let run = run_in(self.folder, &words(&line), "");
        if run.code == 2 {
            assert!(REASONS.iter().any(|it| run.err.contains(it)), "{line}: {}", run.err);
            return false;
        }
        assert_eq!(run.code, 0, "{line}: {}", run.err);
        let written = fs::read(self.folder.join("out")).unwrap();
        let signature = match format {
            "pdf" => &b"%PDF"[..],
            "png" => b"\x89PNG",
            "svg" | "html" => b"<",
            _ => b"",
        };
        assert!(written.len() > signature.len() && written.starts_with(signature), "{line}");
        self.check_meaning(command, format, &line);
        true
    }

    /// A record names the rules, and a puzzle that is written anew still has them.
    fn check_meaning(&self, command: &str, format: &str, line: &str) {
        let rewrites = ["convert", "minimize", "disguise"].iter().any(|it| command.starts_with(it));
        let is_picture = ["text", "svg", "html", "pdf", "png"].contains(&format);
        let is_answer = command.starts_with("solve") && !is_picture && format != "csv";
        if format == "json" {
            assert_eq!(self.record("convert", "out")["rules"], self.solved["rules"], "{line}");
        } else if is_answer {
            assert_eq!(self.record("convert", "out")["grid"], self.solved["solution"], "{line}");
        } else if rewrites && !is_picture {
            let back = self.record("solve", "out");
            assert_eq!(back["status"], "solved", "{line}");
            assert!(
                line.starts_with("disguise") || back["solution"] == self.solved["solution"],
                "{line}"
            );
        }
    }
}

fn cross_all(folder: &Path, input: &str) {
    let mut trial = Trial { folder, input, solved: Value::Null };
    trial.solved = trial.record("solve", input);
    for command in COMMANDS {
        let answers = FORMATS.split(' ').filter(|format| trial.cross(command, format)).count();
        let has_rules = trial.solved["rules"].get(0).is_some();
        let may_refuse = has_rules && command.starts_with("disguise");
        assert!(answers > 0 || may_refuse, "{command} answers nothing");
    }
    for command in ["explain", "hint"] {
        let proof = run_in(folder, &[command, input, "--to", "json"], "").out;
        assert!(output(&["verify"], &proof).contains("verified"));
    }
    for book in ["book.pdf", "list.csv", "{n}.svg", "{n}.png"] {
        assert_eq!(run_in(folder, &["book", input, "-o", book], "").code, 0, "{book}");
    }
    assert_eq!(trial.record("solve", "list.csv")["rules"], trial.solved["rules"]);
}

fn cross_generated(options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let generate = format!("generate --seed 1 --level easy {options}");
    for format in FORMATS.split(' ') {
        let run = run_in(folder.path(), &words(&format!("{generate} --to {format} -o out")), "");
        assert!(
            run.code == 0 || REASONS.iter().any(|it| run.err.contains(it)),
            "{format}: {}",
            run.err
        );
    }
    fs::write(folder.path().join("in.txt"), output(&words(&generate), "")).unwrap();
    cross_all(folder.path(), "in.txt");
}

#[test]
fn a_classic_puzzle() {
    cross_generated("--clues 60");
}

#[test]
fn a_6x6() {
    cross_generated("--size 6");
}

#[test]
fn a_16x16() {
    cross_generated("--size 16 --clues 244");
}

#[test]
fn a_jigsaw() {
    cross_generated("--size 6 --rules jigsaw");
}

#[test]
fn a_killer() {
    cross_generated("--size 6 --rules killer");
}

#[test]
fn a_mix_of_lines() {
    cross_generated("--size 6 --rules thermo,arrow,renban,whispers");
}

#[test]
fn a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let draw = words("generate --seed 1 --clues 60 --plain --dpi 50 -o in.png");
    assert_eq!(run_in(folder.path(), &draw, "").code, 0);
    cross_all(folder.path(), "in.png");
    let trial = Trial { folder: folder.path(), input: "in.png", solved: Value::Null };
    assert!(FORMATS.split(' ').all(|format| trial.cross("scan", format)));
}
