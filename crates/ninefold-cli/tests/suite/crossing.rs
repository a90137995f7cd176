//! Every command, in every output format, on every kind of puzzle.
//!
//! The tables here say which of those must work. Each of the others must be refused for the right
//! reason, and write nothing.

use std::fs;

use serde_json::Value;

use crate::common::*;
use crate::desk::Desk;

const ALL_FORMATS: &str = "line grid spaced boxed cells marks sukaku hodoku csv json rules iss \
    fpuzzles text svg html pdf png";
const STEP_FORMATS: &str = "text json svg html pdf png";
const VALUE_FORMATS: &str = "line csv json";
const CANDIDATE_FORMATS: &str = "marks sukaku hodoku csv json iss fpuzzles text svg html pdf png";
const DRAWN_FORMATS: &str = "text svg html pdf png";

/// The formats in which a grid must be 9x9.
const NINE_ONLY_FORMATS: &str = "cells marks sukaku hodoku";
/// The formats that can hold a puzzle with further rules, or draw it.
const RULE_FORMATS: &str = "json rules iss fpuzzles text svg html pdf png";

/// What a command writes about a puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Writes {
    /// Anything that is not a puzzle to be solved. It is written whatever the rules are.
    Report,
    Solution,
    /// A puzzle that has the same solution.
    SamePuzzle,
    /// A puzzle that has another solution.
    Disguise,
}

pub struct Command {
    pub arguments: &'static str,
    writes: Writes,
    formats: &'static str,
}

const fn command(arguments: &'static str, writes: Writes, formats: &'static str) -> Command {
    Command { arguments, writes, formats }
}

/// The commands that read puzzles, and the formats that each must write.
pub const COMMANDS: [Command; 13] = [
    command("solve", Writes::Solution, ALL_FORMATS),
    command("solve --engine dlx", Writes::Solution, ALL_FORMATS),
    command("count", Writes::Report, VALUE_FORMATS),
    command("deduce", Writes::Report, ALL_FORMATS),
    command("explain", Writes::Report, STEP_FORMATS),
    command("explain --sweep", Writes::Report, STEP_FORMATS),
    command("hint", Writes::Report, STEP_FORMATS),
    command("rate", Writes::Report, VALUE_FORMATS),
    command("convert", Writes::SamePuzzle, ALL_FORMATS),
    command("audit", Writes::Report, "text csv json"),
    command("minimize", Writes::SamePuzzle, ALL_FORMATS),
    command("candidates", Writes::Report, CANDIDATE_FORMATS),
    command("disguise --seed 1", Writes::Disguise, ALL_FORMATS),
];

const GENERATE: Command = command("generate", Writes::SamePuzzle, ALL_FORMATS);
const SCAN: Command = command("scan", Writes::SamePuzzle, ALL_FORMATS);

/// The kinds of puzzle that the formats tell apart.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Classic,
    OtherSize,
    OtherSizeWithRules,
}

fn lists(formats: &str, format: &str) -> bool {
    formats.split(' ').any(|listed| listed == format)
}

impl Command {
    pub fn has_format(&self, format: &str) -> bool {
        lists(self.formats, format)
    }

    /// The words with which the command must refuse this format for this kind of puzzle. If there
    /// are none, it must work.
    fn refusal(&self, format: &str, kind: Kind) -> Option<String> {
        let has_rules = kind == Kind::OtherSizeWithRules;
        let loses_size = kind != Kind::Classic && lists(NINE_ONLY_FORMATS, format);
        let loses_rules =
            has_rules && self.writes == Writes::SamePuzzle && !lists(RULE_FORMATS, format);
        if !self.has_format(format) {
            Some(format!("this command cannot write `{format}`"))
        } else if has_rules && self.writes == Writes::Disguise {
            Some("a disguise would break the rule".to_owned())
        } else if loses_size {
            Some(format!("`{format}` has no room for a grid of"))
        } else if loses_rules {
            Some(format!("`{format}` has no room for the rule"))
        } else {
            None
        }
    }
}

/// One puzzle, in a folder of its own.
struct Trial {
    desk: Desk,
    input: &'static str,
    kind: Kind,
    /// The puzzle's record of `solve`.
    solved: Value,
}

impl Trial {
    /// `make` is the command that writes the puzzle.
    fn new(make: &str, input: &'static str, kind: Kind) -> Trial {
        let desk = Desk::with("");
        desk.make(&format!("{make} -o {input}"));
        let solved = first_record(&desk, "solve", input);
        Trial { desk, input, kind, solved }
    }

    fn cross_all_commands(&self) {
        for command in &COMMANDS {
            // The last givens of a 16x16 take long to test, and a symmetry spares that.
            let is_slow = command.arguments == "minimize" && self.solved["size"] == 16;
            let shortcut = if is_slow { " --symmetry quarter-turn" } else { "" };
            self.cross(command, &format!("{}{shortcut} {}", command.arguments, self.input));
        }
        for command in ["explain", "hint"] {
            let proof = self.desk.make(&format!("{command} {} --to json", self.input));
            assert!(output(&["verify"], &proof).contains("\tverified\t"));
        }
        for book in ["book.pdf", "list.csv", "{n}.svg", "{n}.png"] {
            self.desk.make(&format!("book {} -o {book}", self.input));
        }
        assert_eq!(first_record(&self.desk, "solve", "list.csv")["rules"], self.solved["rules"]);
    }

    /// Runs the command with these arguments in every format.
    fn cross(&self, command: &Command, arguments: &str) {
        let path = self.desk.path("out");
        for format in ALL_FORMATS.split(' ') {
            let line = format!("{arguments} --to {format} --dpi 10 -q -o out");
            let run = self.desk.run(&line);
            if let Some(reason) = command.refusal(format, self.kind) {
                assert!(run.code == 2 && run.err.contains(&reason), "{line}: {}", run.err);
                assert!(run.out.is_empty() && !path.exists(), "{line}");
                continue;
            }
            assert_eq!((run.code, run.err.as_str()), (0, ""), "{line}");
            let written = self.desk.read("out");
            let signature = signature(format);
            assert!(written.len() > signature.len() && written.starts_with(signature), "{line}");
            if !lists(DRAWN_FORMATS, format) {
                self.check_meaning(command, format, &line);
            }
            fs::remove_file(&path).unwrap();
        }
    }

    /// Reads the output back. A record must name the rules, a solution must be the puzzle's, and a
    /// puzzle that is written anew must still have one solution.
    fn check_meaning(&self, command: &Command, format: &str, line: &str) {
        let read_back = |command| first_record(&self.desk, command, "out");
        let solution = &self.solved["solution"];
        if format == "json" {
            assert_eq!(read_back("convert")["rules"], self.solved["rules"], "{line}");
        }
        match command.writes {
            Writes::Report => {}
            // These two formats have the solution in a field beside the puzzle.
            Writes::Solution if lists("csv json", format) => {
                let written = String::from_utf8(self.desk.read("out")).unwrap();
                assert!(written.contains(solution.as_str().unwrap()), "{line}");
            }
            Writes::Solution => assert_eq!(&read_back("convert")["grid"], solution, "{line}"),
            Writes::SamePuzzle => assert_eq!(&read_back("solve")["solution"], solution, "{line}"),
            Writes::Disguise => assert_eq!(read_back("solve")["status"], "solved", "{line}"),
        }
    }
}

fn first_record(desk: &Desk, command: &str, file: &str) -> Value {
    let records = desk.make(&format!("{command} --to json {file}"));
    serde_json::from_str(records.lines().next().unwrap()).unwrap()
}

/// The bytes with which a file of this format starts.
fn signature(format: &str) -> &'static [u8] {
    match format {
        "pdf" => b"%PDF",
        "png" => b"\x89PNG",
        "svg" | "html" => b"<",
        "json" => b"{",
        "csv" => b"puzzle",
        _ => b"",
    }
}

fn cross_generated(options: &str, kind: Kind) {
    let generate = format!("generate --seed 1 --level easy {options}");
    let trial = Trial::new(&generate, "in.txt", kind);
    trial.cross(&GENERATE, &generate);
    trial.cross_all_commands();
}

#[test]
fn the_tables_have_every_format() {
    let refusal = run(&["solve", "--to", "unknown"], "").err;
    let listed = format!("[possible values: {}]", ALL_FORMATS.replace(' ', ", "));
    assert!(refusal.contains(&listed), "{refusal}");
}

#[test]
fn a_classic_puzzle() {
    cross_generated("--clues 60", Kind::Classic);
}

#[test]
fn a_6x6() {
    cross_generated("--size 6", Kind::OtherSize);
}

#[test]
fn a_16x16() {
    cross_generated("--size 16 --clues 244", Kind::OtherSize);
}

#[test]
fn a_jigsaw() {
    cross_generated("--size 6 --rules jigsaw", Kind::OtherSizeWithRules);
}

#[test]
fn a_killer() {
    cross_generated("--size 6 --rules killer", Kind::OtherSizeWithRules);
}

#[test]
fn a_mix_of_lines() {
    cross_generated("--size 6 --rules thermo,arrow,renban,whispers", Kind::OtherSizeWithRules);
}

#[test]
fn a_picture() {
    let draw = "generate --seed 1 --clues 60 --plain --dpi 50";
    let trial = Trial::new(draw, "in.png", Kind::Classic);
    trial.cross(&SCAN, "scan in.png");
    trial.cross_all_commands();
}
