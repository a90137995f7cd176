//! A shape as the path that PDF and PNG both draw.

use super::shapes::{Color, Point, Shape, Stroke};

pub(super) const DASHES: [f32; 2] = [5.0, 3.0];

pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Quadratic([Point; 2]),
    Cubic([Point; 3]),
    Close,
}

/// A shape's path, fill and stroke. A text has no path, since the shaper sets it.
pub(super) fn trace(shape: &Shape) -> (Vec<Segment>, Option<Color>, Option<Stroke>) {
    match *shape {
        Shape::Text { .. } => (Vec::new(), None, None),
        Shape::Polygon { ref points, fill, stroke } => {
            let lines = points[1..].iter().copied().map(Segment::Line);
            let path = [Segment::Move(points[0])].into_iter().chain(lines);
            (path.chain(fill.map(|_| Segment::Close)).collect(), fill, stroke)
        }
        Shape::Curve { points: [from, middle, to], stroke } => {
            (vec![Segment::Move(from), Segment::Quadratic([middle, to])], None, Some(stroke))
        }
        Shape::Circle { center: (x, y), radius, fill, stroke } => {
            // PDF has no arcs; four cubic curves with handles of this length are the usual circle.
            const HANDLE: f32 = 0.5523;
            let radii = [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)];
            let quarters = radii.map(|(across, down)| {
                let start = (x + across, y + down);
                let end = (x - down, y + across);
                let first_handle = (start.0 - HANDLE * down, start.1 + HANDLE * across);
                let second_handle = (end.0 + HANDLE * across, end.1 + HANDLE * down);
                Segment::Cubic([first_handle, second_handle, end])
            });
            let path = [Segment::Move((x + radius, y))].into_iter().chain(quarters);
            (path.chain([Segment::Close]).collect(), fill, stroke)
        }
    }
}
