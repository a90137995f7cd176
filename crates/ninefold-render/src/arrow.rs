//! The head of an arrow.

use super::shapes::{Color, Point, Shape};

const LENGTH: f32 = 8.5;
const HALF_WIDTH: f32 = 3.8;

/// The head for a curve from the first point to the last, which bends toward the middle one.
pub(super) fn head([_, middle, tip]: [Point; 3], color: Color) -> Shape {
    let (sin, cos) = (tip.1 - middle.1).atan2(tip.0 - middle.0).sin_cos();
    let barb = |side: f32| (tip.0 - LENGTH * cos - side * sin, tip.1 - LENGTH * sin + side * cos);
    let points = vec![tip, barb(HALF_WIDTH), barb(-HALF_WIDTH)];
    Shape::Polygon { points, fill: Some(color), stroke: None }
}
