//! Fog, which hides cells and their clues until the player's right digits clear it.

use ninefold_base::Cell;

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
