//! Runs a job over all inputs: batches go to threads, and their answers come out in input order.
//!
//! ```text
//! Source -> Dispatcher -> Job, on each thread -> Answers -> Writer -> Destination
//! ```
//!
//! Each thread takes a batch from the dispatcher, answers it, and hands the bytes to the writer.
//! There is no thread just for reading or writing, so a run on one thread never waits for another.

mod answers;
mod batch;
mod chunk;
mod dispatcher;
mod in_order;
mod job;
mod messages;
mod plan;
mod record_source;
mod run;
mod slices;
mod source;
mod writer;

pub use answers::Answers;
pub use batch::Batch;
pub use in_order::InOrder;
pub use job::Job;
pub use run::{run, run_generated, run_with_source, run_without_output};
pub use source::Source;
