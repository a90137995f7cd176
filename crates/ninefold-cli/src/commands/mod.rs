//! A file or a folder for each command.
//!
//! A command flattens its options from `ninefold_protocol` into its flags, and is a
//! [`Job`](crate::stream::Job) that writes the results. Its JSON is a result struct of that crate.

pub mod audit;
pub mod book;
pub mod candidates;
pub mod convert;
pub mod count;
pub mod deduce;
pub mod disguise;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod minimize;
pub mod rate;
pub mod rules;
pub mod scan;
pub mod solve;
pub mod techniques;
pub mod verify;
