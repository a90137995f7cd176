//! Changes to a puzzle that keep the rest of its record, such as a solution that it states.

use ninefold::{Minimizer, Record, RuleError, SolveError};
use ninefold_core::canonical::Disguise;

/// As [`Puzzle::disguise`](ninefold::Puzzle::disguise), with any solution that the record states
/// changed to match.
pub fn disguised(record: &Record, seed: u64, number: u64) -> Result<Record, RuleError> {
    let disguise = Disguise::new(record.puzzle().givens(), seed, number)?;
    Ok(record.clone().disguised(&disguise))
}

/// As [`Minimizer::minimize`], keeping any solution that the record states.
pub fn minimized(record: &Record, minimizer: &Minimizer) -> Result<Record, SolveError> {
    let minimal = minimizer.minimize(record.puzzle())?;
    Ok(record.clone().with_equivalent(minimal))
}
