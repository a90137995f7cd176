//! The options for writing puzzles in another format.

use ninefold::Format;
use serde::Deserialize;

use super::values::Parsed;

/// The options of `convert`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ConvertOptions {
    /// The format to write
    #[cfg_attr(feature = "clap", arg(skip))]
    pub to: Option<Parsed<Format>>,

    /// Write the canonical form of the givens, which is the same for every disguise of a puzzle
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(skip)]
    pub canonical: bool,
}
