//! One file for each command.

pub mod audit;
pub mod book;
pub mod convert;
pub mod count;
pub mod deduce;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod rate;
pub mod solve;
pub mod techniques;
pub mod verify;

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use crate::args::{Cli, Command};
use crate::stream::{self, Status};

pub fn run(command: Command) -> Result<Status> {
    match command {
        Command::Solve(solve) => stream::run(&solve.common, &solve),
        Command::Count(count) => stream::run(&count.common, &count),
        Command::Deduce(deduce) => stream::run(&deduce.common, &deduce),
        Command::Explain(explain) => stream::run(&explain.common, &explain),
        Command::Hint(hint) => hint.run(),
        Command::Verify(verify) => verify.run(),
        Command::Rate(rate) => stream::run(&rate.common, &rate),
        Command::Convert(convert) => convert.run(),
        Command::Generate(generate) => generate.run(),
        Command::Audit(audit) => audit.run(),
        Command::Book(book) => book.run(),
        Command::Techniques(catalogue) => print(catalogue.text().as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            print(&script)
        }
    }
}

fn print(text: &[u8]) -> Result<Status> {
    io::stdout().write_all(text)?;
    Ok(Status::Answered)
}
