//! Every error of the library, as data from which each language makes its own exception.

use std::fmt::Display;

use ninefold::front_ends::{Failure, Status};
use ninefold::{Budget, GenerateError, RateError, ReadError, Record, SolveError, Undecided};
use serde_json::{Value, json};

/// A `status` that chooses the exception's class, a `message`, and any fields that say where.
#[derive(Clone, Debug)]
pub struct Fault(Box<Value>);

impl Fault {
    fn new(status: &str, message: impl Display) -> Fault {
        Fault(Box::new(json!({"status": status, "message": message.to_string()})))
    }

    fn with(mut self, name: &str, value: impl Into<Value>) -> Fault {
        self.0[name] = value.into();
        self
    }

    /// A fault of the caller's options.
    pub fn option(message: impl Display) -> Fault {
        Fault::new("option", message)
    }

    /// Input that is no puzzle.
    pub fn unreadable(message: impl Display) -> Fault {
        Fault::new(Status::Unreadable.name(), message)
    }

    /// Why a puzzle has no answer, with what a person needs to mend it.
    pub(crate) fn unanswered(record: &Record, error: SolveError, budget: &Budget) -> Fault {
        Fault::new(
            error.status(),
            Failure::new(record.puzzle(), record.unread(), error).examined(budget),
        )
    }

    /// As one JSON object.
    pub fn to_json(&self) -> String {
        self.0.to_string()
    }
}

impl From<Fault> for Value {
    fn from(fault: Fault) -> Value {
        *fault.0
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Fault {
        let as_option =
            |message: String, name| message.replace(&format!("--{name}"), &format!("`{name}`"));
        let message = ["classic", "column", "rules"].into_iter().fold(error.to_string(), as_option);
        let fault =
            Fault::unreadable(message).with("line", error.line()).with("column", error.column());
        if error.may_be_classic() { fault.with("may_be_classic", true) } else { fault }
    }
}

impl From<SolveError> for Fault {
    fn from(error: SolveError) -> Fault {
        Fault::new(error.status(), error)
    }
}

impl From<Undecided> for Fault {
    fn from(undecided: Undecided) -> Fault {
        SolveError::from(undecided).into()
    }
}

impl From<RateError> for Fault {
    fn from(error: RateError) -> Fault {
        match error {
            RateError::Solve(error) => error.into(),
            _ => Fault::new("limit", error),
        }
    }
}

impl From<GenerateError> for Fault {
    fn from(error: GenerateError) -> Fault {
        match error {
            GenerateError::Undecided(_) => Fault::new("limit", error),
            GenerateError::OutOfTime => Fault::new(Status::Undecided.name(), error),
            _ => Fault::option(error),
        }
    }
}

impl From<ninefold_check::Error> for Fault {
    fn from(error: ninefold_check::Error) -> Fault {
        if error.is_unreadable() {
            Fault::unreadable(error)
        } else if error.is_undecided() {
            Fault::new(Status::Undecided.name(), error)
        } else {
            Fault::new(Status::Rejected.name(), &error).with("step", error.step())
        }
    }
}
