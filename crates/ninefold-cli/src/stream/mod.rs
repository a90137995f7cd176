//! Runs a job over all inputs: batches go to threads, and their answers come out in input order.
//!
//! Each thread in turn reads a batch, answers it, and hands the bytes to the writer. There is no
//! other thread, so one thread pays nothing for the machinery.

mod answers;
mod destination;
mod feeder;
mod input;
mod layout;
mod messages;
mod writer;

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use ninefold::{Format, TextStyle};

pub use answers::Answers;
pub use destination::{Destination, wants_color};
pub use feeder::Batch;
use feeder::Feeder;
pub use input::Input;
use layout::Layout;
pub use layout::Target;
use messages::Messages;
use writer::Writer;

use crate::args::Common;

/// The exit codes. The worst that any record earns is the run's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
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

    fn largest_batch(&self) -> usize {
        1024
    }

    fn text_style(&self) -> TextStyle {
        TextStyle::new()
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers);
}

/// Batches grow until they take this long, so that slow jobs still share out evenly.
const BATCH_TIME: Duration = Duration::from_millis(4);
const MOST_THREADS: usize = 1024;

pub fn run(common: &Common, job: &dyn Job) -> Result<Status> {
    let targets = job.targets();
    if let Some(target) = common.to.filter(|target| !targets.contains(target)) {
        let names: Vec<_> = targets.iter().map(|target| target.name()).collect();
        bail!("this command cannot write `{}`; it writes {}", target.name(), names.join(", "));
    }
    // Having freed a block this large, glibc keeps as much for reuse. Otherwise it hands each
    // batch's memory back to the system, and page faults take a fifth of a fast run.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));

    let inputs = Input::all(&common.inputs);
    let destination = Destination::open(common.output.as_deref(), &inputs)?;
    let messages = Messages::new(common, &inputs, destination.is_terminal());
    let mut feeder = Feeder::new(inputs, common);
    let layout = Layout::new(common, job, feeder.preview(), &destination);
    let writer = Writer::new(destination, messages, &layout);

    let feeder = Mutex::new(feeder);
    let work = || {
        let mut size = 1;
        let mut answers = Answers::new(&layout, &writer);
        // The lock is released before the batch is answered.
        while let Some(batch) =
            (!writer.is_abandoned()).then(|| feeder.lock().ok()?.next(size)).flatten()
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
    let threads =
        common.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 1..threads.min(MOST_THREADS) {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    writer.finish()
}
