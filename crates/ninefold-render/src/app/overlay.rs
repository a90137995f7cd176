//! A puzzle's clues and fog, for a grid whose thin lines and digits an app draws itself.

use ninefold_base::{CellSet, Wide};
use ninefold_core::Puzzle;

use super::markup::{board, elements, outlines};
use crate::drawing::Layers;

/// What a puzzle's clues add to a grid of thin lines: thick lines, shades, marks and fog.
pub struct Overlay {
    /// SVG to lay over the grid. It has no background. What belongs behind the digits is the group `under`.
    pub svg: String,
    /// How many cells' widths it reaches beyond each side of the grid.
    pub ring: f32,
    /// Whether it has a cage, whose outline and label leave less room for pencil marks.
    pub has_cages: bool,
}

/// The overlay of a puzzle with these cells under fog. The puzzle's digits play no part.
pub fn overlay(puzzle: &Puzzle, fogged: CellSet<Wide>) -> Overlay {
    let layers = Layers::of(puzzle, fogged);
    let measure = layers.grid.measure;
    let mut under = elements(&layers.under.shapes);
    let mut over = elements(&layers.over.shapes);
    if !fogged.is_empty() {
        // Fog that was painted over the clues would cover the player's digits too, so they are clipped instead.
        let holes = outlines(&layers.fog.shapes);
        under = format!(
            "<clipPath id=\"clear\"><path clip-rule=\"evenodd\" d=\"M-9999,-9999H9999V9999H-9999Z{holes}\"/></clipPath>\
             <g clip-path=\"url(#clear)\">{under}</g><path d=\"{holes}\" fill=\"currentColor\" opacity=\"0.3\"/>"
        );
        over = format!("<g clip-path=\"url(#clear)\">{over}</g>");
    }
    let content = format!("<g class=\"under\">{under}</g>{}{over}", elements(&layers.grid.shapes));
    Overlay { svg: board(measure, &content), ring: measure.outer_ring, has_cages: layers.has_cages }
}
