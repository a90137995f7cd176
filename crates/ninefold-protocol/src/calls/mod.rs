//! The functions of the JavaScript and Python packages, so that their options, results and errors agree.
//!
//! A request is a function's name, a text, and a JSON object of options. The answer is JSON, or a [`Fault`].

mod dispatch;
mod fault;
mod files;
mod generate;
mod job;
mod page;
mod picture;
mod reasoned;
mod request;
#[cfg(test)]
mod tests;

pub use dispatch::call;
pub use fault::{Cause, Fault, FaultStatus};
pub use files::{puzzles_json, reader, records_json, scan_json, scanner};
pub use generate::generate;
pub use job::{Answer, Answers, BatchRequest, Job};
pub use reasoned::Reasoned;
