//! Verifies the steps in the JSON of `ninefold explain` and `ninefold hint`.
//!
//! This crate shares no code with the solver, not even its geometry. It replays a record from its
//! starting position, rebuilds every cited constraint itself, tests that each proof has the shape
//! of the technique that it names, and searches for a way to make each conclusion false.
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
mod counting;
mod deadly;
mod geometry;
mod logic;
mod original;
mod proof;
mod record;
mod shape;

use board::Board;
use record::Record;

/// `Err` says why a step is rejected.
type Check<T = ()> = Result<T, String>;

/// A record whose every step is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    steps: usize,
}

impl Verified {
    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.steps
    }
}

/// Why a record does not verify.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", step.map_or(String::new(), |step| format!("step {step}: ")))]
pub struct Error {
    is_unreadable: bool,
    step: Option<usize>,
    reason: String,
}

impl Error {
    /// Whether the text is no record of steps at all, rather than a record with a fault.
    pub fn is_unreadable(&self) -> bool {
        self.is_unreadable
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

/// Verifies one JSON record.
///
/// The steps' `text` is not checked, and the starting position is taken as it stands: steps from
/// wrong pencil marks can be sound and still lead nowhere.
pub fn verify(json: &str) -> Result<Verified, Error> {
    let record =
        Record::parse(json).map_err(|reason| Error { is_unreadable: true, step: None, reason })?;
    let rejected = |step, reason| Error { is_unreadable: false, step, reason };
    let mut board = Board::starting(&record).map_err(|reason| rejected(None, reason))?;
    for (step, number) in record.steps().zip(1..) {
        let step = step
            .and_then(|step| proof::check(&step, &board).map(|()| step))
            .map_err(|reason| rejected(Some(number), reason))?;
        if !record.independent {
            board.apply(&step);
        }
    }
    if !record.independent {
        board.check_end(&record).map_err(|reason| rejected(None, reason))?;
    }
    Ok(Verified { steps: record.steps.len() })
}
