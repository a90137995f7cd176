//! The options that commands share.

mod declared;
mod target;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
pub use declared::{Declared, ends};
use ninefold::{Budget, Explainer, Format, Paper, Rule, RuleError, Rules};
use rand::TryRngCore;
pub use target::{Target, writes};

use crate::stream::ReadOptions;

#[derive(Args)]
pub struct Common {
    /// Files, `-` for standard input, or puzzles themselves [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    /// Accept only this format [default: any]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input and output",
        value_parser = PossibleValuesParser::new(Format::all().map(Format::name)).try_map(|name| name.parse::<Format>()))]
    pub from: Option<Format>,

    /// The column of a table that holds the puzzles, by name or by number from 1
    #[arg(long, value_name = "NAME", help_heading = "Input and output")]
    pub column: Option<String>,

    /// The words of a title, a comment or a field name no rule. Rules that are written as such still count
    #[arg(long, help_heading = "Input and output")]
    pub classic: bool,

    /// Rules to add to those of each puzzle, separated by commas, such as `diagonal,anti-king`
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = whole_rule, help_heading = "Input and output")]
    pub rules: Vec<Rule>,
    /// Give up on a puzzle after this long, and call it undecided [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    pub time_limit: Option<Duration>,

    #[command(flatten)]
    pub output: Output,
}

impl Common {
    /// For a further input, which the user's words about rules concern too.
    pub fn further_input(&self) -> ReadOptions {
        ReadOptions {
            is_classic: self.classic,
            rules: self.rules.clone(),
            ..ReadOptions::default()
        }
    }

    pub fn budget(&self) -> Budget {
        self.time_limit.map_or(Budget::new(), |limit| Budget::new().time_limit(limit))
    }
}

/// Help with `{n}` in it. Clap takes that for a line break, unless a change of style parts it.
pub fn verbatim(help: &str) -> String {
    help.replace("{n}", "{n\x1b[0m}")
}

/// A rule that lacks none of its cells.
fn whole_rule(text: &str) -> Result<Rule, RuleError> {
    let rule: Rule = text.parse()?;
    if rule == Rule::new(rule.kind()) {
        Rules::default().with([rule.clone()])?;
    }
    Ok(rule)
}

/// The seed that was given or else a random one, short enough to type.
pub fn seed_or_random(seed: Option<u64>) -> anyhow::Result<u64> {
    Ok(seed.map_or_else(|| rand::rngs::OsRng.try_next_u32().map(u64::from), Ok)?)
}

/// Parses a number of seconds, with or without its `s`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds")
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = seconds(text)?;
    if limit.is_zero() {
        Err("give more than 0 seconds, or leave it out for no limit")
    } else {
        Ok(limit)
    }
}

#[derive(Args)]
pub struct Output {
    /// The output format [default: from the extension of -o, or else the input's shape]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input and output")]
    pub to: Option<Target>,

    #[arg(short = 'o', long = "output", value_name = "FILE", help_heading = "Input and output",
        help = verbatim("Write to a file, which appears only once it is complete. With `{n}` in its name, each picture gets a file"))]
    pub file: Option<PathBuf>,

    /// The page size of a PDF: a4, a5, letter, or a trim size such as 6x9in or 129x198mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "Input and output")]
    pub paper: Option<Paper>,

    /// The dots an inch of a PNG, in which a classic board is about six inches wide
    #[arg(long, value_name = "N", default_value = "150", value_parser = clap::value_parser!(u32).range(10..=2400), help_heading = "Input and output")]
    pub dpi: u32,

    /// In a picture, draw the bare grid, with no labels, legend or words
    #[arg(long, help_heading = "Input and output")]
    pub plain: bool,

    /// The number of threads [default: one for each core]
    #[arg(short = 'j', long, value_name = "N", help_heading = "Input and output")]
    pub threads: Option<NonZeroUsize>,

    /// Show no progress, warnings or verdicts on standard error; only errors
    #[arg(short, long, help_heading = "Input and output")]
    pub quiet: bool,

    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", help_heading = "Input and output")]
    pub color: ColorChoice,
}

impl Output {
    pub fn threads(&self) -> usize {
        const MOST: usize = 1024;
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, usize::from).min(MOST)
    }
}

/// `--using` and `--without`.
pub type Using = Declared<Explainer>;

impl Using {
    pub fn explainer(&self, common: &Common) -> Explainer {
        self.configure(Explainer::new().budget(common.budget()))
    }
}
