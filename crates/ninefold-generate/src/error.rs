//! The generator's error.

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the request, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// This many attempts found nothing. The request may be rare, or impossible.
    #[error("found no such puzzle in {0} attempts")]
    Undecided(u64),
    /// The [`Budget`](ninefold_base::Budget) ran out of time, or was cancelled.
    #[error("{}", ninefold_base::Undecided)]
    OutOfTime,
}
