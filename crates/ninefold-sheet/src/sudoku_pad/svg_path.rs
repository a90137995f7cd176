//! Turns the paths of SVG, which are in pixels, into straight segments.

use svgtypes::{PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser, Transform};

use crate::board::PIXELS;
use crate::drawing::Point;

/// How many segments stand for a curve.
const CURVE_STEPS: u8 = 8;

/// The most points of one path.
const MOST_POINTS: usize = 50_000;

/// No coordinate is larger, in pixels. The work on an arc grows with its size.
const FARTHEST: f64 = 1e6;

/// The points of each part of a path. `None` if it is too long or too large. As in a browser, a path ends at
/// its first fault.
pub(super) fn strokes(path: &str) -> Option<Vec<Vec<Point>>> {
    let is_near = |values: &[f64]| values.iter().all(|value| value.abs() < FARTHEST);
    for segment in PathParser::from(path).map_while(Result::ok) {
        if let PathSegment::EllipticalArc { rx, ry, x, y, .. } = segment
            && !is_near(&[rx, ry, x, y])
        {
            return None;
        }
    }
    let point = |x: f64, y: f64| {
        is_near(&[x, y]).then_some(Point { x: x as f32 / PIXELS, y: y as f32 / PIXELS })
    };
    let mut strokes: Vec<Vec<Point>> = Vec::new();
    let mut count = 0;
    for segment in SimplifyingPathParser::from(path).map_while(Result::ok) {
        let controls = match segment {
            SimplePathSegment::MoveTo { x, y } => {
                strokes.push(Vec::new());
                vec![point(x, y)?]
            }
            SimplePathSegment::LineTo { x, y } => vec![point(x, y)?],
            SimplePathSegment::Quadratic { x1, y1, x, y } => vec![point(x1, y1)?, point(x, y)?],
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                vec![point(x1, y1)?, point(x2, y2)?, point(x, y)?]
            }
            SimplePathSegment::ClosePath => vec![*strokes.last()?.first()?],
        };
        let stroke = strokes.last_mut()?;
        let known = stroke.len();
        if let [end] = controls[..] {
            stroke.push(end);
        } else {
            let curve = [&[*stroke.last()?], &controls[..]].concat();
            let share = |step| f32::from(step) / f32::from(CURVE_STEPS);
            stroke.extend((1..=CURVE_STEPS).map(|step| on_curve(curve.clone(), share(step))));
        }
        count += stroke.len() - known;
        if count > MOST_POINTS {
            return None;
        }
    }
    Some(strokes)
}

/// The point at a share of the way along a Bézier curve, by de Casteljau's algorithm.
fn on_curve(mut controls: Vec<Point>, share: f32) -> Point {
    for count in (1..controls.len()).rev() {
        for index in 0..count {
            let next = controls[index + 1];
            let point = &mut controls[index];
            point.x += (next.x - point.x) * share;
            point.y += (next.y - point.y) * share;
        }
    }
    controls[0]
}

/// What the attribute `transform` does to a point. One that is empty or faulty does nothing.
pub(super) fn transform(attribute: &str) -> impl Fn(Point) -> Point + use<> {
    let Transform { a, b, c, d, e, f } = attribute.parse().unwrap_or_default();
    let [a, b, c, d, e, f] =
        [a, b, c, d, e, f].map(|factor| if factor.abs() < FARTHEST { factor as f32 } else { 0.0 });
    move |Point { x, y }| Point { x: a * x + c * y + e / PIXELS, y: b * x + d * y + f / PIXELS }
}
