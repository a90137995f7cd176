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

/// Rejects the step, with a formatted reason, unless a condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !($condition) {
            return Err(format!($($reason)+));
        }
    };
}

mod board;
mod cases;
mod chain;
mod claims;
mod clues;
mod counting;
mod deadly;
mod filling;
mod geometry;
mod logic;
mod original;
mod position;
mod proof;
mod record;
mod rules;
mod search;
mod shape;
mod terms;

use board::Board;
use geometry::Geometry;
use position::Positions;
use record::Record;
use search::Effort;

/// `Err` says why a step is rejected.
type Check<T = ()> = Result<T, String>;

/// The most bytes in a record. `ninefold explain` and `ninefold hint` never write more. A later
/// release may raise it.
pub const SIZE_LIMIT: usize = 128 << 20;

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
pub fn verify_until(json: &str, must_stop: impl Fn() -> bool) -> Result<Verified, Error> {
    let whole = |kind, reason| Error { kind, step: None, reason };
    let record = Record::parse(json).map_err(|reason| whole(Kind::Unreadable, reason))?;
    if record.status.as_deref() == Some("undecided") {
        return Err(whole(Kind::Undecided, "the record is undecided, so it proves nothing".into()));
    }
    let geometry = record.geometry().map_err(|reason| whole(Kind::Unreadable, reason))?;
    let effort = Effort::new(&must_stop);
    replay(&record, &geometry, &effort).map_err(|(step, reason)| match effort.has_run_out() {
        true => whole(Kind::Undecided, reason),
        false => Error { kind: Kind::Rejected, step, reason },
    })
}

/// `Err` has the number of the step that is to blame, if one is.
fn replay(
    record: &Record,
    geometry: &Geometry,
    effort: &Effort,
) -> Result<Verified, (Option<usize>, String)> {
    let no_step = |reason| (None, reason);
    let positions = Positions::of(record, geometry).map_err(no_step)?;
    let mut is_solved = false;
    if record.status.as_deref() != Some("no-solution") {
        let mut board = Board::starting(&positions, effort).map_err(no_step)?;
        for (step, number) in record.steps().zip(1..) {
            effort.check().map_err(no_step)?;
            let step = step
                .and_then(|step| proof::check(&step, &board).map(|()| step))
                .map_err(|reason| (Some(number), reason))?;
            if !record.independent {
                board.apply(&step);
            }
        }
        board.check_end(record).map_err(no_step)?;
        is_solved = board.is_solved();
    }
    claims::check(record, &positions, is_solved, effort).map_err(no_step)?;
    Ok(Verified {
        steps: record.step_count(),
        trusts_entries: positions.start.filled != positions.givens.filled,
        trusts_marks: positions.start.has_marks(),
    })
}
