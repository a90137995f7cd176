//! Accounts for all that a grid shows. Anything that is not a digit, a pencil mark or a highlight may
//! be the drawing of a rule. It must be reported, since without that rule the puzzle is a different one.
//!
//! A screenshot is exact, so any ink counts. Paper has creases, shadows and a player's scribbles, so there
//! only the forms that clues take count, and only if there are several.

mod edges;
mod outside;
mod reading;
mod shading;
mod strays;

pub(crate) use reading::GridReading;

use crate::ink::InkShape;

/// What was seen and could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// Cages, lines, dots, circles or the like.
    Ink,
    /// Shaded cells that are no highlight.
    Shading,
    /// Thick lines that are not those of the boxes.
    Borders,
    /// Numbers outside the grid, next to these cells.
    OutsideClues,
    /// Pencil marks that are not clear.
    Marks,
}

/// Each kind of unread thing that the grid shows, with the indexes of its cells in reading order.
pub(crate) fn find(grid: &GridReading) -> Vec<(Unread, Vec<usize>)> {
    let edges = edges::all(grid);
    let mut found = vec![
        (Unread::Ink, strays::find(grid, &edges)),
        (Unread::Shading, shading::find(grid, &edges)),
        (Unread::Borders, edges::odd_borders(grid, &edges)),
        (Unread::OutsideClues, outside::find(grid)),
        (Unread::Marks, unclear_marks(grid)),
    ];
    for (_, cells) in &mut found {
        cells.sort_unstable();
        cells.dedup();
    }
    found.retain(|(_, cells)| !cells.is_empty());
    found
}

/// The cells that have an unclear mark, or a further shape that is large enough to be a mark.
fn unclear_marks(grid: &GridReading) -> Vec<usize> {
    let mut cells = Vec::new();
    for marks in grid.marks.chunk_by(|a, b| a.index == b.index) {
        let is_unread = |shape: &InkShape| {
            let is_mark = marks.iter().any(|mark| mark.bounds.contains(shape.bounds.centre));
            !is_mark && shape.bounds.height > marks[0].bounds.height / 2.0
        };
        let index = marks[0].index;
        if marks.iter().any(|mark| !mark.is_clear) || grid.inked[index].shapes.iter().any(is_unread)
        {
            cells.push(index);
        }
    }
    cells
}
