//! Which cells of a puzzle are clear of its fog.

use ninefold_base::{Candidate, CellSet, Wide};
use ninefold_core::Puzzle;

/// The cells that the player can see, or `None` if the puzzle has no fog.
///
/// Only an entry that matches the stored solution clears fog. Where none is stored, every entry does, as in
/// SudokuPad. An entry is drawn over the fog, so its own cell need not be among these.
pub fn clear_cells(puzzle: &Puzzle) -> Option<CellSet<Wide>> {
    let presentation = puzzle.presentation();
    let fog = presentation.fog.as_ref()?;
    let is_right = |entry: &Candidate| match &presentation.solution {
        Some(solution) => solution.digit(entry.cell) == Some(entry.digit),
        None => true,
    };
    let right = puzzle.entries().filter(is_right).map(Candidate::cell).collect();
    Some(fog.cleared_by(right, puzzle.rules().size()))
}
