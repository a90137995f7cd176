//! Fog, which hides cells and their clues until the player's right digits clear it.

use ninefold_base::{Cell, CellSet, Wide};

/// Where the fog of a puzzle lies, and what clears it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fog {
    /// The cells that are clear from the start.
    pub clear: Vec<Cell>,
    /// Without any, a right digit clears its own cell and the eight round it.
    pub triggers: Vec<Trigger>,
}

/// Cells that are cleared once some others hold their right digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    /// The cells that must all be right.
    pub cells: Vec<Cell>,
    /// The cells that are then cleared.
    pub clears: Vec<Cell>,
}

impl Fog {
    /// The cells of a grid of this size that are in view, given those in which the player has entered the right
    /// digit. A given is no entry, and clears nothing.
    pub fn cleared_by(&self, right: CellSet<Wide>, size: usize) -> CellSet<Wide> {
        let mut clear = CellSet::from_iter(self.clear.iter().copied());
        if self.triggers.is_empty() {
            for cell in Cell::all_in(size) {
                if right.iter().any(|entry| entry.touches(cell)) {
                    clear.insert(cell);
                }
            }
        }
        for trigger in &self.triggers {
            if trigger.cells.iter().all(|&cell| right.contains(cell)) {
                clear |= CellSet::from_iter(trigger.clears.iter().copied());
            }
        }
        clear
    }

    /// Takes in that the player has entered a given that was under the fog. That clears only its own cell, but
    /// counts towards a trigger.
    pub fn enter_given(&mut self, cell: Cell) {
        self.clear.push(cell);
        for trigger in &mut self.triggers {
            trigger.cells.retain(|&other| other != cell);
        }
    }
}
