//! A proof that is made of named sets of cells, such as almost locked sets.

use std::cmp::Reverse;

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Proof, ProofConstraint, Role};

use super::model::{Accent, Line, Scene, nearest_pair};

/// Lines to more removals than this would bury the pattern.
const MOST_JOINED_TARGETS: usize = 3;

impl Scene {
    /// Gives the candidates of each set that set's accent, in place of any other.
    pub(super) fn accent_sets(&mut self, position: &Position<Wide>, proof: &Proof) {
        let mut sets = Vec::from_iter(proof.sets::<Wide>().map(|(cells, _)| cells).enumerate());
        // Where sets overlap, the smaller one shows, so that none is hidden altogether.
        sets.compact_sort_by_key(|&(index, cells)| Reverse((cells.len(), index)));
        for (index, cells) in sets {
            self.accents.retain(|(candidate, _)| !cells.contains(candidate.cell));
            let candidates = CandidateSet::in_cells(cells) & position.all_candidates();
            self.accent(candidates, Accent::Set(index));
        }
    }

    /// Draws the restricted digits, which join each set to the pivot or else to the next set. Then joins the
    /// removed candidates to the sets that they see.
    pub(super) fn join_sets(
        &mut self,
        position: &Position<Wide>,
        proof: &Proof,
        removed: CandidateSet<Wide>,
    ) {
        let sets = Vec::from_iter(proof.sets());
        let pivot = proof.cells_in(Role::Pivot, position);
        let has_pivot = !pivot.is_empty();
        for (index, &(cells, links)) in sets.iter().enumerate() {
            let next_set = sets.get(index + 1).map_or(CellSet::EMPTY, |&(cells, _)| cells);
            for &link in links {
                self.join(position, link, cells, if has_pivot { pivot } else { next_set });
            }
        }
        if removed.len() > MOST_JOINED_TARGETS {
            return;
        }
        for (index, &(cells, _)) in sets.iter().enumerate() {
            // The removals rest on every set around a pivot, but only on the two ends of a chain of sets.
            if has_pivot || index == 0 || index == sets.len() - 1 {
                for target in removed.iter() {
                    self.join_to_target(position, proof, cells, target);
                }
            }
        }
    }

    /// Joins a set to a removed candidate, by each link that holds that candidate.
    fn join_to_target(
        &mut self,
        position: &Position<Wide>,
        proof: &Proof,
        set: CellSet<Wide>,
        target: Candidate,
    ) {
        for link in proof.links() {
            if link.digit() == Some(target.digit) && link.cells(position).contains(target.cell) {
                self.join(position, link, set.without(target.cell), CellSet::of(target.cell));
            }
        }
    }

    /// Draws a weak line between the nearest two candidates that a link has in these two sets of cells.
    fn join(
        &mut self,
        position: &Position<Wide>,
        link: ProofConstraint,
        from: CellSet<Wide>,
        to: CellSet<Wide>,
    ) {
        let within = |cells| (link.candidates(position) & CandidateSet::in_cells(cells)).iter();
        if let Some(ends) = nearest_pair(within(from), within(to)) {
            self.add_line_once(Line::weak(ends));
        }
    }
}
