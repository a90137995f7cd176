//! A drawing, and the simplest shapes that can be added to it.

use ninefold_base::{Cell, Digit};

use super::artwork::Artwork;
use super::measure::{Measure, WIDTH};
use crate::shapes::{Color, Font, Point, Shape, Stroke};

/// The shapes of one board.
pub(crate) struct Drawing {
    /// They are painted in order, from back to front.
    pub shapes: Vec<Shape>,
    /// It equals the width, unless there is a legend.
    pub height: f32,
    pub measure: Measure,
    /// Cage sums and tags are this many times as large as on a screen.
    pub label_scale: f32,
    /// Turns the colour of a clue into the one that is drawn.
    pub recolor: fn(Color) -> Color,
    /// Whether digits and labels have halos, since they may stand on any colour.
    pub has_halos: bool,
}

impl Drawing {
    /// An empty drawing, measured for the grid of this artwork.
    pub fn new(artwork: &Artwork) -> Drawing {
        Drawing {
            shapes: Vec::new(),
            height: WIDTH,
            measure: Measure::of(artwork),
            label_scale: 1.0,
            recolor: |color| color,
            has_halos: artwork.is_setters,
        }
    }

    /// Fills the rectangle between two opposite corners.
    pub fn rectangle(&mut self, (left, top): Point, (right, bottom): Point, fill: Color) {
        let points = vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.shapes.push(Shape::Polygon { points, fill: Some(fill), stroke: None });
    }

    pub fn fill_cells(&mut self, cells: impl Iterator<Item = Cell>, color: Color) {
        for cell in cells {
            let top_left = self.measure.corner(cell.row_index(), cell.column_index());
            let bottom_right = self.measure.corner(cell.row(), cell.column());
            self.rectangle(top_left, bottom_right, color);
        }
    }

    pub fn segment(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.shapes.push(Shape::Polygon {
            points: vec![from, to],
            fill: None,
            stroke: Some(stroke),
        });
    }

    pub fn disc(&mut self, center: Point, radius: f32, fill: Color, edge: Stroke) {
        self.shapes.push(Shape::Circle { center, radius, fill: Some(fill), stroke: Some(edge) });
    }

    /// Writes a digit or a candidate that has no disc of its own behind it.
    pub fn digit(&mut self, at: Point, digit: Digit, font: Font) {
        self.text(at, digit, Font { has_halo: self.has_halos, ..font });
    }

    pub fn text(&mut self, at: Point, text: impl ToString, font: Font) {
        self.shapes.push(Shape::Text { at, text: text.to_string(), font });
    }
}
