//! What is wrong with each record of a collection, and the totals.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::sync::Arc;

use ninefold::front_ends::{Failure, Redundant, Status, json_line};
use ninefold::{Budget, Grid, Level, Rater, Record, SolveError, Solver};

use super::pairing::{Unanswered, Waiting};
use crate::identity::Identity;

/// The worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Unreadable,
    NoSolution,
    MultipleSolutions,
    WrongSolution,
    Duplicate,
    Undecided,
    /// Information, and no failure.
    NonMinimal,
}

impl Kind {
    pub const ALL: [Kind; 7] = [
        Kind::Unreadable,
        Kind::NoSolution,
        Kind::MultipleSolutions,
        Kind::WrongSolution,
        Kind::Duplicate,
        Kind::Undecided,
        Kind::NonMinimal,
    ];

    /// Its `status` in JSON and CSV, and its words in the report.
    pub fn names(self) -> (Status, &'static str) {
        match self {
            Kind::Unreadable => (Status::Unreadable, "unreadable"),
            Kind::NoSolution => (Status::NoSolution, "unsolvable"),
            Kind::MultipleSolutions => (Status::MultipleSolutions, "ambiguous"),
            Kind::WrongSolution => (Status::WrongSolution, "wrong solution"),
            Kind::Duplicate => (Status::Duplicate, "duplicate"),
            Kind::Undecided => (Status::Undecided, "undecided"),
            Kind::NonMinimal => (Status::NonMinimal, "non-minimal"),
        }
    }
}

/// The verdict on one readable record.
pub struct Examined {
    pub findings: Vec<(Kind, String)>,
    pub level: Option<Level>,
    /// Unless it is improper, or too large to tell.
    pub redundant: Option<Redundant>,
    /// It is no puzzle, but the solution of an earlier one.
    pub is_answer: bool,
    solution: Option<Grid>,
    identity: Option<Identity>,
}

impl Examined {
    /// What can be told without the other records.
    pub fn alone(record: &Record, solution: Result<Grid, SolveError>, budget: &Budget) -> Examined {
        let (puzzle, budget) = (record.puzzle(), budget.started());
        let mut examined = Examined {
            findings: Vec::new(),
            level: None,
            redundant: None,
            is_answer: false,
            solution: solution.clone().ok(),
            identity: Some(Identity::of(puzzle, &budget)),
        };
        if let Err(error) =
            solution.and_then(|solution| examined.judge_proper(record, &solution, budget.clone()))
        {
            let failure = Failure::new(record.puzzle(), record.unread(), error).examined(&budget);
            examined.findings.push(match error {
                _ if error.is_undecided() => (Kind::Undecided, "the time ran out".to_owned()),
                SolveError::MultipleSolutions => (Kind::MultipleSolutions, failure.to_string()),
                _ => (Kind::NoSolution, failure.to_string()),
            });
        }
        examined
    }

    fn judge_proper(
        &mut self,
        record: &Record,
        solution: &Grid,
        budget: Budget,
    ) -> Result<(), SolveError> {
        self.findings
            .extend(record.stated_solution().and_then(|stated| compare(&stated, solution)));
        // No large puzzle for people is minimal, and to test one can take hours.
        if solution.size() <= 9 {
            let redundant = Redundant::of(record.puzzle(), &Solver::new().budget(budget.clone()))?;
            self.findings.extend(redundancy(&redundant));
            self.redundant = Some(redundant);
        }
        self.level = Some(Rater::new().budget(budget).level(record.puzzle())?);
        Ok(())
    }
}

fn compare(stated: &str, solution: &Grid) -> Option<(Kind, String)> {
    let cells = stated.chars().count();
    let symbols = Some(json_line(solution))
        .filter(|standard| standard == stated)
        .unwrap_or_else(|| solution.to_string());
    let differing = solution
        .filled()
        .zip(stated.chars().zip(symbols.chars()))
        .filter(|(_, (written, right))| !written.eq_ignore_ascii_case(right));
    let differing = Vec::from_iter(differing.map(|(right, _)| right.cell()));
    let fault = match differing.len() {
        _ if stated.to_lowercase().replace('+', "").ends_with("e80") => {
            format!("the file's is {stated:.30}; a spreadsheet may have saved it as a number")
        }
        _ if cells != solution.digits().len() => {
            format!("the file's has {cells} cells, not {}", solution.digits().len())
        }
        0 => return None,
        _ => format!("the file's differs in {}", listed(&differing)),
    };
    Some((Kind::WrongSolution, fault))
}

fn check_answer(answer: &Grid, puzzle: Option<Unanswered>) -> Option<(Kind, String)> {
    let Some(Unanswered { line, solution, .. }) = puzzle else {
        return Some((Kind::WrongSolution, "it fits no puzzle whose answer is due".to_owned()));
    };
    let (kind, fault) = compare(&answer.to_string(), &solution?)?;
    Some((kind, format!("{fault}, for the puzzle of line {line}")))
}

fn redundancy(redundant: &Redundant) -> Option<(Kind, String)> {
    let givens = redundant.givens.iter().map(|given| given.cell().to_string());
    let spare = Vec::from_iter(givens.chain(redundant.clue_names()));
    let choice = if spare.len() > 1 { "any one of " } else { "" };
    (!spare.is_empty())
        .then(|| (Kind::NonMinimal, format!("it stays proper without {choice}{}", listed(&spare))))
}

fn listed(items: &[impl Display]) -> String {
    const MOST: usize = 6;
    let shown = Vec::from_iter(items.iter().take(MOST).map(ToString::to_string)).join(", ");
    if items.len() > MOST { format!("{shown} and {} more", items.len() - MOST) } else { shown }
}

/// What is known of the records so far.
#[derive(Default)]
pub struct Ledger {
    places: HashMap<Identity, (Arc<str>, u64)>,
    waiting: Waiting,
    pub records: u64,
    pub kinds: BTreeMap<Kind, u64>,
    pub levels: BTreeMap<Level, u64>,
}

impl Ledger {
    pub fn enter_unreadable(&mut self) {
        self.records += 1;
        *self.kinds.entry(Kind::Unreadable).or_default() += 1;
    }

    /// Adds the findings that depend on earlier records.
    pub fn enter(&mut self, source: &Arc<str>, record: &Record, examined: &mut Examined) {
        let givens = record.puzzle().givens();
        if givens.is_full() && !self.waiting.is_empty() {
            examined.findings = Vec::from_iter(check_answer(givens, self.waiting.take(givens)));
            (examined.level, examined.redundant, examined.is_answer) = (None, None, true);
        } else if let Some(identity) = examined.identity.take() {
            self.records += 1;
            if !givens.is_full() && record.stated_solution().is_none() {
                let (givens, solution) = (givens.clone(), examined.solution.take());
                self.waiting.add(Unanswered { line: record.line(), givens, solution });
            }
            match self.places.entry(identity) {
                Entry::Vacant(place) => _ = place.insert((source.clone(), record.line())),
                Entry::Occupied(first) => {
                    let (file, line) = first.get();
                    let place = if file == source {
                        format!("line {line}")
                    } else {
                        format!("{file}:{line}")
                    };
                    examined
                        .findings
                        .push((Kind::Duplicate, format!("the same puzzle as {place}")));
                }
            }
        }
        examined.findings.sort();
        examined.findings.iter().for_each(|&(kind, _)| *self.kinds.entry(kind).or_default() += 1);
        if let Some(level) = examined.level {
            *self.levels.entry(level).or_default() += 1;
        }
    }
}
