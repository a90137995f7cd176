//! The options and the results of each command, which the command line and both packages share.
//!
//! The command line uses [`options`] and [`results`], and the packages send JSON to [`calls`].
//!
//! This is **no public API**. It changes with any release, and its users pin it exactly.

#![forbid(unsafe_code)]

mod arguments;
pub mod calls;
mod changes;
pub mod options;
pub mod results;
#[cfg(feature = "schema")]
pub mod schema;

pub use arguments::is_meant_as_puzzle;
pub use changes::{disguised, minimized};
