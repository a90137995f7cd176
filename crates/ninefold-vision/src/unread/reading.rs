//! What has been read in a grid, from which the searches for all else start.

use crate::color::distance;
use crate::ink::CellInk;
use crate::marks::Mark;
use crate::mesh::Mesh;
use crate::network::Prediction;
use crate::picture::Picture;
use crate::rank::median;

/// The puzzle is taken to have cages or lines if the network sees one in so many cells, each with
/// this chance.
const FEWEST_CLUE_CELLS: usize = 4;
const CLUE_CHANCE: f32 = 0.9;

/// A grid, with what has been read in it.
pub(crate) struct GridReading<'a> {
    pub picture: &'a Picture,
    pub mesh: &'a Mesh,
    pub is_screenshot: bool,
    pub inked: &'a [CellInk; 81],
    pub predictions: &'a [Prediction; 81],
    pub marks: &'a [Mark],
    pub usual_ink: f32,
}

impl GridReading<'_> {
    /// The cells in which the network sees a cage or a line, unless they are too few to believe.
    pub fn clue_cells(&self) -> Vec<usize> {
        let cells =
            Vec::from_iter((0..81).filter(|&index| self.predictions[index].clue > CLUE_CHANCE));
        if cells.len() < FEWEST_CLUE_CELLS { Vec::new() } else { cells }
    }

    /// How far the colour of a usual digit is from its ground.
    pub fn digit_contrast(&self) -> f32 {
        let contrast = |index: usize| {
            let inked = &self.inked[index];
            inked.digit().map(|shape| distance(shape.color, inked.ground))
        };
        median((0..81).filter(|&index| !self.is_blank(index)).filter_map(contrast))
    }

    /// Whether the cell has no full-size digit or other symbol.
    pub fn is_blank(&self, index: usize) -> bool {
        self.predictions[index].likeliest() == 0
    }
}
