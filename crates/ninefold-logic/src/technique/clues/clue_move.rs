//! What a technique for clues concludes, and the proof that it gives.

use std::cmp::Reverse;

use ninefold_base::Candidate;

use crate::filling::Subproblem;
use crate::proof::{Proof, ProofConstraint, Reason, Role};
use crate::technique::{Argument, Flow};

/// The conclusions of a step, in a form that does not depend on the geometry.
#[derive(Clone)]
pub(crate) enum ClueMove {
    Place(Candidate),
    /// The list is never empty.
    Remove(Vec<Candidate>),
}

/// Takes each move that a finder finds, with a closure that gives its argument, and can stop the finder.
pub(crate) type ClueReport<'a> = &'a mut dyn FnMut(&ClueMove, &dyn Fn() -> Argument) -> Flow;

impl ClueMove {
    /// A sort key that puts placements first, and then the moves that remove the most.
    pub fn priority(&self) -> Reverse<usize> {
        match self {
            ClueMove::Place(_) => Reverse(usize::MAX),
            ClueMove::Remove(removed) => Reverse(removed.len()),
        }
    }
}

/// The proof that every filling of a subproblem agrees with a move. `truths` are the digits of houses that
/// the subproblem has among its constraints.
pub(super) fn proof_by_fillings(subproblem: &Subproblem, truths: &[ProofConstraint]) -> Proof {
    let mut proof = Proof::default();
    for sum in &subproblem.implied_sums {
        proof = proof.and(Reason::Sum(Box::new(sum.as_ref().clone())));
    }
    if !truths.is_empty() {
        proof = proof.and_cover(Role::Base, truths.iter().copied(), []);
    }
    proof.and(Reason::Clue(Box::new(subproblem.citation(0))))
}
