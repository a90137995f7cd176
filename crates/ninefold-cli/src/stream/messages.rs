//! Standard error: messages, and the progress bar.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use ninefold::{Puzzle, Solver};

use crate::options::Output;
use crate::output::{Destination, sanitize};

/// How many ambiguous puzzles are shown with two of their solutions.
const MOST_COMPARISONS: usize = 10;

/// A run that is shorter than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const BAR_TEMPLATE: &str = "{wide_bar} {percent}%  {msg} puzzles  {eta} left";
const SPINNER_TEMPLATE: &str = "{spinner} {msg} puzzles in {elapsed}";

/// One line for standard error.
pub struct Message {
    text: String,
    /// Only errors are shown with `--quiet`.
    is_error: bool,
    /// Of the messages with the same topic, only the first is shown.
    topic: Option<String>,
    /// A puzzle with several solutions, two of which are shown under the message.
    ambiguous_puzzle: Option<Puzzle>,
}

impl Message {
    pub fn error(text: String) -> Message {
        Message { is_error: true, ..Message::note(text) }
    }

    /// A message that `--quiet` hides.
    pub fn note(text: String) -> Message {
        Message { text, is_error: false, topic: None, ambiguous_puzzle: None }
    }

    pub fn once_per_topic(self, topic: String) -> Message {
        Message { topic: Some(topic), ..self }
    }

    pub fn with_two_solutions_of(self, puzzle: Puzzle) -> Message {
        Message { ambiguous_puzzle: Some(puzzle), ..self }
    }
}

/// What a run has shown on standard error so far.
pub struct Messages {
    is_quiet: bool,
    shown_topics: HashSet<String>,
    shown_comparisons: usize,
    /// When the progress bar should appear. It is `None` once it has, or if it never will.
    bar_due: Option<Instant>,
    bar: Option<ProgressBar>,
    /// The position at which the bar is full, if that is known.
    bar_length: Option<u64>,
    records_done: u64,
}

impl Messages {
    pub fn new(
        output: &Output,
        bar_length: Option<u64>,
        is_interactive: bool,
        destination: &Destination,
    ) -> Messages {
        if is_interactive && !output.quiet {
            let _ = writeln!(io::stderr(), "Type or paste puzzles; Ctrl-D ends.");
        }
        // Answers that scroll past show progress well enough, and would tear a bar.
        let wants_bar = !output.quiet
            && !is_interactive
            && !destination.is_terminal()
            && io::stderr().is_terminal();
        Messages {
            is_quiet: output.quiet,
            shown_topics: HashSet::new(),
            shown_comparisons: 0,
            bar_due: wants_bar.then(|| Instant::now() + PROGRESS_DELAY),
            bar: None,
            bar_length,
            records_done: 0,
        }
    }

    pub fn show(&mut self, messages: &[Message]) {
        let mut text = String::new();
        for message in messages {
            self.append(message, &mut text);
        }
        let print = || drop(io::stderr().write_all(text.as_bytes()));
        match &self.bar {
            Some(bar) if !text.is_empty() => bar.suspend(print),
            _ => print(),
        }
    }

    /// Adds the message's lines to `text`, unless the message is hidden or has been shown already.
    fn append(&mut self, message: &Message, text: &mut String) {
        if self.is_quiet && !message.is_error {
            return;
        }
        if let Some(topic) = &message.topic
            && !self.shown_topics.insert(topic.clone())
        {
            return;
        }
        text.push_str(&sanitize::line(&message.text));
        text.push('\n');
        if let Some(puzzle) = &message.ambiguous_puzzle
            && self.shown_comparisons < MOST_COMPARISONS
        {
            self.shown_comparisons += 1;
            text.push_str(&compare_two_solutions(puzzle));
        }
    }

    /// Notes that more records are done, and moves the progress bar to a new position.
    pub fn advance(&mut self, records: u64, position: u64) {
        self.records_done += records;
        if self.bar_due.is_some_and(|due| Instant::now() >= due) {
            self.bar_due = None;
            self.bar = Some(progress_bar(self.bar_length).with_position(position));
        }
        if let Some(bar) = &self.bar {
            bar.set_message(HumanCount(self.records_done).to_string());
            bar.set_position(position);
        }
    }

    /// Takes the progress bar off the screen.
    pub fn finish(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn progress_bar(length: Option<u64>) -> ProgressBar {
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    match length {
        Some(length) => ProgressBar::new(length).with_style(style(BAR_TEMPLATE)),
        None => ProgressBar::no_length().with_style(style(SPINNER_TEMPLATE)),
    }
}

/// Three lines that show two solutions of the puzzle, and name the cells in which they differ.
fn compare_two_solutions(puzzle: &Puzzle) -> String {
    let solutions = Solver::new().solutions(puzzle, 2);
    let Ok([first, second]) = solutions.as_deref() else { return String::new() };
    let mut cells = Vec::new();
    for filled in first.filled() {
        if second.get(filled.cell()) != Some(filled.digit()) {
            cells.push(filled.cell().to_string());
        }
    }
    format!("  {first}\n  {second}\n  these two differ in {}\n", cells.join(", "))
}
