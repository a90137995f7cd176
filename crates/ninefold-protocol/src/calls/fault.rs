//! Every error of the library as data, from which each language makes its own exception.

use std::fmt::Display;

use ninefold::{
    Budget, GenerateError, RateError, ReadError, Record, RuleError, RuleKind, SolveError, Undecided,
};
use ninefold_core::rules::WHERE_RULES_ARE_LISTED;
use serde::Serialize;

use crate::options::OptionError;
use crate::results::{Failure, Status, to_json};

/// Why a call has no answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Fault(Box<Fields>);

// These are boxed, since a batch holds a `Result` for each puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Fields {
    /// Which class of exception to throw.
    status: FaultStatus,
    /// The fault in words.
    message: String,
    /// The same for a player: without its place in the input, and without advice on commands or options.
    problem: String,
    #[serde(flatten)]
    cause: Cause,
}

/// The classes of the packages' exceptions.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum FaultStatus {
    /// The input is not a puzzle, or not a record of steps.
    Unreadable,
    /// The puzzle cannot be completed.
    NoSolution,
    /// The puzzle has several solutions, where one is needed.
    MultipleSolutions,
    /// The checker rejects a record.
    Rejected,
    /// An option is unknown, out of range, or asks for the impossible.
    Option,
    /// The work stopped at a limit that the caller set.
    Limit,
    /// The work ran out of time, or of room for its proof.
    Undecided,
}

/// The `kind` of a fault, with the fields from which an interface can word its own advice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    /// The reader refuses a text or a picture.
    Read {
        /// The line of the fault, from 1, unless it concerns the whole input.
        line: Option<u64>,
        /// The character in that line, from 1, where one is to blame.
        column: Option<usize>,
        /// Whether only words beside the puzzle name a variant, so that `classic` would read it.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        may_be_classic: bool,
        /// For a doubtful link, a phrase for each thing that was not read.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        unread: Vec<String>,
        /// The columns of a table among which `column` could choose, if that would help.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        columns: Vec<String>,
        /// The message without its place.
        reason: String,
    },
    /// A rule is wrong, or does not fit the puzzle or the function.
    Rule {
        /// What is wrong, such as `wrong-arguments` or `outside-grid`.
        code: &'static str,
        /// The id of the rule's kind, if that is known.
        rule: Option<&'static str>,
        /// The cell that names the rule's place, such as `r1c2`.
        cell: Option<String>,
    },
    /// Other input is malformed, such as an array or a record of steps.
    Malformed,
    /// The options are valid, but cannot be met for this puzzle or together.
    Impossible,
    /// The puzzle does not have one solution, or that is undecided.
    Unsolved,
    /// The puzzle is harder than `up_to`.
    Above,
    /// The generator has used up its `budget`.
    OutOfAttempts {
        /// How many attempts in a row have failed.
        attempts: u64,
    },
    /// The time limit has passed, or the call was cancelled.
    OutOfTime,
    /// A proof does not hold.
    BadProof {
        /// The step that fails, from 1, if one is to blame.
        step: Option<usize>,
    },
    /// An option is wrong. It has kinds of its own.
    #[serde(untagged)]
    Option(OptionError),
}

impl Fault {
    fn new(status: FaultStatus, cause: Cause, message: &dyn Display) -> Fault {
        let message = message.to_string();
        Fault(Box::new(Fields { status, problem: for_players(&message), message, cause }))
    }

    /// Gives a player other words than those of the message.
    pub(super) fn with_problem(mut self, problem: &str) -> Fault {
        self.0.problem = for_players(problem);
        self
    }

    /// The fault of a request that asks for what cannot be done.
    pub fn impossible(message: impl Display) -> Fault {
        Fault::new(FaultStatus::Option, Cause::Impossible, &message)
    }

    /// The fault of input that the reader did not see, and that is no puzzle.
    pub fn malformed(message: impl Display) -> Fault {
        Fault::new(FaultStatus::Unreadable, Cause::Malformed, &message)
    }

    /// The fault of a rule. The status depends on whether it came as the input or as an option.
    pub fn of_rule(status: FaultStatus, error: &RuleError) -> Fault {
        let cause = Cause::Rule {
            code: error.kind().id(),
            rule: error.rule().map(RuleKind::id),
            cell: error.cell().map(|cell| cell.to_string()),
        };
        Fault::new(status, cause, error).with_problem(error.reason())
    }

    /// Why a puzzle has no answer, with what a person needs to mend it.
    pub(super) fn examined(record: &Record, error: SolveError, budget: &Budget) -> Fault {
        let failure = Failure::new(record.puzzle(), record.unread(), error).examined(budget);
        Fault::unsolved(error, &failure)
    }

    fn unsolved(error: SolveError, message: &dyn Display) -> Fault {
        let status = match Status::from(error) {
            Status::NoSolution => FaultStatus::NoSolution,
            Status::Unreadable => FaultStatus::Unreadable,
            Status::MultipleSolutions => FaultStatus::MultipleSolutions,
            _ => FaultStatus::Undecided,
        };
        let is_out_of_time = error == SolveError::from(Undecided);
        Fault::new(status, if is_out_of_time { Cause::OutOfTime } else { Cause::Unsolved }, message)
    }

    /// The fault as one JSON object.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

/// The error of an unknown rule may be quoted within another, so its advice is not always at the end.
fn for_players(words: &str) -> String {
    words.replace(WHERE_RULES_ARE_LISTED, "").replace('`', "\"")
}

impl From<OptionError> for Fault {
    fn from(error: OptionError) -> Fault {
        let fault = Fault::new(FaultStatus::Option, Cause::Option(error.clone()), &error);
        match &error {
            OptionError::InvalidValue { reason, .. } => fault.with_problem(reason),
            // Only a mistake of the calling program leads to the others.
            _ => fault,
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Fault {
        let error = error.with_option_names(|name| format!("`{name}`"));
        let cause = Cause::Read {
            line: error.line(),
            column: error.column(),
            may_be_classic: error.may_be_classic(),
            unread: error.unread().to_vec(),
            columns: error.columns().to_vec(),
            reason: error.reason().to_owned(),
        };
        Fault::new(FaultStatus::Unreadable, cause, &error).with_problem(error.problem())
    }
}

impl From<SolveError> for Fault {
    fn from(error: SolveError) -> Fault {
        Fault::unsolved(error, &error)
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
            _ => Fault::new(FaultStatus::Limit, Cause::Above, &error),
        }
    }
}

impl From<GenerateError> for Fault {
    fn from(error: GenerateError) -> Fault {
        match error {
            GenerateError::Undecided(attempts) => {
                Fault::new(FaultStatus::Limit, Cause::OutOfAttempts { attempts }, &error)
            }
            GenerateError::OutOfTime => {
                Fault::new(FaultStatus::Undecided, Cause::OutOfTime, &error)
            }
            _ => Fault::impossible(error),
        }
    }
}

impl From<ninefold_check::Error> for Fault {
    fn from(error: ninefold_check::Error) -> Fault {
        if error.is_unreadable() {
            Fault::malformed(error)
        } else if error.is_undecided() {
            Fault::new(FaultStatus::Undecided, Cause::Unsolved, &error)
        } else {
            Fault::new(FaultStatus::Rejected, Cause::BadProof { step: error.step() }, &error)
        }
    }
}
