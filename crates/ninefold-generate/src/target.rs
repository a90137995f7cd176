//! What one attempt at a variant puzzle aims for.

use ninefold_base::{CellSet, Wide};
use ninefold_core::Grid;
use ninefold_logic::technique::Technique;
use ninefold_rate::Level;

/// The solution that an attempt has drawn, and what is asked of the puzzle that it makes from it.
pub(crate) struct Target {
    pub solution: Grid,
    /// The sets of cells that the symmetry makes all givens or all blanks, in the order to try them.
    pub orbits: Vec<CellSet<Wide>>,
    pub fewest_givens: usize,
    pub level: Option<Level>,
    pub needs: Option<Technique>,
}
