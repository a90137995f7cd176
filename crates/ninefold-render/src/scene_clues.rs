//! The picture of a step that reads clues: the clues are lit, and the empty cells that it fills are shaded.

use ninefold_base::{CellSet, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Citation, Proof, Reason};
use ninefold_logic::technique::words::{and, houses};

use super::scene::{Accent, Scene};

impl Scene {
    pub(super) fn show_clues(&mut self, position: &Position<Wide>, proof: &Proof) {
        // A net may use dozens of sums, which would only hide each other.
        for leftover in proof.leftovers().filter(|_| proof.cases().is_none()) {
            self.light(position, &leftover.rules);
            self.constraints
                .push(format!("adding up: {}", houses(leftover.houses.iter().copied())));
        }
        if let Some(Reason::Clue(cited)) = proof.0.last() {
            let open =
                cited.cells.iter().copied().collect::<CellSet<Wide>>() & position.empty_cells();
            self.light_cited(position, cited);
            self.shaded = open;
            let truths = self.accents.iter().map(|&(candidate, _)| candidate).collect();
            self.accents.clear();
            self.accent(truths, Accent::Pivot);
            self.constraints.push(format!("filling: {}", and(open)));
        }
    }

    pub(super) fn light_cited(&mut self, position: &Position<Wide>, cited: &Citation) {
        self.light(position, &cited.rules);
        self.lit |= cited.cells.iter().copied().collect();
    }

    fn light(&mut self, position: &Position<Wide>, rules: &[usize]) {
        let rules = rules.iter().map(|&index| &position.rules().list()[index]);
        self.lit |= rules.flat_map(|rule| rule.groups().flatten()).copied().collect();
    }
}
