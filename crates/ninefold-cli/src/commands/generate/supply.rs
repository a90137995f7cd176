//! Runs the generator against the clock, and says how a slow search is going.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::{Generation, Puzzle};

use super::Generate;
use crate::stream::{Batch, Source};

/// How long to go without a new puzzle, where no time limit is given.
const PATIENCE: Duration = Duration::from_secs(60);
const FIRST_NOTICE: Duration = Duration::from_secs(2);
/// At this rate or above, the output or the progress bar is news enough.
const BRISK_PUZZLES_A_SECOND: f64 = 20.0;

pub struct Supply<'a> {
    options: &'a Generate,
    seed: u64,
    /// `None` once a round has outlasted the time.
    generation: Option<Generation>,
    attempts: u64,
    ready: VecDeque<Puzzle>,
    supplied: u64,
    started: Instant,
    last_found: Instant,
    notice_due: Duration,
    has_shown_seed: bool,
    /// Set when time runs out.
    shortfall: &'a OnceLock<String>,
}

impl<'a> Supply<'a> {
    pub fn new(
        options: &'a Generate,
        seed: u64,
        generation: Generation,
        shortfall: &'a OnceLock<String>,
    ) -> Supply<'a> {
        Supply {
            options,
            seed,
            generation: Some(generation),
            attempts: 0,
            ready: VecDeque::new(),
            supplied: 0,
            started: Instant::now(),
            last_found: Instant::now(),
            notice_due: FIRST_NOTICE,
            has_shown_seed: options.seed.is_some(),
            shortfall,
        }
    }

    fn time_left(&self) -> Duration {
        match self.options.time_limit {
            Some(limit) => limit.saturating_sub(self.started.elapsed()),
            None => PATIENCE.saturating_sub(self.last_found.elapsed()),
        }
    }

    /// The next puzzles, or `None` at the end. One attempt at a large variant can take minutes, and
    /// cannot be stopped, so it runs on a thread that is left behind when a time limit is reached.
    fn round(&mut self) -> Option<Vec<Puzzle>> {
        let mut generation = self.generation.take()?;
        let (found, generation) = if self.options.time_limit.is_some() {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || _ = sender.send((generation.next(), generation)));
            match receiver.recv_timeout(self.time_left()) {
                Ok(round) => round,
                Err(RecvTimeoutError::Timeout) => return Some(Vec::new()),
                Err(RecvTimeoutError::Disconnected) => panic!("the generator's thread failed"),
            }
        } else {
            (generation.next(), generation)
        };
        self.attempts = generation.attempts();
        self.generation = Some(generation);
        found?.ok()
    }

    fn standing(&self) -> String {
        let [found, wanted, attempts] =
            [self.supplied, self.options.count.get(), self.attempts].map(HumanCount);
        format!(
            "found {found} of {wanted} in {attempts} attempts and {:.0} s",
            self.started.elapsed().as_secs_f64()
        )
    }

    fn notice(&mut self) -> Option<String> {
        let elapsed = self.started.elapsed();
        if elapsed < self.notice_due {
            return None;
        }
        self.notice_due = elapsed + elapsed.min(PATIENCE / 2);
        let is_slow = (self.supplied as f64) < BRISK_PUZZLES_A_SECOND * elapsed.as_secs_f64();
        let most_fail = self.attempts > 2 * self.supplied;
        let cause = if most_fail { "rare" } else { "slow to make" };
        is_slow.then(|| format!("such puzzles are {cause}: {}", self.standing()))
    }
}

impl Source for Supply<'_> {
    fn next(&mut self, size: usize) -> Option<Batch> {
        let mut notice = None;
        if !std::mem::replace(&mut self.has_shown_seed, true) {
            notice = Some(format!("seed: {}", self.seed));
        } else if self.ready.is_empty() {
            let left = self.options.count.get() - self.supplied;
            if left > 0 && self.time_left().is_zero() {
                let resume = format!(
                    "--seed {} --skip {} -n {left}",
                    self.seed,
                    self.options.skip + self.supplied
                );
                let file =
                    self.options.output.file.as_ref().map_or("", |_| ", another file for -o,");
                let _ = self.shortfall.set(format!(
                    "out of time: {}; go on with {resume}{file} and a longer --time-limit",
                    self.standing()
                ));
                return None;
            }
            notice = self.notice();
            self.ready = self.round()?.into();
            if !self.ready.is_empty() {
                self.last_found = Instant::now();
            }
        }
        let records = Vec::from_iter(
            self.ready.drain(..size.min(self.ready.len())).map(|puzzle| Ok(puzzle.into())),
        );
        self.supplied += records.len() as u64;
        let mut batch = Batch::new("generate".into(), records, self.supplied);
        batch.notice = notice;
        Some(batch)
    }
}
