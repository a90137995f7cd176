//! The generator's error.

use ninefold_core::rules::RuleError;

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

/// Why some rules do not fit the grid. A rule for the whole grid is called as players know it.
pub(crate) fn misfit(error: &RuleError) -> String {
    let label = error.rule().filter(|kind| !kind.takes_cells()).and_then(|kind| kind.label());
    match (label, error.reason().strip_prefix("it ")) {
        (Some(label), Some(predicate)) => format!("the {label} rule {predicate}"),
        _ => error.to_string(),
    }
}
