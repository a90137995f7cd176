//! The options for reading puzzles and pictures.

use std::io::Read;

use ninefold::{Budget, Format, Puzzle, ReadError, Reader, Rule, Scanner};
use ninefold_core::format::lines::plain_puzzle;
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

    /// Take a doubtful link to have the rules that were read, and no others
    #[cfg_attr(feature = "clap", arg(long, help_heading = INPUT_AND_OUTPUT))]
    pub as_read: bool,
}

impl RuleOptions {
    /// The rules to add to those of each puzzle.
    pub fn rules(&self) -> Vec<Rule> {
        unwrapped(&self.rules)
    }

    /// A reader with these options. The budget limits the search that judges each link.
    pub fn reader<R: Read>(&self, input: R, budget: &Budget) -> Reader<R> {
        let reader = Reader::new(input).classic(self.classic).rules(self.rules());
        reader.as_read(self.as_read).budget(budget.clone())
    }

    /// Reads the one puzzle of a text, unless it is doubtful.
    pub fn puzzle(&self, text: &str, budget: &Budget) -> Result<Puzzle, ReadError> {
        match self.plain_puzzle(text) {
            Some(puzzle) => Ok(puzzle),
            None => Ok(self.reader(text.as_bytes(), budget).only()?.into_puzzle()),
        }
    }

    /// The puzzle of a bare classic line. Most texts are one, and need no reader.
    #[inline]
    pub(crate) fn plain_puzzle(&self, text: &str) -> Option<Puzzle> {
        if self.rules.is_empty() { plain_puzzle(text) } else { None }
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
