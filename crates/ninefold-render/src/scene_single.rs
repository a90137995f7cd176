//! The picture of a single: the filled cells that leave it no choice, as in cross-hatching.

use ninefold_base::{Candidate, HouseKind, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::Constraint;
use ninefold_logic::technique::blockers::Blockers;

use super::scene::{Accent, Scene, distance};

impl Scene {
    /// Candidates are shown only if the filled cells do not tell the whole story.
    pub(super) fn of_single(
        position: &Position<Wide>,
        truth: Constraint,
        single: Candidate,
        shows_move: bool,
    ) -> Scene {
        let blockers = Blockers::of(position, truth, single);
        let mut scene = Scene {
            is_step: true,
            shaded: truth.cells(position),
            ..Scene::of_position(position, !blockers.removed.is_empty())
        };
        let distant = blockers.distant.iter().map(|blocker| blocker.filled.cell);
        scene.ringed =
            blockers.filled.iter().map(|blocker| blocker.filled.cell).chain(distant).collect();
        if truth.house().is_some() {
            scene.crossed = (truth.cells(position) & position.empty_cells()).without(single.cell);
            for blocker in blockers.filled.iter().filter(|blocker| {
                blocker.house.kind().is_line() || blocker.house.kind() == HouseKind::Diagonal
            }) {
                let from = blocker.filled.cell;
                let farthest = blocker.blocked.iter().max_by_key(|&cell| distance(from, cell));
                scene.rays.extend(farthest.map(|to| [from, to]));
            }
            scene.rays.extend(blockers.distant.iter().map(|it| [it.filled.cell, it.blocked]));
        }
        if shows_move {
            scene.accents.push((single, Accent::Placed));
        }
        scene
    }
}
