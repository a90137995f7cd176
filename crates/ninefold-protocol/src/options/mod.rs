//! One struct of options for each command, and the groups of options that commands share.
//!
//! A field is a flag of the command line and an option of both packages, and its doc comment is its
//! help, unless `arg(help)` words that apart. To add an option, add a field, and use it in the struct's
//! method or in the command. Then rewrite the packages' types and the docs' tables with
//! `UPDATE_GENERATED=1 cargo test --test generated`.
//!
//! - Its type is `bool`, `u64`, `usize`, `String`, a [`Parsed`] value or [`Bounds`], or an `Option` or
//!   a `Vec` of one of those.
//! - `serde(skip)` keeps it from the packages, and `arg(skip)` from the command line.
//! - A field whose name ends in `_options` is a group, whose options stand beside the struct's own.

#![allow(rustdoc::broken_intra_doc_links, reason = "help gives a default in square brackets")]

mod converting;
mod drawing;
mod error;
#[cfg(feature = "clap")]
pub mod flags;
mod generating;
mod given;
mod logic;
mod reading;
mod searching;
mod values;

pub use converting::ConvertOptions;
pub use drawing::{DrawOptions, Show, StageOptions};
pub use error::OptionError;
pub use generating::{DisguiseOptions, GenerateOptions, GeneratorOptions, MinimizeOptions};
pub use given::GivenOptions;
pub use logic::{ExplainOptions, HintOptions, RateOptions, TechniqueOptions};
pub use reading::{BuildOptions, InputOptions, RuleOptions, ScanOptions};
pub use searching::{CountOptions, EngineName, EngineOptions, SolveOptions, TimeOptions};
pub use values::{Bound, Bounds, Corners, GridSource, OptionValue, Parsed, RuleFamily};
