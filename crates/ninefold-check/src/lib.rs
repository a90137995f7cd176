//! Verifies the steps in the JSON of `ninefold explain` and `ninefold hint`.
//!
//! This crate shares no code with the solver, not even its geometry. It replays a record from its
//! starting position, rebuilds every cited constraint itself, tests that each proof has the shape
//! of the technique that it names, and searches for a way to make each conclusion false. What a
//! record says of the puzzle as a whole, it confirms with a solver of its own.
//!
//! ```
//! let blanks = ".".repeat(72);
//! let record = format!(
//!     r#"{{"format": 1, "puzzle": "12345678.{blanks}", "steps": [{{
//!         "technique": "naked-single",
//!         "placements": [{{"row": 1, "column": 9, "digit": 9}}],
//!         "eliminations": [],
//!         "proof": [{{"reason": "cover", "role": "base", "truths": [{{"row": 1, "column": 9}}], "links": []}}]
//!     }}]}}"#
//! );
//! assert_eq!(ninefold_check::verify(&record)?.steps(), 1);
//! assert!(ninefold_check::verify(&record.replace("12345678.", "1234567..")).is_err());
//! # Ok::<(), ninefold_check::Error>(())
//! ```

#![forbid(unsafe_code)]

#[macro_use]
mod rejection;

mod backtracking;
mod budget;
mod cases;
mod chain;
mod claims;
mod clues;
mod deadly;
mod filling;
mod geometry;
mod houses;
mod position;
mod premises;
mod proof;
mod record;
mod replayed;
mod rules;
mod shape;
mod solver;
mod terms;
mod unique_puzzle;

use budget::Budget;
use position::Positions;
use record::Record;
pub use record::SIZE_LIMIT;
use replayed::ReplayedGrid;
use rules::Rules;

/// A record whose every step and claim is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    steps: usize,
    trusts_entries: bool,
    trusts_marks: bool,
}

impl Verified {
    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// What the record starts from, besides the givens, and so was taken on trust: `entries`,
    /// `marks`, both or neither.
    pub fn on_trust(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.trusts_entries.then_some("entries"), self.trusts_marks.then_some("marks")]
            .into_iter()
            .flatten()
    }
}

/// Why a record does not verify.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", step.map_or(String::new(), |step| format!("step {step}: ")))]
pub struct Error {
    kind: Kind,
    step: Option<usize>,
    reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Unreadable,
    Undecided,
    Rejected,
}

impl Error {
    fn unreadable(reason: String) -> Error {
        Error { kind: Kind::Unreadable, step: None, reason }
    }

    fn undecided(reason: String) -> Error {
        Error { kind: Kind::Undecided, step: None, reason }
    }

    fn rejected(reason: String) -> Error {
        Error { kind: Kind::Rejected, step: None, reason }
    }

    /// Whether the text is no record of steps at all, rather than a record with a fault.
    pub fn is_unreadable(&self) -> bool {
        self.kind == Kind::Unreadable
    }

    /// Whether no fault was found, but the check did not finish, or the record is itself undecided.
    pub fn is_undecided(&self) -> bool {
        self.kind == Kind::Undecided
    }

    /// The step that fails, counted from 1, if one is to blame.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// What is wrong, without the step's number.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// Verifies one JSON record: its steps, and what it says of the puzzle.
///
/// Words for people are not checked. Entries and marks at the start are
/// [taken on trust](Verified::on_trust).
pub fn verify(json: &str) -> Result<Verified, Error> {
    verify_until(json, || false)
}

/// As [`verify`], but gives up as [undecided](Error::is_undecided) once `must_stop` says so. That is
/// asked before each step, and often during a search.
#[inline(never)] // A gate in web/parts.json.
pub fn verify_until(json: &str, must_stop: impl Fn() -> bool) -> Result<Verified, Error> {
    let record = Record::parse(json).map_err(Error::unreadable)?;
    if record.status.as_deref() == Some("undecided") {
        return Err(Error::undecided("the record is undecided, so it proves nothing".to_owned()));
    }
    let (size, rules) = record.size_and_rules().map_err(Error::unreadable)?;
    let rules = Rules::read(size, rules).map_err(Error::unreadable)?;
    let budget = Budget::new(&must_stop);
    match check_record(&record, &rules, &budget) {
        Err(error) if budget.has_run_out() => Err(Error::undecided(error.reason)),
        outcome => outcome,
    }
}

fn check_record(record: &Record, rules: &Rules, budget: &Budget) -> Result<Verified, Error> {
    let positions = Positions::of(record, rules).map_err(Error::rejected)?;
    let mut is_solved = false;
    if record.status.as_deref() != Some("no-solution") {
        is_solved = replay(record, &positions, budget)?.is_solved();
    }
    claims::check(record, &positions, is_solved, budget).map_err(Error::rejected)?;
    Ok(Verified {
        steps: record.step_count(),
        trusts_entries: positions.start.filled != positions.givens.filled,
        trusts_marks: positions.start.has_marks(),
    })
}

/// Checks each step, and returns the grid that they lead to.
fn replay<'a>(
    record: &Record,
    positions: &'a Positions,
    budget: &'a Budget,
) -> Result<ReplayedGrid<'a>, Error> {
    let mut grid = ReplayedGrid::starting(positions, budget).map_err(Error::rejected)?;
    for (step, number) in record.steps().zip(1..) {
        budget.check().map_err(Error::rejected)?;
        let blame_step = |reason| Error { kind: Kind::Rejected, step: Some(number), reason };
        let step = step.map_err(blame_step)?;
        let seen = grid.as_seen_by(&step, positions).map_err(blame_step)?;
        proof::check(&step, seen.as_ref().unwrap_or(&grid)).map_err(blame_step)?;
        if !record.independent {
            grid.apply(&step);
        }
    }
    grid.check_end(record).map_err(Error::rejected)?;
    Ok(grid)
}
