//! Accounts for all that a grid shows. What is no digit, no pencil mark and no highlight may be a rule's
//! drawing, and a puzzle that is read without a rule is another puzzle.
//!
//! A screenshot is exact, so any ink counts. Paper has creases, shadows and a player's scribbles, so there
//! only the forms that clues take count, and only if there are several.

mod edges;
mod outside;
mod shading;
mod strays;

use crate::ink::{Inked, Shape};
use crate::marks::Mark;
use crate::mesh::Mesh;
use crate::network::Verdict;
use crate::picture::{Picture, distance, median};

/// So many cells must seem to the network to have a cage or a line before the puzzle does.
const FEWEST_CLUE_CELLS: usize = 4;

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

/// A grid, with what has been read in it.
pub(crate) struct Board<'a> {
    pub picture: &'a Picture,
    pub mesh: &'a Mesh,
    pub is_screenshot: bool,
    pub inked: &'a [Inked; 81],
    pub verdicts: &'a [Verdict; 81],
    pub marks: &'a [Mark],
    pub usual_ink: f32,
}

impl Board<'_> {
    /// The cells in which the network sees a cage or a line, unless they are too few to believe.
    pub fn clue_cells(&self) -> Vec<usize> {
        let cells = Vec::from_iter((0..81).filter(|&index| self.verdicts[index].clue > 0.9));
        if cells.len() < FEWEST_CLUE_CELLS { Vec::new() } else { cells }
    }

    /// How far the colour of a usual digit is from its ground.
    fn digit_contrast(&self) -> f32 {
        let contrast = |index: usize| {
            let inked = &self.inked[index];
            inked.digit().map(|shape| distance(shape.color, inked.ground))
        };
        median((0..81).filter(|&index| !self.is_blank(index)).filter_map(contrast))
    }

    fn is_blank(&self, index: usize) -> bool {
        self.verdicts[index].likeliest() == 0
    }
}

/// Each kind that the board has, with the indexes of its cells in reading order.
pub(crate) fn find(board: &Board) -> Vec<(Unread, Vec<usize>)> {
    let edges = edges::all(board);
    let mut found = vec![
        (Unread::Ink, strays::find(board, &edges)),
        (Unread::Shading, shading::find(board, &edges)),
        (Unread::Borders, edges::odd_borders(board, &edges)),
        (Unread::OutsideClues, outside::find(board)),
        (Unread::Marks, unclear_marks(board)),
    ];
    for (_, cells) in &mut found {
        cells.sort_unstable();
        cells.dedup();
    }
    found.retain(|(_, cells)| !cells.is_empty());
    found
}

/// The cells that have an unclear mark, or beside their marks a shape that may be another.
fn unclear_marks(board: &Board) -> Vec<usize> {
    let mut cells = Vec::new();
    for marks in board.marks.chunk_by(|a, b| a.index == b.index) {
        let is_unread = |shape: &Shape| {
            let is_mark = marks.iter().any(|mark| mark.bounds.contains(shape.bounds.centre));
            !is_mark && shape.bounds.height > marks[0].bounds.height / 2.0
        };
        let index = marks[0].index;
        if marks.iter().any(|mark| !mark.is_clear)
            || board.inked[index].shapes.iter().any(is_unread)
        {
            cells.push(index);
        }
    }
    cells
}
