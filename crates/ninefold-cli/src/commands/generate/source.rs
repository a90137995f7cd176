//! Runs the generator as a source of batches, and says how a slow search is going.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::{Generation, Puzzle};
use ninefold_protocol::options::GenerateOptions;

use crate::options::Output;
use crate::stream::{Batch, Source};

/// How long to go on without a new puzzle, if no time limit is given.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The time between two notices doubles, from the first of these up to the second.
const SHORTEST_NOTICE_INTERVAL: Duration = Duration::from_secs(2);
const LONGEST_NOTICE_INTERVAL: Duration = Duration::from_secs(30);

/// At this rate or above, the output or the progress bar shows well enough that the run is alive.
const FAST_PUZZLES_PER_SECOND: f64 = 20.0;

pub struct GeneratorSource<'a> {
    options: &'a GenerateOptions,
    writes_file: bool,
    seed: u64,
    must_show_seed: bool,
    generation: Generation,
    /// The puzzles that have been found, but not handed out yet.
    ready: VecDeque<Puzzle>,
    handed_out: u64,
    started: Instant,
    /// How long after the start the next notice is due.
    notice_due: Duration,
    /// The source sets this when the time runs out, and the job shows it after the last puzzle.
    timeout_message: &'a OnceLock<String>,
}

impl<'a> GeneratorSource<'a> {
    pub fn new(
        options: &'a GenerateOptions,
        output: &Output,
        seed: u64,
        generation: Generation,
        timeout_message: &'a OnceLock<String>,
    ) -> GeneratorSource<'a> {
        GeneratorSource {
            options,
            writes_file: output.file.is_some(),
            seed,
            must_show_seed: options.seed.is_none(),
            generation,
            ready: VecDeque::new(),
            handed_out: 0,
            started: Instant::now(),
            notice_due: SHORTEST_NOTICE_INTERVAL,
            timeout_message,
        }
    }

    fn describe_progress(&self) -> String {
        format!(
            "found {} of {} in {} attempts and {:.0} s",
            HumanCount(self.handed_out),
            HumanCount(self.options.count),
            HumanCount(self.generation.attempts()),
            self.started.elapsed().as_secs_f64()
        )
    }

    fn describe_timeout(&self) -> String {
        let skip = self.options.skip + self.handed_out;
        let left = self.options.count - self.handed_out;
        let file = if self.writes_file { ", another file for -o," } else { "" };
        format!(
            "out of time: {}; go on with --seed {} --skip {skip} -n {left}{file} and a longer --time-limit",
            self.describe_progress(),
            self.seed
        )
    }

    /// A line on the progress, if one is due and the search is slow.
    fn take_due_notice(&mut self) -> Option<String> {
        let elapsed = self.started.elapsed();
        if elapsed < self.notice_due {
            return None;
        }
        self.notice_due = elapsed + elapsed.min(LONGEST_NOTICE_INTERVAL);
        if self.handed_out as f64 >= FAST_PUZZLES_PER_SECOND * elapsed.as_secs_f64() {
            return None;
        }
        let most_attempts_fail = self.generation.attempts() > 2 * self.handed_out;
        let cause = if most_attempts_fail { "rare" } else { "slow to make" };
        Some(format!("such puzzles are {cause}: {}", self.describe_progress()))
    }
}

impl Source for GeneratorSource<'_> {
    type Item = Puzzle;

    fn next_batch(&mut self, size: usize) -> Option<Batch<Puzzle>> {
        let mut notice = None;
        if self.must_show_seed {
            // This batch is empty, so that the seed is shown before the search starts.
            self.must_show_seed = false;
            notice = Some(format!("seed: {}", self.seed));
        } else if self.ready.is_empty() {
            notice = self.take_due_notice();
            // The attempts have no limit, so only the time can run out.
            let Ok(found) = self.generation.next()? else {
                let _ = self.timeout_message.set(self.describe_timeout());
                return None;
            };
            self.ready = found.into();
        }
        let puzzles = Vec::from_iter(self.ready.drain(..size.min(self.ready.len())));
        self.handed_out += puzzles.len() as u64;
        let mut batch = Batch::new("generate".into(), puzzles, self.handed_out);
        batch.notice = notice;
        Some(batch)
    }
}
