//! Runs a job over all inputs: batches go to threads, and their answers come out in input order.
//!
//! Each thread takes a batch from the dealer, answers it, and hands the bytes to the writer. There is
//! no other thread, so one thread pays nothing for the machinery.

mod answers;
mod batch;
mod dealer;
mod destination;
mod draft;
mod feeder;
mod files;
pub mod inert;
mod input;
mod layout;
mod messages;
mod numbered;
mod painter;
#[cfg(unix)]
mod patient;
mod signals;
mod slices;
mod writer;

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::{Format, TextStyle};

pub use answers::Answers;
pub use batch::{Batch, InOrder, Source};
use dealer::Dealer;
pub use destination::{Destination, wants_color};
use feeder::{Feeder, Preview};
pub use files::Files;
pub use input::{Input, ReadOptions};
use layout::Layout;
pub use layout::table_row;
use messages::Messages;
pub use numbered::NumberedFiles;
pub use painter::{Painter, missing_glyph};
use writer::Writer;

use crate::options::{Common, Output, Target};

/// The exit codes. The worst that any record earns is the run's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Answered = 0,
    NoAnswer = 1,
    Unreadable = 2,
}

/// What a command does with each record.
pub trait Job: Sync {
    /// The outputs that it can write. The first serves where the input's shape does not.
    fn targets(&self) -> Vec<Target> {
        Target::all().collect()
    }

    /// Its output for input of this shape, when none is asked for.
    fn follow(&self, input: Format) -> Target {
        Target::Format(if input == Format::Cells { Format::Boxed } else { input })
    }

    /// Its CSV columns after `puzzle`.
    fn columns(&self) -> &[&str] {
        &[]
    }

    /// How many of those stand after the input's columns, which so keep the places of an earlier release.
    fn trailing_columns(&self) -> usize {
        0
    }

    fn largest_batch(&self) -> usize {
        1024
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::new()
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers);

    /// What follows the last record, given the worst that any earned. `batch` is empty.
    fn conclude(&self, _batch: &Batch, _status: Exit, _answers: &mut Answers) {}
}

/// Batches grow until they take this long, so that slow jobs still share out evenly.
const BATCH_TIME: Duration = Duration::from_millis(4);

/// Runs a job over the inputs that the arguments name.
pub fn run(common: &Common, job: &dyn Job) -> Result<Exit> {
    let inputs = Files::of(&common.output).admit_arguments(&common.inputs)?;
    run_into(open(&common.output, job)?, inputs, common, job)
}

/// Runs a job that keeps its own answers. Only the messages are written.
pub fn gather(inputs: Vec<Input>, common: &Common, job: &dyn Job) -> Result<Exit> {
    run_into(Destination::Stream(Box::new(io::sink())), inputs, common, job)
}

fn run_into(
    destination: Destination,
    inputs: Vec<Input>,
    common: &Common,
    job: &dyn Job,
) -> Result<Exit> {
    let output = &common.output;
    let length = inputs.iter().map(Input::length).sum();
    let messages = Messages::new(output, length, inputs.iter().any(Input::is_typed), &destination);
    let mut feeder = Feeder::new(inputs, common);
    let layout = Layout::new(output, job, feeder.preview(), Some(common), &destination)?;
    pump(feeder, job, &layout, Writer::new(destination, messages, &layout), output.threads())
}

/// Runs a job over this many records that come from no input.
pub fn run_on(source: impl Source, count: u64, output: &Output, job: &dyn Job) -> Result<Exit> {
    let destination = open(output, job)?;
    let messages = Messages::new(output, Some(count), false, &destination);
    let preview = Preview { first: None, is_alone: count == 1 };
    let layout = Layout::new(output, job, preview, None, &destination)?;
    pump(source, job, &layout, Writer::new(destination, messages, &layout), output.threads())
}

/// Runs a job over inputs that are not puzzles, which `source` reads.
pub fn run_reading<S: Source>(
    common: &Common,
    source: fn(Vec<Input>) -> S,
    job: &dyn Job,
) -> Result<Exit> {
    let output = &common.output;
    let inputs = Files::of(output).admit_arguments(&common.inputs)?;
    let destination = open(output, job)?;
    let messages = Messages::new(output, None, false, &destination);
    let layout = Layout::new(output, job, Preview::default(), None, &destination)?;
    pump(
        source(inputs),
        job,
        &layout,
        Writer::new(destination, messages, &layout),
        output.threads(),
    )
}

fn open(output: &Output, job: &dyn Job) -> Result<Destination> {
    Target::check(output, &job.targets())?;
    Destination::of(output)
}

fn pump(
    source: impl Source,
    job: &dyn Job,
    layout: &Layout,
    writer: Writer,
    threads: usize,
) -> Result<Exit> {
    // Having freed a block this large, glibc keeps as much for reuse. Otherwise it hands each
    // batch's memory back to the system, and page faults take a fifth of a fast run.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));

    let dealer = Dealer::new(source, threads);
    let work = || {
        let mut size = 1;
        let mut answers = Answers::new(layout, &writer);
        while !writer.is_abandoned()
            && let Some(batch) = dealer.next(size)
        {
            let started = Instant::now();
            answers.begin(&batch);
            job.answer(&batch, &mut answers);
            size = if started.elapsed() < BATCH_TIME {
                (4 * size).min(job.largest_batch())
            } else {
                size.div_ceil(2)
            };
            answers.end();
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    if let Some(last) = dealer.last().filter(|_| !writer.is_abandoned()) {
        let mut answers = Answers::new(layout, &writer);
        answers.begin(&last);
        job.conclude(&last, writer.status(), &mut answers);
        answers.end();
    }
    writer.finish()
}
