//! Runs the generator, and says how a slow search is going.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::{Generation, Puzzle};

use super::{Generate, PATIENCE};
use crate::stream::{Batch, ReadResult, Source};

const FIRST_NOTICE: Duration = Duration::from_secs(2);
/// At this rate or above, the output or the progress bar is news enough.
const BRISK_PUZZLES_A_SECOND: f64 = 20.0;

pub struct Supply<'a> {
    options: &'a Generate,
    seed: u64,
    generation: Generation,
    ready: VecDeque<Puzzle>,
    supplied: u64,
    started: Instant,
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
            generation,
            ready: VecDeque::new(),
            supplied: 0,
            started: Instant::now(),
            notice_due: FIRST_NOTICE,
            has_shown_seed: options.seed.is_some(),
            shortfall,
        }
    }

    fn advice_to_resume(&self) -> String {
        let skip = self.options.skip + self.supplied;
        let left = self.options.count.get() - self.supplied;
        let file = if self.options.output.file.is_some() { ", another file for -o," } else { "" };
        format!(
            "go on with --seed {} --skip {skip} -n {left}{file} and a longer --time-limit",
            self.seed
        )
    }

    fn standing(&self) -> String {
        let [found, wanted, attempts] =
            [self.supplied, self.options.count.get(), self.generation.attempts()].map(HumanCount);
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
        let most_fail = self.generation.attempts() > 2 * self.supplied;
        let cause = if most_fail { "rare" } else { "slow to make" };
        is_slow.then(|| format!("such puzzles are {cause}: {}", self.standing()))
    }
}

impl Source for Supply<'_> {
    type Item = ReadResult;

    fn next_batch(&mut self, size: usize) -> Option<Batch> {
        let mut notice = None;
        if !std::mem::replace(&mut self.has_shown_seed, true) {
            notice = Some(format!("seed: {}", self.seed));
        } else if self.ready.is_empty() {
            notice = self.notice();
            // Its attempts have no limit, so only its time can run out.
            let Ok(found) = self.generation.next()? else {
                let shortfall =
                    format!("out of time: {}; {}", self.standing(), self.advice_to_resume());
                let _ = self.shortfall.set(shortfall);
                return None;
            };
            self.ready = found.into();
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
