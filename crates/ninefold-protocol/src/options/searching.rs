//! The options of `solve` and `count`, and the time limit that most commands take.

use std::num::NonZeroU64;
use std::time::Duration;

use ninefold::{Budget, Engine, Solver};
use serde::Deserialize;

#[cfg(feature = "clap")]
use super::flags;
use super::values::Parsed;

const MOST_LISTED: NonZeroU64 = NonZeroU64::new(1000).unwrap();
const MOST_COUNTED: NonZeroU64 = NonZeroU64::new(10_000_000).unwrap();

/// How long a command may work.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct TimeOptions {
    /// Give up after this many seconds, with an `UndecidedError` [default: no limit]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SECONDS", value_parser = flags::time_limit))]
    #[cfg_attr(
        feature = "clap",
        arg(
            help = "Give up on a puzzle after this long, and call it undecided [default: no limit]"
        )
    )]
    pub time_limit: Option<Parsed<Duration>>,
}

impl TimeOptions {
    /// A budget whose clock has not been started.
    pub fn budget(&self) -> Budget {
        match self.time_limit {
            Some(Parsed(limit)) => Budget::new().time_limit(limit),
            None => Budget::new(),
        }
    }
}

/// The options of `solve`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SolveOptions {
    /// Take the first solution, without proving that it is the only one
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "all"))]
    pub first: bool,

    /// List the solutions, up to --limit
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(skip)]
    pub all: bool,

    /// The most solutions that --all lists for one puzzle
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", requires = "all"))]
    #[cfg_attr(feature = "clap", arg(default_value_t = Parsed(MOST_LISTED)))]
    #[serde(skip)]
    pub limit: Parsed<NonZeroU64>,

    /// Which search to use.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(skip)]
    pub engine_options: EngineOptions,
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        SolveOptions {
            first: false,
            all: false,
            limit: Parsed(MOST_LISTED),
            engine_options: EngineOptions::default(),
        }
    }
}

/// The options of `count`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct CountOptions {
    /// Stop at this many solutions
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Parsed(MOST_COUNTED)))]
    #[cfg_attr(
        feature = "clap",
        arg(help = "Stop at this many solutions, and write the count with a +")
    )]
    pub limit: Parsed<NonZeroU64>,

    /// Which search to use.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(skip)]
    pub engine_options: EngineOptions,
}

impl Default for CountOptions {
    fn default() -> CountOptions {
        CountOptions { limit: Parsed(MOST_COUNTED), engine_options: EngineOptions::default() }
    }
}

/// Which search `solve` and `count` use. Only the command line offers the choice.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct EngineOptions {
    /// The search algorithm
    #[cfg_attr(feature = "clap", arg(long, default_value = "fast"))]
    pub engine: EngineName,
}

/// The values of `--engine`.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum EngineName {
    /// Many classic puzzles at once, in SIMD lanes, and the general search for the others
    #[default]
    Fast,
    /// Knuth's Algorithm X with dancing links
    Dlx,
}

impl EngineOptions {
    /// A solver with this engine.
    pub fn solver(&self, budget: Budget) -> Solver {
        let engine = match self.engine {
            EngineName::Fast => Engine::Fast,
            EngineName::Dlx => Engine::Dlx,
        };
        Solver::new().budget(budget).engine(engine)
    }
}
