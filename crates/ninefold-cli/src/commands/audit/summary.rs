//! What depends on the whole collection: duplicates, answers that stand apart, and the totals.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use ninefold::{Grid, Level, Record};

use super::examination::Examination;
use super::faults::{FaultKind, compare_solutions};
use super::pairing::{Unanswered, UnansweredQueue};
use crate::identity::Identity;

/// The length of the bar of the commonest level.
const LONGEST_BAR: u64 = 40;

/// What is known of the records so far. They must be added in input order.
#[derive(Default)]
pub struct Summary {
    first_places: HashMap<Identity, Place>,
    unanswered: UnansweredQueue,
    puzzles: u64,
    fault_counts: BTreeMap<FaultKind, u64>,
    level_counts: BTreeMap<Level, u64>,
}

struct Place {
    file: Arc<str>,
    line: u64,
}

impl Summary {
    pub fn add_unreadable(&mut self) {
        self.puzzles += 1;
        *self.fault_counts.entry(FaultKind::Unreadable).or_default() += 1;
    }

    /// Counts a record, and completes its examination with what the earlier records show.
    pub fn add(&mut self, file: &Arc<str>, record: &Record, examination: &mut Examination) {
        let givens = record.puzzle().givens();
        if givens.is_full() && !self.unanswered.is_empty() {
            *examination = Examination { is_answer: true, ..Examination::default() };
            if let Some(message) = self.check_answer(givens) {
                examination.add(FaultKind::WrongSolution, message);
            }
        } else {
            self.add_puzzle(file, record, examination);
        }

        examination.faults.sort();
        for fault in &examination.faults {
            *self.fault_counts.entry(fault.kind).or_default() += 1;
        }
        if let Some(level) = examination.level {
            *self.level_counts.entry(level).or_default() += 1;
        }
    }

    fn add_puzzle(&mut self, file: &Arc<str>, record: &Record, examination: &mut Examination) {
        self.puzzles += 1;
        let givens = record.puzzle().givens();
        let line = record.line();
        if !givens.is_full() && record.stated_solution().is_none() {
            let solution = examination.solution.take();
            self.unanswered.push(Unanswered { line, givens: givens.clone(), solution });
        }

        let identity = examination.identity.take().expect("each record is added once");
        match self.first_places.entry(identity) {
            Entry::Vacant(entry) => {
                entry.insert(Place { file: file.clone(), line });
            }
            Entry::Occupied(entry) => {
                let first = entry.get();
                let place = if first.file == *file {
                    format!("line {}", first.line)
                } else {
                    format!("{}:{}", first.file, first.line)
                };
                examination.add(FaultKind::Duplicate, format!("the same puzzle as {place}"));
            }
        }
    }

    /// Says what is wrong with a full grid as the answer to an earlier puzzle, if anything is.
    fn check_answer(&mut self, answer: &Grid) -> Option<String> {
        let Some(puzzle) = self.unanswered.take_best_match(answer) else {
            return Some("it fits no puzzle whose answer is due".to_owned());
        };
        let difference = compare_solutions(&answer.to_string(), &puzzle.solution?)?;
        Some(format!("{difference}, for the puzzle of line {}", puzzle.line))
    }

    /// The kinds of fault that have been found.
    pub fn kinds(&self) -> impl Iterator<Item = FaultKind> {
        self.fault_counts.keys().copied()
    }

    /// A table with the count of each kind of fault, and a bar chart of the levels.
    pub fn totals(&self) -> String {
        let width = self.puzzles.to_string().len();
        let row = |name: &str, count: u64| format!("{name:16}{count:width$}");
        let mut lines = vec![row("puzzles", self.puzzles)];
        for kind in FaultKind::ALL {
            let count = self.fault_counts.get(&kind).copied().unwrap_or(0);
            // Only a time limit leaves a puzzle undecided, so that row is rarely of interest.
            if count > 0 || kind != FaultKind::Undecided {
                let remark = if kind.is_failure() { "" } else { "  (not a failure)" };
                lines.push(row(kind.label(), count) + remark);
            }
        }

        lines.push(String::new());
        let highest_count = self.level_counts.values().copied().max().unwrap_or(1);
        for level in Level::all() {
            let count = self.level_counts.get(&level).copied().unwrap_or(0);
            let bar = "#".repeat((LONGEST_BAR * count).div_ceil(highest_count) as usize);
            lines.push(format!("{}  {bar}", row(level.name(), count)).trim_end().to_owned());
        }
        lines.join("\n") + "\n"
    }
}
