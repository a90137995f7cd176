//! Candidates as JSON has them.

use serde::Serialize;
use serde::ser::SerializeStruct;

use crate::{Candidate, CandidateSet, Geometry};

/// A candidate as `{"row": 4, "column": 7, "digit": 2}`.
pub struct Move(pub Candidate);

impl Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Move", 3)?;
        object.serialize_field("row", &self.0.cell.row())?;
        object.serialize_field("column", &self.0.cell.column())?;
        object.serialize_field("digit", &self.0.digit())?;
        object.end()
    }
}

impl<G: Geometry> Serialize for CandidateSet<G> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Move))
    }
}
