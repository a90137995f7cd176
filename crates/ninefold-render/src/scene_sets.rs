//! How a scene shows a proof that is made of named sets of cells.

use ninefold_base::{Candidate, CandidateSet, CellSet, CompactSort, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Constraint, Proof, Role};

use super::scene::{Accent, Line, Scene, distance};

/// Lines to more removals than this would bury the pattern.
const MOST_JOINED_TARGETS: usize = 3;

impl Scene {
    pub(super) fn accent_sets(&mut self, position: &Position<Wide>, proof: &Proof) {
        let mut sets: Vec<_> = proof.sets::<Wide>().map(|(cells, _)| cells).enumerate().collect();
        // Where sets overlap, the smaller shows, so that none is hidden altogether.
        sets.compact_sort_by_key(|&(index, cells)| std::cmp::Reverse((cells.len(), index)));
        for (index, cells) in sets {
            self.accents.retain(|(candidate, _)| !cells.contains(candidate.cell));
            let candidates = CandidateSet::in_cells(cells) & position.all_candidates();
            self.accent(candidates, Accent::Set(index));
        }
    }

    /// Draws the restricted digits, which join each set to the pivot or else to the next set, and
    /// what the removed candidates see.
    pub(super) fn join_sets(
        &mut self,
        position: &Position<Wide>,
        proof: &Proof,
        removed: CandidateSet<Wide>,
    ) {
        let sets: Vec<_> = proof.sets().collect();
        let pivot = Some(proof.cells_in(Role::Pivot, position)).filter(|cells| !cells.is_empty());
        for (index, &(cells, links)) in sets.iter().enumerate() {
            let next = pivot.or(sets.get(index + 1).map(|&(cells, _)| cells)).unwrap_or_default();
            links.iter().for_each(|&link| self.join(position, link, cells, next));
        }
        if removed.len() > MOST_JOINED_TARGETS {
            return;
        }
        let is_end = |&(index, _): &_| pivot.is_some() || index == 0 || index == sets.len() - 1;
        for (_, &(cells, _)) in sets.iter().enumerate().filter(is_end) {
            for Candidate { cell, digit } in removed.iter() {
                let has_target = |link: &Constraint| {
                    link.digit() == Some(digit) && link.cells(position).contains(cell)
                };
                for link in proof.links().filter(has_target) {
                    self.join(position, link, cells.without(cell), CellSet::of(cell));
                }
            }
        }
    }

    /// A weak line between the nearest two candidates that a link has in these cells.
    fn join(
        &mut self,
        position: &Position<Wide>,
        link: Constraint,
        from: CellSet<Wide>,
        to: CellSet<Wide>,
    ) {
        let within = |cells| (link.candidates(position) & CandidateSet::in_cells(cells)).iter();
        let pairs = within(from).flat_map(|a| within(to).map(move |b| [a, b]));
        let nearest = pairs.min_by_key(|[a, b]| distance(a.cell, b.cell));
        let line = nearest.map(|ends| Line { ends, is_strong: false, has_arrow: false });
        self.lines.extend(line.filter(|line| !self.lines.contains(line)));
    }
}
