//! How a scene shows a deadly pattern.

use super::scene::{Accent, Scene};
use crate::model::Position;
use crate::model::Wide;
use crate::proof::Proof;
use crate::technique::words;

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
