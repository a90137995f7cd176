//! The command line, run as a user would run it.

mod common;
mod converting;
mod explaining;
mod rating;
mod readme;
mod solving;
mod streaming;
