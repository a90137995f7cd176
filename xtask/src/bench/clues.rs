//! The search for sums, lines and dots, beside the Interactive Sudoku Solver: its speed, and its answers.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::{Format, Grid, Puzzle, Rules, Solver};

use super::race::{Contender, race, release_binary};
use super::variants::{print_row, time_iss, time_solving};
use crate::variant_table::{self, Row};

#[derive(Args)]
pub struct Options {
    /// The folder that holds variants/puzzles.tsv
    data: PathBuf,
    /// NAME=COMMAND for the Interactive Sudoku Solver. For each line of {file}, it prints the number of
    /// solutions up to 2, a tab, and its warm time in milliseconds
    #[arg(long)]
    iss: Contender,
    /// The same, but it counts up to 200
    #[arg(long)]
    iss_count: Option<Contender>,
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

const SETS: [&str; 10] = [
    "solo-3x3k",
    "janko",
    "killer-human-solvable",
    "killer-tarek",
    "killer-extreme",
    "killer-mathemagic",
    "setters",
    "mixed",
    "lines-hard",
    "little-killer-hard",
];
const MOST_COUNTED: u64 = 200;
const LOOSENED: usize = 500;

pub fn run(options: &Options) -> Result<()> {
    let binary = release_binary()?;
    let rows = variant_table::load(&options.data, "puzzles.tsv")?;
    let solver = Contender::new("ninefold", &binary, "solve -j 1 --to line {file}");
    for name in SETS {
        let set = Vec::from_iter(rows.iter().filter(|row| row["set"] == name).cloned());
        let theirs = time_iss(
            &options.iss,
            &String::from_iter(set.iter().map(|row| format!("{}\n", row["iss"]))),
        )?;
        print_row(
            &format!("{name} | {}", set.len()),
            time_solving(&solver, &set, 1, options.rounds)?,
            theirs,
        );
    }
    if options.iss_count.is_none() {
        println!("The counts were not compared: --iss-count was not given.");
    }
    if let Some(peer) = &options.iss_count {
        compare_counts(peer, &rows)?;
    }
    Ok(())
}

/// The peer reads what we write: each quick puzzle as it is, and with one clue or another taken out.
fn compare_counts(peer: &Contender, rows: &[Row]) -> Result<()> {
    // The peer would take minutes to count the loosened forms of a harder puzzle.
    let is_quick = |row: &&Row| row["needs"] == "clues" && variant_table::is_quick(row);
    let whole: Vec<Puzzle> =
        rows.iter().filter(is_quick).map(|row| row["iss"].parse()).collect::<Result<_, _>>()?;
    let turns = (0..).flat_map(|turn| {
        whole
            .iter()
            .enumerate()
            .map(move |(index, puzzle)| without_a_rule(puzzle, index + 7 * turn))
    });
    let loosened: Vec<Puzzle> =
        turns.filter_map(Result::transpose).take(LOOSENED).collect::<Result<_>>()?;
    let puzzles = [&whole[..], &loosened].concat();
    let counts = Solver::new().count_batch(&puzzles, MOST_COUNTED);
    let counts: Vec<u64> = counts.into_iter().collect::<Result<_, _>>()?;
    let input = String::from_iter(puzzles.iter().map(|puzzle| puzzle.to_text(Format::Iss) + "\n"));
    race(std::slice::from_ref(peer), "", &input, 1, |_, output| {
        ensure!(output.lines().count() == puzzles.len(), "it did not answer every puzzle");
        for ((line, ours), text) in output.lines().zip(&counts).zip(input.lines()) {
            let theirs = line.split('\t').next().context("a line is empty")?;
            ensure!(theirs == ours.to_string(), "it counts {theirs}, and we {ours}, for {text}");
        }
        Ok(())
    })?;
    let several = counts.iter().filter(|&&count| (2..MOST_COUNTED).contains(&count)).count();
    println!(
        "The counts agree on {} whole puzzles, and on {LOOSENED} with a clue taken out. {several} have from 2 to 199 solutions.",
        whole.len()
    );
    Ok(())
}

/// `None` if the rule at this turn has no cells, and so is no clue.
fn without_a_rule(puzzle: &Puzzle, turn: usize) -> Result<Option<Puzzle>> {
    let mut rules = Vec::from_iter(puzzle.rules().iter().cloned());
    if rules.is_empty() || rules.remove(turn % rules.len()).groups().len() != 1 {
        return Ok(None);
    }
    let rules = Rules::new(puzzle.rules().size())?.with(rules)?;
    let givens = Grid::from_digits_with_rules(&rules, puzzle.givens().digits())
        .context("the size is the same")?;
    Ok(Some(Puzzle::new(givens).with_progress(puzzle)?))
}
