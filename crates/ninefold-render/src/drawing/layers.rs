//! A puzzle's clues in layers, for a board that an app draws itself and that holds the digits between them.

use ninefold_base::{CellSet, Wide};
use ninefold_core::Puzzle;
use ninefold_core::rules::sketch::{Medium, TAG, TINT};
use ninefold_sheet::{Drawing as Mark, Layer, Point};

use super::artwork::{Artwork, layer_of};
use super::measure::GRID_SIDE;
use super::model::Drawing;
use super::theme::is_dot;
use crate::shapes::{INK, solid};

/// A point is on a grid line if it is within this share of a cell from it.
const LINE_REACH: f32 = 0.15;
/// A shape on a grid line that is no wider than this share of a cell leaves the digits free.
const LARGEST_BADGE: f32 = 0.75;

/// Each layer is measured alike.
pub(crate) struct Layers {
    /// What lies behind the digits.
    pub under: Drawing,
    /// The thick lines of the grid.
    pub grid: Drawing,
    /// What lies over those lines.
    pub over: Drawing,
    /// The cells under fog, in ink.
    pub fog: Drawing,
    pub has_cages: bool,
}

impl Layers {
    pub fn of(puzzle: &Puzzle, fogged: CellSet<Wide>) -> Layers {
        let mut artwork = Artwork::of(puzzle, Medium::Screen);
        artwork.hide_under(fogged);
        let blank = || Drawing {
            recolor: |color| if color == TAG { INK } else { color },
            ..Drawing::new(&artwork)
        };
        let has_cages = artwork.has_cages();
        let mut layers =
            Layers { under: blank(), grid: blank(), over: blank(), fog: blank(), has_cages };
        layers.under.fill_cells(artwork.shaded.iter().copied(), TINT);
        layers.fog.fill_cells(fogged.iter(), INK);
        let side = layers.grid.measure.grid_side();
        layers.grid.grid(puzzle.rules(), None, solid(INK, 3.0 * (side / GRID_SIDE).sqrt()));
        layers.over.cages_and_tags(&artwork);
        for layer in [Layer::Under, Layer::Over] {
            for mark in artwork.marks.iter().filter(|mark| layer_of(mark) == Some(layer)) {
                let is_over =
                    if artwork.is_setters { stays_over(mark) } else { layer == Layer::Over };
                let drawing = if is_over { &mut layers.over } else { &mut layers.under };
                drawing.mark(mark);
            }
        }
        layers
    }
}

/// Whether a setter's mark may lie over the digits, of which it must hide none.
fn stays_over(mark: &Mark) -> bool {
    let is_on_line = |point: &Point| {
        [point.x, point.y].iter().any(|place| (place - place.round()).abs() < LINE_REACH)
    };
    match mark {
        Mark::Line(line) => {
            line.layer == Layer::Over && line.fill.is_none() && line.points.iter().all(is_on_line)
        }
        Mark::Shape(shape) => {
            (shape.layer == Layer::Over || is_dot(shape))
                && is_on_line(&shape.center)
                && shape.width.max(shape.height) <= LARGEST_BADGE
        }
        Mark::Text(text) => text.layer == Layer::Over || is_on_line(&text.center),
        Mark::Cage(_) => true,
    }
}
