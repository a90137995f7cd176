//! A proof that cites clues: those are highlighted, and the empty cells that it fills are shaded.

use ninefold_base::{CellSet, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Citation, Proof, Reason};
use ninefold_logic::technique::words::{and, houses};

use super::model::{Accent, Scene};

impl Scene {
    pub(super) fn show_clues(&mut self, position: &Position<Wide>, proof: &Proof) {
        // A proof by cases may use dozens of sums, which would only hide each other.
        if proof.cases().is_none() {
            for implied_sum in proof.implied_sums() {
                self.cite_rules(position, &implied_sum.rules);
                self.constraints
                    .push(format!("adding up: {}", houses(implied_sum.houses.iter().copied())));
            }
        }
        if let Some(Reason::Clue(citation)) = proof.0.last() {
            self.show_citation(position, citation);
            let cells: CellSet<Wide> = citation.cells.iter().copied().collect();
            self.shaded = cells & position.empty_cells();
            self.constraints.push(format!("filling: {}", and(self.shaded)));
            // Whatever has been accented so far is a truth that the fillings must meet.
            let truths = self.accented();
            self.accents.clear();
            self.accent(truths, Accent::Pivot);
        }
    }

    pub(super) fn show_citation(&mut self, position: &Position<Wide>, citation: &Citation) {
        self.cite_rules(position, &citation.rules);
        self.cited |= citation.cells.iter().copied().collect();
    }

    /// Highlights the cells of the rules with these indexes.
    fn cite_rules(&mut self, position: &Position<Wide>, indexes: &[usize]) {
        for &index in indexes {
            for &cell in position.rules().list()[index].groups().flatten() {
                self.cited.insert(cell);
            }
        }
    }
}
