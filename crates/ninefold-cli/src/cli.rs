//! The commands, and which code runs each.

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    audit, book, candidates, convert, count, deduce, disguise, explain, generate, hint, minimize,
    rate, rules, scan, solve, techniques, verify,
};
use crate::exit::Exit;

const EXIT_CODES: &str = "\
Exit codes:
  0  every puzzle got its answer
  1  a puzzle has no solution, has several where one is needed, holds a mistake, or fails verify
     or audit; a scan is doubtful; or the time ran out
  2  wrong usage, an unreadable record or a doubtful link, or an I/O error";

/// A fast Sudoku solver that can explain every step.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

impl Cli {
    pub fn from_environment() -> Cli {
        Cli::parse_from(std::env::args_os().map(protect_puzzle))
    }

    pub fn run(self) -> Result<Exit> {
        self.command.run()
    }
}

/// Puts a space before a puzzle that has dashes for blanks, so that clap does not take it for a flag.
fn protect_puzzle(argument: OsString) -> OsString {
    /// The number of cells of a 4x4, which is the smallest grid.
    const SHORTEST_WITH_DIGITS: usize = 16;
    /// The number of cells of a 10x10, which is the smallest grid with letters among its digits.
    const SHORTEST_WITH_LETTERS: usize = 100;

    let Some(text) = argument.to_str() else { return argument };
    let is_small_grid = text.len() >= SHORTEST_WITH_DIGITS && !text.contains(char::is_alphabetic);
    let is_large_grid = text.len() >= SHORTEST_WITH_LETTERS && !text.contains('=');
    if text.starts_with('-') && (is_small_grid || is_large_grid) {
        format!(" {text}").into()
    } else {
        argument
    }
}

#[derive(Subcommand)]
enum Command {
    /// Find the solution, and prove that it is the only one
    Solve(solve::Solve),
    /// Count the solutions
    Count(count::Count),
    /// Fill the grid as far as logic takes it, with no guessing
    Deduce(deduce::Deduce),
    /// Show every step, in words and pictures
    Explain(explain::Explain),
    /// Name the mistakes, then the next step
    Hint(hint::Hint),
    /// Read a puzzle from a photo, a screenshot or a link, and say how sure that is
    Scan(scan::Scan),
    /// Check the proofs in the JSON of `explain` or `hint`
    Verify(verify::Verify),
    /// Rate difficulty on the Sudoku Explainer scale
    Rate(rate::Rate),
    /// Make new puzzles, by size, rules, level, technique or symmetry
    Generate(generate::Generate),
    /// Take out givens, until none can go
    Minimize(minimize::Minimize),
    /// Show the candidates that occur in some solution
    Candidates(candidates::Candidates),
    /// Make random copies that are the same puzzle, relabelled and shuffled
    Disguise(disguise::Disguise),
    /// Write puzzles in another format, draw them, or drop duplicates
    Convert(convert::Convert),
    /// Report what is wrong with a collection, and its levels
    Audit(audit::Audit),
    /// Print puzzles and their answers as a PDF, or a whole book from a settings file
    Book(book::PrintBook),
    /// List the techniques, or show an example of some
    Techniques(techniques::ListTechniques),
    /// List the rules besides the classic ones, or show an example of one
    Rules(rules::ListRules),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self) -> Result<Exit> {
        match self {
            Command::Solve(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Deduce(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Hint(command) => command.run(),
            Command::Scan(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Minimize(command) => command.run(),
            Command::Candidates(command) => command.run(),
            Command::Disguise(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Audit(command) => command.run(),
            Command::Book(command) => command.run(),
            Command::Techniques(command) => print(command.text().as_bytes()),
            Command::Rules(command) => print(command.text().as_bytes()),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
                print(&script)
            }
        }
    }
}

fn print(text: &[u8]) -> Result<Exit> {
    io::stdout().write_all(text)?;
    Ok(Exit::Answered)
}
