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

/// Its path, its fill and its stroke. Text has none.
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
            let quarters =
                [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)].map(|(a, b)| {
                    let (start, end) = ((x + a, y + b), (x - b, y + a));
                    let first = (start.0 - HANDLE * b, start.1 + HANDLE * a);
                    Segment::Cubic([first, (end.0 + HANDLE * a, end.1 + HANDLE * b), end])
                });
            let path = [Segment::Move((x + radius, y))].into_iter().chain(quarters);
            (path.chain([Segment::Close]).collect(), fill, stroke)
        }
    }
}
