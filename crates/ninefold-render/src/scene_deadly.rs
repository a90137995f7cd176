//! How a scene shows a deadly pattern.

use ninefold_base::Wide;
use ninefold_logic::position::Position;
use ninefold_logic::proof::Proof;
use ninefold_logic::technique::words;

use super::scene::{Accent, Scene};

impl Scene {
    pub(super) fn show_deadly(&mut self, position: &Position<Wide>, proof: &Proof) {
        let Some(deadly) = proof.deadly(position) else { return };
        self.shaded |= deadly.pattern.cells();
        let accented = self.accents.iter().map(|&(candidate, _)| candidate).collect();
        self.accent((deadly.pattern & position.all_candidates()) - accented, Accent::Pattern);
        self.accent(deadly.escapes, Accent::Escape);
        self.constraints
            .push(format!("two solutions without: {}", words::or(deadly.escapes.iter())));
    }
}
