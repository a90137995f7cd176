//! A single: the filled cells that leave it no choice, as in cross-hatching.

use ninefold_base::{Candidate, HouseKind, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::ProofConstraint;
use ninefold_logic::technique::blockers::Blockers;

use super::model::{Accent, Scene, distance};

impl Scene {
    /// The scene of a single, which is the last candidate of `truth`.
    pub(super) fn of_single(
        position: &Position<Wide>,
        truth: ProofConstraint,
        single: Candidate,
        shows_move: bool,
    ) -> Scene {
        let blockers = Blockers::of(position, truth, single);
        // Candidates are shown only if the single also rests on earlier removals.
        let shows_candidates = !blockers.removed.is_empty();
        let mut scene = Scene::of_position(position, shows_candidates);
        scene.is_step = true;
        scene.shaded = truth.cells(position);
        for blocker in &blockers.filled {
            scene.blockers.insert(blocker.filled.cell);
        }
        for blocker in &blockers.distant {
            scene.blockers.insert(blocker.filled.cell);
        }
        let is_hidden_single = truth.house().is_some();
        if is_hidden_single {
            scene.blocked = (truth.cells(position) & position.empty_cells()).without(single.cell);
            scene.add_rays(&blockers);
        }
        if shows_move {
            scene.accents.push((single, Accent::Placed));
        }
        scene
    }

    /// Adds a ray for each blocker that acts along a straight line, or from outside any house.
    fn add_rays(&mut self, blockers: &Blockers<Wide>) {
        for blocker in &blockers.filled {
            let kind = blocker.house.kind();
            let from = blocker.filled.cell;
            if (kind.is_line() || kind == HouseKind::Diagonal)
                && let Some(farthest) =
                    blocker.blocked.iter().max_by_key(|&cell| distance(from, cell))
            {
                self.rays.push([from, farthest]);
            }
        }
        for blocker in &blockers.distant {
            self.rays.push([blocker.filled.cell, blocker.blocked]);
        }
    }
}
