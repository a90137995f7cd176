//! The plain geometry and figures from which each notation builds its drawings.

use ninefold_base::Cell;

use crate::color::Color;
use crate::drawing::{Drawing, Layer, Line, Point, Shape, Text};

pub(crate) fn center(cell: Cell) -> Point {
    Point { x: cell.column() as f32 - 0.5, y: cell.row() as f32 - 0.5 }
}

/// The point so far to the right of another, and so far below it.
pub(crate) fn moved(point: Point, right: f32, down: f32) -> Point {
    Point { x: point.x + right, y: point.y + down }
}

/// The point at this distance from another. The angle is in degrees, clockwise from the right.
pub(crate) fn at_angle(point: Point, angle: f32, distance: f32) -> Point {
    let (sine, cosine) = angle.to_radians().sin_cos();
    moved(point, cosine * distance, sine * distance)
}

pub(crate) fn halfway(first: Point, second: Point) -> Point {
    Point { x: (first.x + second.x) / 2.0, y: (first.y + second.y) / 2.0 }
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    (to.x - from.x).hypot(to.y - from.y)
}

/// The direction from one point to another, in degrees clockwise from the right.
pub(crate) fn bearing(from: Point, to: Point) -> f32 {
    (to.y - from.y).atan2(to.x - from.x).to_degrees()
}

/// A line with no arrowhead, under the grid's lines.
pub(crate) fn stroke(points: Vec<Point>, color: Option<Color>, width: f32) -> Line {
    Line {
        points,
        color,
        width,
        fill: None,
        has_head: false,
        is_dashed: false,
        layer: Layer::Under,
    }
}

/// A square with no outline, under the grid's lines.
pub(crate) fn square(center: Point, side: f32, fill: Option<Color>) -> Shape {
    Shape {
        center,
        width: side,
        height: side,
        is_rounded: false,
        angle: 0.0,
        fill,
        border: None,
        border_width: 0.0,
        layer: Layer::Under,
    }
}

/// A circle with no outline, under the grid's lines.
pub(crate) fn disc(center: Point, diameter: f32, fill: Option<Color>) -> Shape {
    Shape { is_rounded: true, ..square(center, diameter, fill) }
}

/// A shape that reaches from the middle of one cell to that of another, as the pill of an arrow does.
pub(crate) fn stretched(shape: Shape, end: Point) -> Shape {
    Shape {
        center: halfway(shape.center, end),
        width: shape.width + (end.x - shape.center.x).abs(),
        height: shape.height + (end.y - shape.center.y).abs(),
        ..shape
    }
}

/// Upright text, over the grid's lines.
pub(crate) fn label(center: Point, text: &str, size: f32, color: Color) -> Text {
    Text { center, text: text.to_owned(), size, color, angle: 0.0, layer: Layer::Over }
}

/// Drawings from back to front. It leaves out whatever could not be seen.
#[derive(Default)]
pub(crate) struct Figures(pub Vec<Drawing>);

impl Figures {
    pub fn line(&mut self, line: Line) {
        let is_stroked = line.color.is_some() && line.width > 0.0;
        if line.points.len() > 1 && (is_stroked || line.fill.is_some()) {
            self.0.push(Drawing::Line(line));
        }
    }

    pub fn shape(&mut self, shape: Shape) {
        let border = shape.border.filter(|_| shape.border_width > 0.0);
        if shape.fill.is_some() || border.is_some() {
            self.0.push(Drawing::Shape(Shape { border, ..shape }));
        }
    }

    pub fn text(&mut self, text: Text) {
        if !text.text.trim().is_empty() {
            self.0.push(Drawing::Text(text));
        }
    }
}
