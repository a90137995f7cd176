//! New puzzles with clues: their speed beside Solo's, their levels beside its grades, and a peer's verdict.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::Puzzle;

use super::race::{Contender, race, release_binary};
use super::variants::{print_row, time_iss};
use crate::corpora::variant_steps::{levels_row, report_levels};

#[derive(Args)]
pub struct Options {
    /// The folder that holds variants/puzzles.tsv
    data: PathBuf,
    /// NAME=COMMAND for the Interactive Sudoku Solver, as for `bench-clues`
    #[arg(long)]
    iss: Contender,
    /// The program of Solo, from Simon Tatham's puzzles
    #[arg(long)]
    solo: PathBuf,
}

const COUNT: usize = 100;
const ROUNDS: usize = 3;
/// Solo's grades of a killer, from the easiest, each with our level that most of them have. Its grade
/// `extreme` is left out, since a hundred take it over five minutes.
const GRADES: [(&str, &str, &str); 4] = [
    ("basic", "b", "easy"),
    ("intermediate", "i", "easy"),
    ("advanced", "a", "medium"),
    ("unreasonable", "u", "medium"),
];
const KINDS: [&str; 11] = [
    "killer",
    "thermo",
    "arrow",
    "kropki",
    "xv",
    "sandwich",
    "little-killer",
    "renban",
    "whispers",
    "thermo,arrow,kropki",
    "killer,whispers,diagonal",
];

pub fn run(Options { data, iss, solo }: &Options) -> Result<()> {
    let binary = release_binary()?;
    for (name, grade, level) in GRADES {
        let ours =
            format!("generate -j 1 --seed 1 -n {COUNT} --rules killer --level {level} --to iss");
        let contenders = [
            Contender::new("ninefold", &binary, &ours),
            Contender::new("Solo", solo, &solo_arguments(grade)),
        ];
        let times = race(&contenders, "", "", ROUNDS, |_, output| {
            ensure!(output.lines().count() == COUNT, "it did not write {COUNT} puzzles");
            Ok(())
        })?;
        let [ours, theirs] = [0, 1].map(|index| times[index].cpu / COUNT as f64);
        print_row(&format!("{level}, against Solo's {name}"), ours, theirs);
    }
    for (name, grade, _) in GRADES {
        let lines = output_of(solo, &solo_arguments(grade))?;
        let puzzles: Vec<Puzzle> = lines.lines().map(str::parse).collect::<Result<_, _>>()?;
        println!("{}", levels_row(&format!("Solo's {name}"), &puzzles));
    }
    println!("{}", report_levels(data)?);
    for kind in KINDS {
        let arguments =
            format!("generate --seed 1 -n {COUNT} --rules {kind} --to iss --time-limit 1000");
        let puzzles = output_of(&binary, &arguments)?;
        ensure!(puzzles.lines().count() == COUNT, "too few of {kind} were made");
        time_iss(iss, &puzzles).context(kind)?;
    }
    println!("The peer finds {COUNT} new puzzles of each of {} kinds proper.", KINDS.len());
    Ok(())
}

fn solo_arguments(grade: &str) -> String {
    format!("--generate {COUNT} 3x3kad{grade}#1")
}

fn output_of(program: &Path, arguments: &str) -> Result<String> {
    Ok(String::from_utf8(Command::new(program).args(arguments.split(' ')).output()?.stdout)?)
}
