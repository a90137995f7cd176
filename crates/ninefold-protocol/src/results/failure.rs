//! The verdict on a puzzle that has no answer.

use std::fmt;

use ninefold::{Budget, Conflict, Puzzle, Rule, SolveError, Solver};
use ninefold_base::Move;
use ninefold_core::format::json::{Header, WrittenPosition, json_line};
use serde::Serialize;

/// Why a puzzle has no answer, with what a person needs to mend it.
pub struct Failure<'a> {
    puzzle: &'a Puzzle,
    error: SolveError,
    conflict: Option<Conflict>,
    /// What the input had that was not read, and that may be why there are several solutions.
    unread: Option<&'a str>,
    /// Whether the givens alone have a solution.
    is_players_fault: bool,
}

impl<'a> Failure<'a> {
    /// The verdict alone. `unread` is the result of [`Record::unread`](ninefold::Record::unread).
    pub fn new(puzzle: &'a Puzzle, unread: Option<&'a str>, error: SolveError) -> Failure<'a> {
        Failure {
            puzzle,
            error,
            conflict: None,
            unread: unread.filter(|_| error == SolveError::MultipleSolutions),
            is_players_fault: false,
        }
    }

    /// Finds out whether the player is at fault, and looks for a conflict where that is worth its time.
    #[must_use]
    pub fn examined(mut self, budget: &Budget) -> Failure<'a> {
        let is_unsolvable = matches!(self.error, SolveError::NoSolution | SolveError::Clash(_));
        if is_unsolvable && self.puzzle.entries().next().is_some() {
            let givens = Puzzle::new(self.puzzle.givens().clone());
            self.is_players_fault = Solver::new().budget(budget.clone()).first(&givens).is_ok();
        }
        if self.error == SolveError::NoSolution && Conflict::is_named_for(self.puzzle) {
            self.conflict = Some(Conflict::of_unsolvable(self.puzzle, budget));
        }
        self
    }

    /// Its record, with what lets a reader check it.
    pub fn record(&self) -> FailureRecord {
        let mut record = FailureRecord {
            header: Header::new(self.puzzle.givens(), self.error.into()),
            message: self.to_string(),
            conflict: self.conflict.as_ref().map(WrittenConflict::of),
            solutions: None,
            player: None,
        };
        if self.error == SolveError::MultipleSolutions {
            let solutions = Solver::new().solutions(self.puzzle, 2).expect("it has no time limit");
            record.solutions = Some(solutions.iter().map(json_line).collect());
        } else if self.puzzle.is_started() && !self.error.is_undecided() {
            record.player = Some(WrittenPosition::of(self.puzzle));
        }
        record
    }
}

impl fmt::Display for Failure<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(conflict) = &self.conflict {
            write!(f, "no solution: {conflict}")?;
        } else if let Some(unread) = self.unread {
            write!(f, "{}; a rule may be missing, since it has {unread}", self.error)?;
        } else {
            self.error.fmt(f)?;
        }
        if self.is_players_fault {
            f.write_str("; the givens alone have one, so ask for a hint to find the mistake")?;
        }
        Ok(())
    }
}

/// The record of a puzzle that has no solution, has several, or is undecided.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FailureRecord {
    /// The puzzle and the status.
    #[serde(flatten)]
    pub header: Header,
    /// The verdict in words.
    pub message: String,
    /// Under further rules: a few rules and digits that cannot all hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<WrittenConflict>,
    /// Two of its several solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<String>>,
    /// The position that has no solution, if it has entries or marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<WrittenPosition>,
}

/// Rules and filled cells that no grid can meet together.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Conflict"))]
pub struct WrittenConflict {
    /// The rules, each as a line of the format `rules`.
    pub rules: Vec<String>,
    /// The filled cells.
    pub digits: Vec<Move>,
    /// Whether the pencil marks are part of it too.
    pub marks: bool,
    /// A clause that names them.
    pub message: String,
}

impl WrittenConflict {
    /// A conflict as JSON has it.
    pub fn of(conflict: &Conflict) -> WrittenConflict {
        WrittenConflict {
            rules: conflict.rules().iter().map(Rule::to_string).collect(),
            digits: conflict.digits().iter().copied().map(Move).collect(),
            marks: conflict.needs_marks(),
            message: conflict.to_string(),
        }
    }
}
