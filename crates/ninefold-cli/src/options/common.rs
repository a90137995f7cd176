//! The flags of every command that reads puzzles.

use std::ffi::OsString;
use std::time::Duration;

use clap::Args;
use ninefold::Budget;
use ninefold_protocol::options::{InputOptions, Parsed, RuleOptions, TimeOptions};

use super::output::Output;
use crate::input::ReadOptions;

#[derive(Args)]
pub struct Common {
    /// Files, `-` for standard input, or puzzles themselves [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    #[command(flatten)]
    input_options: InputOptions,

    #[command(flatten)]
    pub rule_options: RuleOptions,

    #[command(flatten)]
    time_options: TimeOptions,

    #[command(flatten)]
    pub output: Output,
}

impl Common {
    /// How to read the command's inputs.
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions { input_options: self.input_options.clone(), ..self.extra_read_options() }
    }

    /// How to read a further file, which a flag or a setting names. `--from` and `--column` do not
    /// apply to such a file.
    pub fn extra_read_options(&self) -> ReadOptions {
        ReadOptions {
            rule_options: self.rule_options.clone(),
            budget: self.budget(),
            ..ReadOptions::default()
        }
    }

    pub fn time_limit(&self) -> Option<Duration> {
        self.time_options.time_limit.map(|Parsed(limit)| limit)
    }

    /// The budget for one puzzle.
    pub fn budget(&self) -> Budget {
        self.time_options.budget()
    }
}
