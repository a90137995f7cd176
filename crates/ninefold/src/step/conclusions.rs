//! What a step places and removes.

use crate::model::{Candidate, Position};

/// A step either places one digit or removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Conclusions {
    Place(Candidate),
}

impl Conclusions {
    pub fn apply(&self, position: &mut Position) {
        match self {
            Conclusions::Place(candidate) => position.place(*candidate),
        }
    }
}
