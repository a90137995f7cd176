//! The results of the commands that check: `audit`, `redundant` and `verify`.

use ninefold::{Candidate, Puzzle, Rule, SolveError, Solver};
use ninefold_base::Move;
use ninefold_core::format::json::{Header, Status};
use serde::Serialize;

/// The givens and the clues that a proper puzzle could each do without.
pub struct Redundant {
    /// The givens, in reading order.
    pub givens: Vec<Candidate>,
    /// The clues, in the order of the puzzle's rules.
    pub clues: Vec<Rule>,
}

impl Redundant {
    /// Finds them. The solver's budget must be started, so that it bounds both searches together.
    pub fn of(puzzle: &Puzzle, solver: &Solver) -> Result<Redundant, SolveError> {
        let clues = solver.redundant_clues(puzzle)?;
        let givens = solver.redundant_givens(puzzle)?;
        Ok(Redundant { givens, clues })
    }

    /// The names of the clues, such as `the 15 cage at r1c2`. A rule with no cells has its id.
    pub fn clue_names(&self) -> impl Iterator<Item = String> {
        self.clues
            .iter()
            .map(|rule| if rule.kind().has_noun() { rule.name() } else { format!("`{rule}`") })
    }

    /// The same as JSON has it.
    pub fn record(&self) -> RedundantRecord {
        RedundantRecord {
            givens: self.givens.iter().copied().map(Move).collect(),
            clues: self.clues.iter().map(Rule::to_string).collect(),
        }
    }
}

/// What a proper puzzle could each do without.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RedundantRecord {
    /// The givens, in reading order.
    pub givens: Vec<Move>,
    /// The clues, each as a line of the format `rules`.
    pub clues: Vec<String>,
}

/// The record of `ninefold audit --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AuditRecord {
    /// The puzzle, and the kind of its first failure as the status.
    #[serde(flatten)]
    pub header: Header,
    /// The input that holds the puzzle.
    pub file: String,
    /// The line on which it starts.
    pub line: u64,
    /// Its level, if it is proper.
    pub level: Option<&'static str>,
    /// What is wrong with it.
    pub findings: Vec<Finding>,
    /// The givens that it could each do without, if it is proper.
    pub redundant_givens: Option<Vec<Move>>,
    /// The clues that it could each do without, if it is proper.
    pub redundant_clues: Option<Vec<String>>,
}

/// One thing that is wrong with a puzzle of a collection.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finding {
    /// What kind of fault it is.
    pub kind: Status,
    /// The fault in words.
    pub message: String,
}

/// What the checker has proved.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Verified {
    /// The number of steps that were proved.
    pub steps: usize,
    /// What the record starts from besides the givens, `entries` or `marks`. That was not checked.
    pub on_trust: Vec<&'static str>,
}

impl Verified {
    /// The checker's result as JSON has it.
    pub fn of(verified: &ninefold_check::Verified) -> Verified {
        Verified { steps: verified.steps(), on_trust: verified.on_trust().collect() }
    }
}

/// What the checker says of a record.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Verdict {
    /// Every step holds.
    Verified(Verified),
    /// The record is rejected, unreadable or undecided.
    Failed {
        /// The step that fails, from 1, if one is to blame.
        step: Option<usize>,
        /// Why it fails.
        message: String,
    },
}

/// The record of `ninefold verify --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct VerifyRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// What the checker says.
    #[serde(flatten)]
    pub verdict: Verdict,
}
