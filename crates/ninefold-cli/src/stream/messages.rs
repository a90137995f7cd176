//! Standard error: messages, and the progress bar.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use ninefold::{Puzzle, Solver};

use super::{Destination, inert};
use crate::options::Output;

/// How many ambiguous puzzles are shown with two of their solutions.
const MOST_COMPARISONS: usize = 10;
const QUIET_START: Duration = Duration::from_millis(500);

pub struct Message {
    text: String,
    is_error: bool,
    /// Messages with the same topic are shown once.
    topic: Option<String>,
    ambiguous: Option<Puzzle>,
}

impl Message {
    pub fn error(text: String) -> Message {
        Message { text, is_error: true, topic: None, ambiguous: None }
    }

    pub fn warning(text: String, topic: Option<String>) -> Message {
        Message { text, is_error: false, topic, ambiguous: None }
    }

    pub fn verdict(text: String, ambiguous: Option<Puzzle>) -> Message {
        Message { text, is_error: false, topic: None, ambiguous }
    }
}

pub struct Messages {
    quiet: bool,
    topics: HashSet<String>,
    comparisons: usize,
    /// When the bar is due, if there is to be one and it has not appeared.
    bar_due: Option<Instant>,
    bar: Option<ProgressBar>,
    input_length: Option<u64>,
    records: u64,
}

impl Messages {
    pub fn new(
        output: &Output,
        input_length: Option<u64>,
        is_typed: bool,
        destination: &Destination,
    ) -> Messages {
        if is_typed && !output.quiet {
            let _ = writeln!(io::stderr(), "Type or paste puzzles; Ctrl-D ends.");
        }
        // Answers that scroll past show progress well enough, and would tear a bar.
        let wants_bar =
            !output.quiet && !is_typed && !destination.is_terminal() && io::stderr().is_terminal();
        Messages {
            quiet: output.quiet,
            topics: HashSet::new(),
            comparisons: 0,
            bar_due: wants_bar.then(|| Instant::now() + QUIET_START),
            bar: None,
            input_length,
            records: 0,
        }
    }

    pub fn show(&mut self, messages: &[Message]) {
        let mut text = String::new();
        for message in messages.iter().filter(|message| message.is_error || !self.quiet) {
            if message.topic.as_ref().is_some_and(|topic| !self.topics.insert(topic.clone())) {
                continue;
            }
            text += &inert::line(&message.text);
            text.push('\n');
            if let Some(puzzle) =
                message.ambiguous.as_ref().filter(|_| self.comparisons < MOST_COMPARISONS)
            {
                self.comparisons += 1;
                text += &comparison(puzzle);
            }
        }
        let print = || drop(io::stderr().write_all(text.as_bytes()));
        match &self.bar {
            Some(bar) if !text.is_empty() => bar.suspend(print),
            _ => print(),
        }
    }

    pub fn advance(&mut self, records: u64, progress: u64) {
        self.records += records;
        if self.bar_due.take_if(|due| Instant::now() >= *due).is_some() {
            let (bar, template) = match self.input_length {
                Some(length) => {
                    (ProgressBar::new(length), "{wide_bar} {percent}%  {msg} puzzles  {eta} left")
                }
                None => (ProgressBar::no_length(), "{spinner} {msg} puzzles in {elapsed}"),
            };
            self.bar = Some(
                bar.with_style(
                    ProgressStyle::with_template(template).expect("the template is valid"),
                )
                .with_position(progress),
            );
        }
        if let Some(bar) = &self.bar {
            bar.set_message(HumanCount(self.records).to_string());
            bar.set_position(progress);
        }
    }

    pub fn finish(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

/// Two solutions, and the cells where they differ.
fn comparison(puzzle: &Puzzle) -> String {
    let solutions = Solver::new().solutions(puzzle, 2);
    let Ok([first, second]) = solutions.as_deref() else { return String::new() };
    let differing =
        first.filled().filter(|filled| second.get(filled.cell()) != Some(filled.digit()));
    let cells: Vec<_> = differing.map(|filled| filled.cell().to_string()).collect();
    format!("  {first}\n  {second}\n  these two differ in {}\n", cells.join(", "))
}
