//! What a step places and removes.

use ninefold_base::{Candidate, CandidateSet, Classic, Geometry};

use crate::position::Position;

/// A step either places one digit or removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conclusions<G: Geometry = Classic> {
    Place(Candidate),
    Remove(CandidateSet<G>),
}

impl<G: Geometry> Conclusions<G> {
    pub fn placement(&self) -> Option<Candidate> {
        if let Conclusions::Place(candidate) = self { Some(*candidate) } else { None }
    }

    pub fn eliminations(&self) -> CandidateSet<G> {
        if let Conclusions::Remove(candidates) = self { *candidates } else { CandidateSet::EMPTY }
    }

    pub fn apply(&self, position: &mut Position<G>) {
        match self {
            Conclusions::Place(candidate) => position.place(*candidate),
            Conclusions::Remove(candidates) => position.eliminate_all(candidates),
        }
    }

    pub fn convert<H: Geometry>(&self) -> Conclusions<H> {
        match self {
            Conclusions::Place(candidate) => Conclusions::Place(*candidate),
            Conclusions::Remove(candidates) => Conclusions::Remove(candidates.convert()),
        }
    }
}
