//! The options and the results of each command, which the command line and both packages share.
//!
//! This is **no public API**. It changes with any release, and its users pin it exactly.

#![forbid(unsafe_code)]

pub mod options;
#[cfg(feature = "schema")]
pub mod schema;
