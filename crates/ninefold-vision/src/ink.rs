//! The separate shapes in a cell, in colour and more finely than the network sees them.

use crate::blobs::{self, Blob};
use crate::picture::{Color, Picture, distance, median, ranked};
use crate::point::{Frame, Point};

const SIDE: usize = 64;
/// In cells. It leaves out most of the lines.
const SPAN: f32 = 0.92;
/// The least difference of colour that is ink.
const FAINTEST: f32 = 30.0;

pub struct Inked {
    pub ground: Color,
    /// Whether much of it has exactly one colour, as on a screen and never on paper.
    pub is_flat: bool,
    pub shapes: Vec<Shape>,
}

pub struct Shape {
    /// These two are in cells, and from the cell's centre.
    pub centre: Point,
    pub height: f32,
    pub color: Color,
    /// The width of its strokes, in cells.
    pub weight: f32,
}

impl Inked {
    pub fn new(picture: &Picture, cell: Frame) -> Inked {
        let colors =
            Vec::from_iter(cell.scaled(SPAN).raster(SIDE).map(|point| picture.color_at(point)));
        let middle = || (8..SIDE - 8).flat_map(|y| (8..SIDE - 8).map(move |x| y * SIDE + x));
        let ground =
            [0, 1, 2].map(|channel| median(middle().step_by(3).map(|at| colors[at][channel])));
        let depths = Vec::from_iter(colors.iter().map(|&color| distance(color, ground)));
        let deepest = ranked(middle().map(|at| -depths[at]), |_| 6).abs();
        let mut blobs = blobs::find(&depths, SIDE, 6, |depth| depth > FAINTEST.max(0.4 * deepest));
        // What is as long as the cell is a line, or a ring around a selected one.
        blobs.retain(|blob| blob.size().x.max(blob.size().y) < 0.92 * SIDE as f32);
        Inked {
            ground,
            is_flat: 3 * middle().filter(|&at| depths[at] < 1.5).count() > middle().count(),
            shapes: blobs.iter().map(|blob| Shape::new(blob, &colors, &depths)).collect(),
        }
    }

    /// The tallest shape in the middle, which is its digit if it has one.
    pub fn digit(&self) -> Option<&Shape> {
        self.shapes
            .iter()
            .filter(|it| it.centre.length() < 0.2)
            .max_by(|a, b| a.height.total_cmp(&b.height))
    }
}

impl Shape {
    fn new(blob: &Blob, colors: &[Color], depths: &[f32]) -> Shape {
        let pixels = || {
            blob.runs.iter().flat_map(|run| run.row * SIDE + run.start..run.row * SIDE + run.end)
        };
        let core = ranked(pixels().map(|at| depths[at]), |count| count * 4 / 5);
        let color = [0, 1, 2].map(|channel| {
            median(pixels().filter(|&at| depths[at] >= core).map(|at| colors[at][channel]))
        });

        // Strokes are as wide as their area, divided by half the length of their outline.
        let cover =
            |x: usize, y: usize| (depths[y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)] / core).min(1.0);
        let [near, far] = blob.bounds;
        let around = |near: f32, far: f32| (near as usize).saturating_sub(3)..far as usize + 2;
        let (mut area, mut outline) = (0.0, 0.0);
        for (x, y) in around(near.y, far.y).flat_map(|y| around(near.x, far.x).map(move |x| (x, y)))
        {
            area += cover(x, y);
            outline += Point { x: cover(x + 1, y) - cover(x, y), y: cover(x, y + 1) - cover(x, y) }
                .length();
        }
        let unit = SPAN / SIDE as f32;
        Shape {
            centre: blob.centre() * unit - Point { x: 0.5, y: 0.5 } * SPAN,
            height: blob.size().y * unit,
            color,
            weight: 2.0 * area / outline.max(1.0) * unit,
        }
    }
}
