//! The command line, run as a user would run it.

mod auditing;
mod common;
mod converting;
mod explaining;
mod generating;
mod printing;
mod rating;
mod readme;
mod solving;
mod streaming;
