//! A page of shapes, as every picture format takes it.

use super::shapes::{Point, Shape};

/// Its origin is the top left corner.
#[derive(Default)]
pub struct Sheet {
    pub groups: Vec<Group>,
}

pub struct Group {
    pub origin: Point,
    pub scale: f32,
    pub shapes: Vec<Shape>,
}

impl Sheet {
    pub fn place(&mut self, origin: Point, scale: f32, shapes: Vec<Shape>) {
        self.groups.push(Group { origin, scale, shapes });
    }

    #[cfg(feature = "pdf")]
    pub fn text(&mut self, at: Point, text: impl ToString, font: super::shapes::Font) {
        self.place((0.0, 0.0), 1.0, vec![Shape::Text { at, text: text.to_string(), font }]);
    }

    /// Lays another sheet on it, with that one's corner here.
    pub fn paste(&mut self, (left, top): Point, other: Sheet) {
        for Group { origin: (x, y), scale, shapes } in other.groups {
            self.place((left + x, top + y), scale, shapes);
        }
    }
}
