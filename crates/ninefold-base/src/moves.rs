//! Candidates as JSON has them.

use serde::Serialize;

use crate::{Candidate, CandidateSet, Geometry};

/// A digit in a cell.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(!into, with = "MoveFields"))]
#[serde(into = "MoveFields")]
pub struct Move(pub Candidate);

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct MoveFields {
    /// The row, from 1.
    row: usize,
    /// The column, from 1.
    column: usize,
    /// The digit, from 1.
    digit: u8,
}

impl From<Move> for MoveFields {
    fn from(Move(candidate): Move) -> MoveFields {
        let cell = candidate.cell;
        MoveFields { row: cell.row(), column: cell.column(), digit: candidate.digit() }
    }
}

impl<G: Geometry> Serialize for CandidateSet<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Move))
    }
}
