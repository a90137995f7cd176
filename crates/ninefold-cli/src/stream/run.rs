//! Connects a source, a job and a destination, and runs the threads between them.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::answers::Answers;
use super::batch::ReadResult;
use super::dispatcher::Dispatcher;
use super::job::Job;
use super::messages::Messages;
use super::plan::{OutputPlan, Preview};
use super::record_source::RecordSource;
use super::source::Source;
use super::writer::Writer;
use crate::exit::Exit;
use crate::input::{Input, ReadOptions};
use crate::options::{Common, Output, Target};
use crate::output::{Destination, OverwriteGuard};

/// Batches grow until they take this long. So a fast job fills the SIMD lanes, and a slow one is
/// still shared evenly among the threads.
const BATCH_TIME: Duration = Duration::from_millis(4);
const BATCH_GROWTH: usize = 4;

/// What a thread does to the items of its batch before the job sees them, outside the dispatcher's lock.
type Preparation<'a, Item> = &'a (dyn Fn(&mut [Item]) + Sync);

/// Runs a job over the puzzles that the arguments name.
pub fn run(common: &Common, job: &dyn Job) -> Result<Exit> {
    let inputs = OverwriteGuard::new(&common.output).check_arguments(&common.inputs)?;
    let destination = open_destination(&common.output, job)?;
    run_on_records(inputs, common, job, destination)
}

/// Runs a job that keeps its results to itself. Only its messages are written.
pub fn run_without_output(inputs: Vec<Input>, common: &Common, job: &dyn Job) -> Result<Exit> {
    run_on_records(inputs, common, job, Destination::discard())
}

/// Runs a job over `count` items that are generated, and not read.
pub fn run_generated<S: Source>(
    source: S,
    count: u64,
    output: &Output,
    job: &dyn Job<S::Item>,
) -> Result<Exit> {
    let destination = open_destination(output, job)?;
    let messages = Messages::new(output, Some(count), false, &destination);
    let preview = Preview { is_single: count == 1, ..Preview::default() };
    let plan = plan_output(output, job, preview, &destination)?;
    let writer = Writer::new(destination, messages, &plan);
    run_threads(source, &|_| {}, job, &plan, writer, output.threads())
}

/// Runs a job over inputs that hold something other than puzzles. `make_source` reads them.
pub fn run_with_source<S: Source>(
    common: &Common,
    make_source: impl FnOnce(Vec<Input>) -> S,
    job: &dyn Job<S::Item>,
) -> Result<Exit> {
    let output = &common.output;
    let source = make_source(OverwriteGuard::new(output).check_arguments(&common.inputs)?);
    let destination = open_destination(output, job)?;
    let messages = Messages::new(output, None, false, &destination);
    let plan = plan_output(output, job, Preview::default(), &destination)?;
    let writer = Writer::new(destination, messages, &plan);
    run_threads(source, &|_| {}, job, &plan, writer, output.threads())
}

fn run_on_records(
    inputs: Vec<Input>,
    common: &Common,
    job: &dyn Job,
    destination: Destination,
) -> Result<Exit> {
    let output = &common.output;
    let total_length = inputs.iter().map(Input::length).sum();
    let is_interactive = inputs.iter().any(Input::is_interactive);
    let messages = Messages::new(output, total_length, is_interactive, &destination);
    let options = ReadOptions { keeps_doubtful: job.takes_doubtful(), ..common.read_options() };
    let judge = options.judge();
    let mut source = RecordSource::new(inputs, options);
    let preview = source.preview(&judge);
    let mut plan = plan_output(output, job, preview, &destination)?;
    plan.budget = common.budget();
    let judge_links = |readings: &mut [ReadResult]| {
        for reading in readings {
            judge.settle(reading);
        }
    };
    let writer = Writer::new(destination, messages, &plan);
    run_threads(source, &judge_links, job, &plan, writer, output.threads())
}

fn open_destination<T>(output: &Output, job: &dyn Job<T>) -> Result<Destination> {
    output.check_target(job.targets())?;
    Destination::open(output)
}

/// Chooses the target: the first that the job supports, of what the user asked for, a drawing for a
/// terminal, and the job's default for the input.
fn plan_output<T>(
    output: &Output,
    job: &dyn Job<T>,
    preview: Preview,
    destination: &Destination,
) -> Result<OutputPlan> {
    let is_drawn = destination.is_terminal() && preview.is_single_bare_puzzle();
    let preferences = [
        output.requested_target(),
        is_drawn.then_some(Target::Text),
        Some(job.default_target(preview.format())),
    ];
    let supported = job.targets();
    let preferred = preferences.into_iter().flatten().find(|target| supported.contains(target));
    let target = preferred.unwrap_or(supported[0]);
    destination.check_target(target)?;
    let mut plan =
        OutputPlan::new(target, output, destination, job.text_style(), job.columns(), preview);
    for name in preview.first.map(|first| job.added_columns(first)).unwrap_or_default() {
        if !plan.input_columns.iter().any(|column| column.eq_ignore_ascii_case(name)) {
            plan.input_columns.push(name.to_owned());
        }
    }
    Ok(plan)
}

fn run_threads<S: Source>(
    source: S,
    prepare: Preparation<S::Item>,
    job: &dyn Job<S::Item>,
    plan: &OutputPlan,
    writer: Writer,
    threads: usize,
) -> Result<Exit> {
    raise_trim_threshold();
    let dispatcher = Dispatcher::new(source, threads);
    let work = || answer_batches(&dispatcher, prepare, job, Answers::new(plan, &writer));
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });

    if !writer.is_aborted()
        && let Some(batch) = dispatcher.into_final_batch()
    {
        let mut answers = Answers::new(plan, &writer);
        answers.begin_batch(&batch);
        job.conclude(&batch, writer.exit(), &mut answers);
        answers.end_batch();
    }
    writer.finish()
}

/// The loop of one thread.
fn answer_batches<S: Source>(
    dispatcher: &Dispatcher<S>,
    prepare: Preparation<S::Item>,
    job: &dyn Job<S::Item>,
    mut answers: Answers,
) {
    let mut batch_size = 1;
    while !answers.is_aborted()
        && let Some(mut batch) = dispatcher.next_batch(batch_size)
    {
        let started = Instant::now();
        prepare(&mut batch.items);
        answers.begin_batch(&batch);
        job.answer(&batch, &mut answers);
        batch_size = if started.elapsed() < BATCH_TIME {
            (BATCH_GROWTH * batch_size).min(job.largest_batch())
        } else {
            batch_size.div_ceil(2)
        };
        answers.end_batch();
    }
}

/// Frees one large block, after which glibc keeps as much memory for reuse. Otherwise it hands each
/// batch's memory back to the system, and page faults take a fifth of a fast run.
fn raise_trim_threshold() {
    const BLOCK_BYTES: usize = 4 << 20;
    drop(std::hint::black_box(Vec::<u8>::with_capacity(BLOCK_BYTES)));
}
