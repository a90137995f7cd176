//! The shapes that SVG and PDF both draw.

pub(super) use ninefold_core::rules::sketch::{Color, INK};

/// How far below the middle of a digit its baseline is, in ems.
pub(super) const BASELINE: f32 = 0.36;

pub type Point = (f32, f32);

pub enum Shape {
    /// Straight segments through the points, closed if it has a fill.
    Polygon {
        points: Vec<Point>,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    Circle {
        center: Point,
        radius: f32,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    /// From the first point to the last, bending toward the middle one.
    Curve {
        points: [Point; 3],
        stroke: Stroke,
    },
    /// `at` is the middle of the text's height, and of its width if it is centred.
    Text {
        at: Point,
        text: String,
        font: Font,
    },
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub color: Color,
    pub width: f32,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// With square ends, which close the corners of a grid.
    Solid,
    Dashed,
    /// With round ends and bends.
    Round,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_centered: bool,
}

impl Font {
    pub const fn plain(size: f32) -> Font {
        Font { size, color: INK, is_bold: false, is_italic: false, is_centered: false }
    }

    pub const fn centered(size: f32, color: Color) -> Font {
        Font { color, is_centered: true, ..Font::plain(size) }
    }
}

pub(super) const fn solid(color: Color, width: f32) -> Stroke {
    Stroke { color, width, style: Style::Solid }
}

impl Shape {
    pub fn disc(center: Point, radius: f32, fill: Color, stroke: Stroke) -> Shape {
        Shape::Circle { center, radius, fill: Some(fill), stroke: Some(stroke) }
    }

    /// Makes it larger or smaller, with `anchor` staying where it is.
    pub fn zoom(&mut self, anchor: Point, factor: f32) {
        let shift = |(x, y): &mut Point| {
            (*x, *y) = (anchor.0 + factor * (*x - anchor.0), anchor.1 + factor * (*y - anchor.1));
        };
        match self {
            Shape::Polygon { points, stroke, .. } => {
                points.iter_mut().for_each(shift);
                stroke.iter_mut().for_each(|stroke| stroke.zoom(factor));
            }
            Shape::Circle { center, radius, stroke, .. } => {
                shift(center);
                *radius *= factor;
                stroke.iter_mut().for_each(|stroke| stroke.zoom(factor));
            }
            Shape::Curve { points, stroke } => {
                points.iter_mut().for_each(shift);
                stroke.zoom(factor);
            }
            Shape::Text { at, font, .. } => {
                shift(at);
                font.size *= factor;
            }
        }
    }
}

impl Stroke {
    /// Lines change less than lengths, so that thin ones stay visible and thick ones neat. Round ones
    /// belong to a clue, and keep its shape.
    fn zoom(&mut self, factor: f32) {
        self.width *= if self.style == Style::Round { factor } else { factor.sqrt() };
    }
}
