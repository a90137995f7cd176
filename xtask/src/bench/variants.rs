//! The general search and its generator, beside their peers.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::{Format, Generator, Puzzle};

use super::race::{Contender, race, release_binary};
use crate::variant_table::{self, Row, text_of};

#[derive(Args)]
pub struct Options {
    /// The folder that holds variants/puzzles.tsv
    data: PathBuf,
    /// NAME=COMMAND for the Interactive Sudoku Solver. For each line of {file}, it prints the number of
    /// solutions up to 2, a tab, and its warm time in milliseconds
    #[arg(long)]
    iss: Option<Contender>,
    /// NAME=COMMAND that solves the DIMACS {file}
    #[arg(long)]
    sat: Option<Contender>,
    /// The program of Solo, from Simon Tatham's puzzles
    #[arg(long)]
    solo: Option<PathBuf>,
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

const LARGEST_SET: &str = "gecode-25x25";
/// A set is repeated so often, so that starting a process does not matter.
const COPIES: usize = 20;
/// Our options, Solo's, and how many puzzles.
const REQUESTS: [(&str, &str, usize); 3] =
    [("--rules jigsaw", "9j", 50), ("--rules diagonal", "3x3x", 50), ("--size 16", "4x4", 10)];
/// Our level, and the nearest of Solo's.
const LEVELS: [(&str, &str); 3] = [("easy", "db"), ("hard", "da"), ("expert", "de")];

pub fn run(options: &Options) -> Result<()> {
    let binary = release_binary()?;
    let mut rows = variant_table::without_clues(&options.data)?;
    rows.sort_by(|a, b| a["set"].cmp(&b["set"]));
    let solver = Contender::new("ninefold", &binary, "solve -j 1 --to line {file}");
    for set in rows.chunk_by(|a, b| a["set"] == b["set"]) {
        match (set[0]["set"] == LARGEST_SET, &options.iss, &options.sat) {
            (false, Some(iss), _) => race_iss(&solver, iss, set, options.rounds)?,
            (true, _, Some(sat)) => race_sat(&solver, sat, set)?,
            _ => println!("| {} | not run: its peer was not given |", set[0]["set"]),
        }
    }
    if let Some(iss) = &options.iss {
        confirm_generated(iss)?;
    }
    if let Some(solo) = &options.solo {
        race_solo(&binary, solo, options.rounds)?;
    }
    Ok(())
}

/// In seconds.
pub fn time_solving(solver: &Contender, rows: &[Row], copies: usize, rounds: usize) -> Result<f64> {
    let input =
        String::from_iter(rows.iter().map(|row| format!("{}\n", text_of(row)))).repeat(copies);
    let times = race(std::slice::from_ref(solver), "", &input, rounds, |_, output| {
        let solutions = rows.iter().map(|row| &row["solution"]).cycle().take(copies * rows.len());
        ensure!(output.lines().eq(solutions), "a solution differs");
        Ok(())
    })?;
    Ok(times[0].cpu / copies as f64)
}

/// Its own time in seconds, if it finds each puzzle proper.
pub fn time_iss(iss: &Contender, input: &str) -> Result<f64> {
    let mut total = 0.0;
    race(std::slice::from_ref(iss), "", input, 1, |_, output| {
        ensure!(output.lines().count() == input.lines().count(), "it did not answer every puzzle");
        for line in output.lines() {
            total +=
                line.strip_prefix("1\t").context("it finds a puzzle improper")?.parse::<f64>()?
                    / 1e3;
        }
        Ok(())
    })?;
    Ok(total)
}

pub fn print_row(work: &str, ours: f64, theirs: f64) {
    println!("| {work} | {:.2} ms | {:.1} ms | {:.1}x |", 1e3 * ours, 1e3 * theirs, theirs / ours);
}

fn race_iss(solver: &Contender, iss: &Contender, set: &[Row], rounds: usize) -> Result<()> {
    let theirs =
        time_iss(iss, &String::from_iter(set.iter().map(|row| format!("{}\n", row["iss"]))))?;
    print_row(&set[0]["set"], time_solving(solver, set, COPIES, rounds)?, theirs);
    Ok(())
}

/// The peer solves each puzzle, and then again with that solution ruled out.
fn race_sat(solver: &Contender, sat: &Contender, set: &[Row]) -> Result<()> {
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for row in set {
        ours.push(time_solving(solver, std::slice::from_ref(row), 1, 1)?);
        let mut time = 0.0;
        for (banned, verdict) in
            [(None, "s SATISFIABLE"), (Some(&*row["solution"]), "s UNSATISFIABLE")]
        {
            let check = |_, output: &str| {
                ensure!(output.contains(verdict), "it does not say {verdict}");
                Ok(())
            };
            time += race(std::slice::from_ref(sat), "", &dimacs(&row["line"], banned), 1, check)?
                [0]
            .cpu;
        }
        theirs.push(time);
    }
    print_row(LARGEST_SET, ours.iter().sum(), theirs.iter().sum());
    let [ours, theirs] = [ours, theirs].map(|times| times.into_iter().fold(0.0, f64::max));
    print_row("its slowest", ours, theirs);
    Ok(())
}

/// The plain encoding of a 25x25: each cell, and each digit of each house, holds exactly once.
fn dimacs(puzzle: &str, banned: Option<&str>) -> String {
    let variable = |cell: usize, digit: usize| (25 * cell + digit + 1) as i32;
    let filled = |line: &str| -> Vec<i32> {
        let digits = line.chars().map(|symbol| symbol.to_digit(36)).enumerate();
        digits.filter_map(|(cell, digit)| Some(variable(cell, digit? as usize - 1))).collect()
    };
    let mut clauses = Vec::from_iter(filled(puzzle).into_iter().map(|given| vec![given]));
    for (house, index) in (0..625).map(|pair| (pair / 25, pair % 25)) {
        let in_box = |place: usize| 25 * (house / 5 * 5 + place / 5) + house % 5 * 5 + place % 5;
        let groups: [&dyn Fn(usize) -> i32; 4] = [
            &|digit| variable(25 * house + index, digit),
            &|place| variable(25 * house + place, index),
            &|place| variable(25 * place + house, index),
            &|place| variable(in_box(place), index),
        ];
        for group in groups {
            clauses.push((0..25).map(group).collect());
            clauses.extend((0..25).flat_map(|a| (0..a).map(move |b| vec![-group(a), -group(b)])));
        }
    }
    clauses.extend(
        banned.map(|solution| filled(solution).into_iter().map(|literal| -literal).collect()),
    );
    let mut text = format!("p cnf {} {}\n", 25 * 625, clauses.len());
    for clause in clauses {
        for literal in clause {
            _ = write!(text, "{literal} ");
        }
        text += "0\n";
    }
    text
}

fn race_solo(binary: &Path, solo: &Path, rounds: usize) -> Result<()> {
    for (request, parameters, count) in REQUESTS {
        for (level, difficulty) in LEVELS {
            let arguments = format!(
                "generate -j 1 --seed 1 -n {count} --symmetry rotational --level {level} --to iss {request}"
            );
            let contenders = [
                Contender::new("ninefold", binary, &arguments),
                Contender::new(
                    "Solo",
                    solo,
                    &format!("--generate {count} {parameters}r2{difficulty}#1"),
                ),
            ];
            let check = |_, output: &str| {
                ensure!(output.lines().count() == count, "it did not write {count} puzzles");
                Ok(())
            };
            let times = race(&contenders, "", "", rounds.min(3), check)?;
            print_row(
                &format!("{request} --level {level}"),
                times[0].cpu / count as f64,
                times[1].cpu / count as f64,
            );
        }
    }
    Ok(())
}

/// The peer must find 100 new puzzles of each kind proper.
fn confirm_generated(iss: &Contender) -> Result<()> {
    let sizes = [4, 5, 6, 7, 8, 10, 12, 16].map(|size| (size, ""));
    let rules = [
        "jigsaw",
        "diagonal",
        "diagonal-up",
        "windoku",
        "disjoint",
        "anti-knight",
        "anti-king",
        "jigsaw,diagonal",
        "windoku,anti-king",
    ];
    let kinds = sizes.into_iter().chain(rules.map(|rules| (9, rules))).chain([
        (6, "jigsaw"),
        (7, "jigsaw"),
        (12, "jigsaw"),
        (16, "diagonal"),
    ]);
    for (size, names) in kinds.clone() {
        let rules: Result<Vec<_>, _> = names.split_terminator(',').map(str::parse).collect();
        let puzzles = Generator::new(1).size(size).rules(rules?).generate_batch(0..100)?;
        let input = String::from_iter(
            puzzles.iter().map(|puzzle: &Puzzle| puzzle.to_text(Format::Iss) + "\n"),
        );
        time_iss(iss, &input).with_context(|| format!("{size}x{size} {names}"))?;
    }
    println!("The peer finds 100 new puzzles of each of {} kinds proper.", kinds.count());
    Ok(())
}
