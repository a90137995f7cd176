//! Deadly patterns: candidates that could not hold the solution of a puzzle that has only one.

use ninefold_base::{CandidateSet, Classic, Geometry, Wide};

use super::reason::{Proof, Reason};
use crate::position::Position;

/// Two digits for each of some cells, each digit twice in every house that has it at all. A
/// solution within the pattern would give a second one, with the other digit in every cell.
#[derive(Clone, Copy, Debug)]
pub struct Deadly<G: Geometry = Classic> {
    /// The two digits of each cell. The position need not have them as candidates any longer.
    pub pattern: CandidateSet<G>,
    /// The other candidates of the pattern's cells, of which at least one is true.
    pub escapes: CandidateSet<G>,
}

impl<G: Geometry> Deadly<G> {
    /// A pattern with its escapes in this position.
    pub fn new(pattern: CandidateSet<G>, position: &Position<G>) -> Self {
        Deadly { pattern, escapes: position.candidates_of(pattern.cells()) - pattern }
    }

    /// Whether the swap would give a second solution to a puzzle that is known to have only one.
    pub fn is_confirmed(&self, position: &Position<G>) -> bool {
        (self.pattern - position.original_candidates()).is_empty()
            && (G::IS_CLASSIC || self.is_unseen_by_rules(position))
    }

    /// Whether no rule could tell the two solutions apart.
    fn is_unseen_by_rules(&self, position: &Position<G>) -> bool {
        let is_paired = |digit| {
            let places = self.pattern.cells_of(digit);
            position.houses().all(|house| matches!((places & position.cells(house)).len(), 0 | 2))
        };
        let is_bound_by_houses_alone =
            |cell| position.far_peers(cell).is_empty() && !position.is_clued(cell);
        self.pattern.cells().iter().all(is_bound_by_houses_alone)
            && self.pattern.digits().iter().all(is_paired)
    }

    /// A proof that starts from this pattern.
    pub fn proof(&self) -> Proof {
        Proof::default().and(Reason::Deadly(Box::new(self.pattern.convert())))
    }
}

impl Proof {
    /// The deadly pattern that the proof starts from, if there is one.
    pub fn deadly(&self, position: &Position<Wide>) -> Option<Deadly<Wide>> {
        let Some(Reason::Deadly(pattern)) = self.0.first() else { return None };
        Some(Deadly::new(**pattern, position))
    }
}
