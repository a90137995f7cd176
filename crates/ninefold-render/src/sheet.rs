//! A page of shapes, as every picture format takes it.

use crate::shapes::{Point, Shape};

/// A page of shapes, whose origin is its top left corner.
#[derive(Default)]
pub struct Sheet {
    /// They are painted in order, from back to front.
    pub(crate) groups: Vec<ShapeGroup>,
}

/// Shapes that are scaled, and then moved to an origin on the sheet.
pub(crate) struct ShapeGroup {
    pub origin: Point,
    pub scale: f32,
    pub shapes: Vec<Shape>,
}

impl Sheet {
    pub(crate) fn place(&mut self, origin: Point, scale: f32, shapes: Vec<Shape>) {
        self.groups.push(ShapeGroup { origin, scale, shapes });
    }

    /// Adds a line of text, with the middle of its height at this point.
    #[cfg(feature = "pdf")]
    pub fn text(&mut self, at: Point, text: impl ToString, font: crate::shapes::Font) {
        self.place((0.0, 0.0), 1.0, vec![Shape::Text { at, text: text.to_string(), font }]);
    }

    /// Lays another sheet on it, with that one's top left corner at this point.
    pub fn paste(&mut self, (left, top): Point, other: Sheet) {
        for ShapeGroup { origin: (x, y), scale, shapes } in other.groups {
            self.place((left + x, top + y), scale, shapes);
        }
    }
}
