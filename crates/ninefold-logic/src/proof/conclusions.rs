//! What a step places and removes.

use ninefold_base::{Candidate, CandidateSet, Classic, Geometry};

use crate::position::Position;

/// A step either places one digit or removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusions<G: Geometry = Classic> {
    /// The candidate is true.
    Place(Candidate),
    /// These candidates are false.
    Remove(CandidateSet<G>),
}

impl<G: Geometry> Conclusions<G> {
    /// The candidate that is placed, if there is one.
    pub fn placement(&self) -> Option<Candidate> {
        if let Conclusions::Place(candidate) = self { Some(*candidate) } else { None }
    }

    /// The candidates that are removed. A placement lists none.
    pub fn eliminations(&self) -> CandidateSet<G> {
        if let Conclusions::Remove(candidates) = self { *candidates } else { CandidateSet::EMPTY }
    }

    /// Makes the move in a position.
    pub fn apply(&self, position: &mut Position<G>) {
        match self {
            Conclusions::Place(candidate) => position.place(*candidate),
            Conclusions::Remove(candidates) => position.eliminate_all(candidates),
        }
    }

    /// The same conclusions in another geometry, which must have room for their cells.
    pub fn convert<H: Geometry>(&self) -> Conclusions<H> {
        match self {
            Conclusions::Place(candidate) => Conclusions::Place(*candidate),
            Conclusions::Remove(candidates) => Conclusions::Remove(candidates.convert()),
        }
    }
}
