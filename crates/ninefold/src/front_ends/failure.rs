//! The verdict on a puzzle that has no answer.

use std::fmt;

use ninefold_base::Move;
use serde_json::{Value, json};

use super::{Envelope, json_line};
use crate::{Budget, Conflict, Puzzle, SolveError, Solver};

/// Why a puzzle has no answer, with what a person needs to mend it.
pub struct Failure<'a> {
    puzzle: &'a Puzzle,
    error: SolveError,
    conflict: Option<Conflict>,
    unread: Option<&'a str>,
    /// Whether the givens alone have a solution.
    is_players_fault: bool,
}

impl<'a> Failure<'a> {
    /// Only the verdict. `unread` is as [`Record::unread`](crate::Record::unread).
    pub fn new(puzzle: &'a Puzzle, unread: Option<&'a str>, error: SolveError) -> Failure<'a> {
        Failure {
            puzzle,
            error,
            conflict: None,
            is_players_fault: false,
            unread: unread.filter(|_| error == SolveError::MultipleSolutions),
        }
    }

    /// With a conflict too, where one is worth its time, and with whether the player is at fault.
    #[must_use]
    pub fn examined(self, budget: &Budget) -> Failure<'a> {
        let is_asked = self.error == SolveError::NoSolution && Conflict::is_named_for(self.puzzle);
        let is_players_fault = matches!(self.error, SolveError::NoSolution | SolveError::Clash(_))
            && self.puzzle.entries().next().is_some()
            && Solver::within(budget).first(&self.puzzle.givens().clone().into()).is_ok();
        let conflict = is_asked.then(|| Conflict::of_unsolvable(self.puzzle, budget));
        Failure { conflict, is_players_fault, ..self }
    }

    /// Its record, with what lets a reader check it.
    pub fn record(&self) -> Envelope {
        let Failure { puzzle, error, .. } = *self;
        let record = Envelope::new(puzzle.givens(), error.into())
            .field("message", self.to_string())
            .fields(self.conflict.as_ref().map(|conflict| ("conflict", conflict_value(conflict))));
        if error == SolveError::MultipleSolutions {
            let solutions = Solver::new().solutions(puzzle, 2).unwrap_or_default();
            record.field("solutions", Vec::from_iter(solutions.iter().map(json_line)))
        } else if puzzle.is_started() && !error.is_undecided() {
            record.nested_position("player", puzzle)
        } else {
            record
        }
    }
}

impl fmt::Display for Failure<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.conflict, self.unread) {
            (Some(conflict), _) => write!(f, "no solution: {conflict}"),
            (_, Some(unread)) => {
                write!(f, "{}; a rule may be missing, since it has {unread}", self.error)
            }
            _ => self.error.fmt(f),
        }?;
        match self.is_players_fault {
            true => {
                f.write_str("; the givens alone have one, so ask for a hint to find the mistake")
            }
            false => Ok(()),
        }
    }
}

/// A conflict as JSON has it.
pub fn conflict_value(conflict: &Conflict) -> Value {
    json!({
        "rules": Value::from_iter(conflict.rules().iter().map(ToString::to_string)),
        "digits": Vec::from_iter(conflict.digits().iter().copied().map(Move)),
        "marks": conflict.needs_marks(),
        "message": conflict.to_string(),
    })
}
