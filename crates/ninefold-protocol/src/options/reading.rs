//! The options for reading puzzles and pictures.

use std::io::Read;

use ninefold::{Format, Puzzle, ReadError, Reader, Rule, Scanner};
use serde::Deserialize;

#[cfg(feature = "clap")]
use super::flags::{self, INPUT_AND_OUTPUT};
use super::values::{Corners, Parsed, unwrapped};

/// Where the puzzles of a file are.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct InputOptions {
    /// Accept only this format [default: any]
    #[cfg_attr(feature = "clap", arg(id = "from", long = "from", value_name = "FORMAT"))]
    #[cfg_attr(feature = "clap", arg(ignore_case = true, help_heading = INPUT_AND_OUTPUT))]
    pub format: Option<Parsed<Format>>,

    /// The column of a table that holds the puzzles, by name or by number from 1
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", help_heading = INPUT_AND_OUTPUT))]
    #[cfg_attr(feature = "schema", schemars(extend("type" = ["string", "integer", "null"])))]
    pub column: Option<String>,
}

impl InputOptions {
    /// Gives a reader these options.
    pub fn configure<R: Read>(&self, mut reader: Reader<R>) -> Reader<R> {
        if let Some(Parsed(format)) = self.format {
            reader = reader.format(format);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        reader
    }
}

/// What the caller says about the rules of its puzzles.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct RuleOptions {
    /// The words of a title, a comment or a field name no rule. Rules that are written as such still count
    #[cfg_attr(feature = "clap", arg(long, help_heading = INPUT_AND_OUTPUT))]
    pub classic: bool,

    /// Rules to add to those of each puzzle, separated by commas, such as `diagonal,anti-king`
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", value_delimiter = ','))]
    #[cfg_attr(feature = "clap", arg(value_parser = flags::whole_rule, help_heading = INPUT_AND_OUTPUT))]
    pub rules: Vec<Parsed<Rule>>,
}

impl RuleOptions {
    /// The rules to add to those of each puzzle.
    pub fn rules(&self) -> Vec<Rule> {
        unwrapped(&self.rules)
    }

    /// A reader with these options.
    pub fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input).classic(self.classic).rules(self.rules())
    }

    /// Reads the one puzzle of a text.
    pub fn puzzle(&self, text: &str) -> Result<Puzzle, ReadError> {
        if !self.classic && self.rules.is_empty() {
            return text.parse();
        }
        Ok(self.reader(text.as_bytes()).only()?.into_puzzle())
    }
}

/// The options of the packages' `with_rules`, on which their `build` rests.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct BuildOptions {
    /// The rules to add
    pub more: Vec<Parsed<Rule>>,
}

impl BuildOptions {
    /// The rules to add.
    pub fn rules(&self) -> Vec<Rule> {
        unwrapped(&self.more)
    }
}

/// The options of `scan`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ScanOptions {
    /// Where the grid is, if it is missed: x and y of each corner in pixels, in order around it
    #[cfg_attr(feature = "clap", arg(long, value_name = "X,Y,X,Y,X,Y,X,Y"))]
    #[cfg_attr(feature = "clap", arg(value_parser = flags::corners, allow_hyphen_values = true))]
    pub corners: Option<Corners>,

    /// The text of the file's chunk `Sudoku rules`, in which a PNG of ours names its rules
    #[cfg_attr(feature = "clap", arg(skip))]
    pub noted: Option<String>,
}

impl ScanOptions {
    /// A scanner with these options, for a puzzle that has these further rules.
    pub fn scanner(&self, rules: Vec<Rule>) -> Scanner {
        let scanner = Scanner::new().rules(rules).noted_rules(self.noted.clone());
        match self.corners {
            Some(Corners(corners)) => scanner.corners(corners),
            None => scanner,
        }
    }
}
