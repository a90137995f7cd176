//! The flags of every command that reads puzzles.

use std::ffi::OsString;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{Budget, Format, Rule};

use super::output::{HEADING, Output};
use super::values::{parse_complete_rule, parse_time_limit};
use crate::input::ReadOptions;

#[derive(Args)]
pub struct Common {
    /// Files, `-` for standard input, or puzzles themselves [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    /// Accept only this format [default: any]
    #[arg(long, value_name = "FORMAT", help_heading = HEADING)]
    #[arg(value_parser = format_parser(), ignore_case = true)]
    pub from: Option<Format>,

    /// The column of a table that holds the puzzles, by name or by number from 1
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub column: Option<String>,

    /// The words of a title, a comment or a field name no rule. Rules that are written as such still count
    #[arg(long, help_heading = HEADING)]
    pub classic: bool,

    /// Rules to add to those of each puzzle, separated by commas, such as `diagonal,anti-king`
    #[arg(long, value_name = "LIST", help_heading = HEADING)]
    #[arg(value_parser = parse_complete_rule, value_delimiter = ',')]
    pub rules: Vec<Rule>,

    /// Give up on a puzzle after this long, and call it undecided [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    pub time_limit: Option<Duration>,

    #[command(flatten)]
    pub output: Output,
}

impl Common {
    /// How to read the command's inputs.
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions { format: self.from, column: self.column.clone(), ..self.rule_options() }
    }

    /// How to read a file that an option names. `--classic` and `--rules` apply to such a file too,
    /// but `--from` and `--column` do not.
    pub fn rule_options(&self) -> ReadOptions {
        ReadOptions {
            is_classic: self.classic,
            rules: self.rules.clone(),
            ..ReadOptions::default()
        }
    }

    /// The budget for one puzzle.
    pub fn budget(&self) -> Budget {
        match self.time_limit {
            Some(limit) => Budget::new().time_limit(limit),
            None => Budget::new(),
        }
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::all().map(Format::name)).try_map(|name| name.parse())
}
