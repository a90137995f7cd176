//! Why a search gives no solution.

use ninefold_base::Undecided;
use ninefold_core::format::Status;
use ninefold_core::{Clash, Puzzle};

/// Why a puzzle has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Two filled cells break the rules as they stand.
    #[error("no solution: {0}")]
    Clash(Clash),
    /// Nothing clashes, yet the grid cannot be completed.
    #[error("no solution: nothing clashes, but the grid cannot be completed")]
    NoSolution,
    /// The grid can be completed in several ways. [`Solver::solutions`](crate::Solver::solutions) lists them.
    #[error("more than one solution")]
    MultipleSolutions,
    /// The work ran out of its [`Budget`](ninefold_base::Budget).
    #[error("{}", Undecided)]
    Undecided,
    /// The steps, as JSON, would be more than the checker reads.
    #[error("undecided: the proof would be over the limit of 128 MiB")]
    ProofTooLarge,
    /// The puzzle comes from a link that was [not fully read](Puzzle::unread), so it gets no verdict.
    #[error("this link was not fully read")]
    Doubtful,
}

impl From<Undecided> for SolveError {
    fn from(_: Undecided) -> SolveError {
        SolveError::Undecided
    }
}

impl From<SolveError> for Status {
    fn from(error: SolveError) -> Status {
        match error {
            SolveError::Clash(_) | SolveError::NoSolution => Status::NoSolution,
            SolveError::MultipleSolutions => Status::MultipleSolutions,
            SolveError::Undecided | SolveError::ProofTooLarge => Status::Undecided,
            SolveError::Doubtful => Status::Unreadable,
        }
    }
}

impl SolveError {
    /// Whether the work stopped at a limit, which says nothing about the puzzle.
    pub fn is_undecided(self) -> bool {
        matches!(self, SolveError::Undecided | SolveError::ProofTooLarge)
    }

    /// The verdict as the command line and JSON have it: `no-solution`, `multiple-solutions`,
    /// `undecided` or `unreadable`.
    pub fn status(self) -> &'static str {
        Status::from(self).name()
    }

    /// The error for a puzzle that is known to have no solution.
    pub(crate) fn unsolvable(puzzle: &Puzzle) -> SolveError {
        puzzle.grid().clash().map_or(SolveError::NoSolution, SolveError::Clash)
    }
}
