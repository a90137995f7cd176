//! The ink in a cell, in colour and more finely than the network sees it.

use std::array;
use std::f32::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use crate::blobs::{self, Blob};
use crate::color::{Color, distance, distance_from_range, median_color};
use crate::picture::Picture;
use crate::point::{Frame, Point};
use crate::rank::{median, ranked};

/// A cell is sampled so many times across and down.
const SIDE: usize = 64;
/// The samples at each side that may show a grid line, the gap between tiles, or the ring of a selected cell.
const RIM: usize = 9;
/// The samples at each side that lie on the grid line itself.
const LINE: usize = 2;
const MIDDLE: Range<usize> = RIM..SIDE - RIM;
/// The least difference of colour that is ink.
pub const FAINTEST: f32 = 30.0;
/// A shape is made of the samples that have this share of the contrast of the cell's strongest ink.
const SHAPE_DEPTH: f32 = 0.3;
/// A round tile has at least this radius, in cells. The disc of a clue is smaller.
const ROUND_TILE: f32 = 0.385;

/// The shapes in a cell, and the colours around them.
pub struct CellInk {
    /// The colour of the cell's background.
    pub ground: Color,
    pub shapes: Vec<InkShape>,
    /// The colour just inside the grid lines. It differs from the ground where a large clue fills the middle.
    pub surround: Color,
    /// How far each sample is from the colour that an empty cell would have there.
    depths: Vec<f32>,
}

/// A connected patch of ink.
pub struct InkShape {
    pub bounds: Bounds,
    pub color: Color,
    /// The width of its strokes, in cells.
    pub weight: f32,
}

/// A rectangle in a cell, measured in cells from the cell's centre.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
}

impl Bounds {
    /// The rectangle with this much more room on each side.
    pub fn padded(self, room: f32) -> Bounds {
        Bounds { width: self.width + 2.0 * room, height: self.height + 2.0 * room, ..self }
    }

    pub fn contains(self, point: Point) -> bool {
        let Point { x, y } = point - self.centre;
        2.0 * x.abs() <= self.width && 2.0 * y.abs() <= self.height
    }

    /// The smallest rectangle around both.
    pub fn joined(self, other: Bounds) -> Bounds {
        let reach = |bounds: Bounds| Point { x: bounds.width, y: bounds.height } * 0.5;
        let [a, b] = [self, other].map(|bounds| bounds.centre - reach(bounds));
        let [c, d] = [self, other].map(|bounds| bounds.centre + reach(bounds));
        let near = Point { x: a.x.min(b.x), y: a.y.min(b.y) };
        let far = Point { x: c.x.max(d.x), y: c.y.max(d.y) };
        Bounds { centre: near.toward(far, 0.5), width: far.x - near.x, height: far.y - near.y }
    }
}

impl CellInk {
    pub fn new(picture: &Picture, cell: Frame) -> CellInk {
        let colors = Vec::from_iter(cell.raster(SIDE).map(|point| picture.color_at(point)));
        CellInk::of_colors(picture, cell, colors)
    }

    /// As [`new`](Self::new), for a screenshot. Its strokes can be so thin that they would fall between
    /// the samples, so each sample is the mean of four points.
    pub fn on_screen(picture: &Picture, cell: Frame) -> CellInk {
        if cell.pitch() <= SIDE as f32 {
            return CellInk::new(picture, cell);
        }
        let step = 0.3 / SIDE as f32;
        let offsets = [(-step, -step), (step, -step), (-step, step), (step, step)]
            .map(|(x, y)| cell.at(x, y) - cell.origin);
        let blended = |point: Point| {
            let colors = offsets.map(|offset| picture.color_at(point + offset));
            array::from_fn(|channel| colors.iter().map(|color| color[channel]).sum::<f32>() / 4.0)
        };
        CellInk::of_colors(picture, cell, cell.raster(SIDE).map(blended).collect())
    }

    fn of_colors(picture: &Picture, cell: Frame, colors: Vec<Color>) -> CellInk {
        let middle = || MIDDLE.flat_map(|y| MIDDLE.map(move |x| y * SIDE + x));
        let ground = median_color(middle().step_by(5).map(|at| colors[at]));
        let rims = Rims::new(&colors, ground);
        let is_round = is_round(picture, cell, ground);
        let depths = Vec::from_iter((0..SIDE * SIDE).map(|at| {
            let is_off_tile = is_round && place_of(at).length() > ROUND_TILE;
            if is_off_tile { 0.0 } else { rims.depth(at, colors[at]) }
        }));
        let deepest = ranked(middle().map(|at| -depths[at]), |_| 6).abs();
        let least_depth = FAINTEST.max(SHAPE_DEPTH * deepest);
        let blobs = blobs::find(&depths, SIDE, 3, |depth| depth > least_depth);
        CellInk {
            ground,
            shapes: blobs.iter().map(|blob| InkShape::new(blob, &colors, &depths)).collect(),
            surround: if is_round { ground } else { rims.surround() },
            depths,
        }
    }

    /// The tallest shape in the middle, which is its digit if it has one.
    pub fn digit(&self) -> Option<&InkShape> {
        let central = self.shapes.iter().filter(|shape| shape.bounds.centre.length() < 0.2);
        central.max_by(|a, b| a.bounds.height.total_cmp(&b.bounds.height))
    }

    /// Whether a shape has ink at the middle of each of its sides and none at its centre, as a 0 has.
    pub fn is_hollow(&self, shape: Bounds) -> bool {
        let depth = |x: f32, y: f32| {
            let point = shape.centre + Point { x: x * shape.width, y: y * shape.height };
            let [x, y] = [point.x, point.y].map(|place| ((place + 0.5) * SIDE as f32) as usize);
            self.depths[y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)]
        };
        let sides = [(-0.4, 0.0), (0.4, 0.0), (0.0, -0.44), (0.0, 0.44)];
        sides.into_iter().all(|(x, y)| depth(x, y) > FAINTEST + 2.0 * depth(0.0, 0.0))
    }

    /// The depth of each sample that is in none of these rectangles.
    pub fn depths_outside<'a>(&'a self, known: &'a [Bounds]) -> impl Iterator<Item = f32> + 'a {
        let is_known = |at: usize| known.iter().any(|bounds| bounds.contains(place_of(at)));
        let inked = self.depths.iter().enumerate().filter(|&(_, &depth)| depth > 0.0);
        inked.filter(move |&(at, _)| !is_known(at)).map(|(_, &depth)| depth)
    }
}

/// Whether the ground is a disc that nearly fills the cell, as some apps draw their tiles and highlights.
fn is_round(picture: &Picture, cell: Frame, ground: Color) -> bool {
    let depth = |x: f32, y: f32| distance(picture.color_at(cell.at(x, y)), ground);
    let ways = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    let inside = ROUND_TILE * FRAC_1_SQRT_2;
    let has_corners = ways.iter().all(|(x, y)| depth(0.38 * x, 0.38 * y) > FAINTEST / 2.0);
    let reached = ways.iter().filter(|(x, y)| depth(inside * x, inside * y) < FAINTEST / 4.0);
    // A square with these corners would end before the middles of the cell's sides.
    let sides = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
    let wide = sides.iter().filter(|(x, y)| depth(ROUND_TILE * x, ROUND_TILE * y) < FAINTEST / 4.0);
    has_corners && reached.count() >= 2 && wide.count() >= 2
}

/// The centre of the sample with this index.
fn place_of(at: usize) -> Point {
    from_centre(Point { x: (at % SIDE) as f32 + 0.5, y: (at / SIDE) as f32 + 0.5 })
}

fn from_centre(sample: Point) -> Point {
    sample * (1.0 / SIDE as f32) - Point { x: 0.5, y: 0.5 }
}

/// What an empty cell looks like. Grid lines and rings run the whole length of a side, and clues and marks
/// do not. So each row and column of samples near a side should have one colour from end to end.
struct Rims {
    ground: Color,
    columns: [Color; SIDE],
    rows: [Color; SIDE],
}

impl Rims {
    fn new(colors: &[Color], ground: Color) -> Rims {
        let profile = |stride_across: usize, stride_along: usize| {
            array::from_fn(|across| {
                if MIDDLE.contains(&across) {
                    return ground;
                }
                let at = |along: usize| across * stride_across + along * stride_along;
                let line = MIDDLE.step_by(2).map(|along| colors[at(along)]);
                // A column of pencil marks can cover over half of a line, but it has gaps.
                let bare = line.clone().filter(|&color| distance(color, ground) < FAINTEST / 2.0);
                if 4 * bare.count() >= line.len() { ground } else { median_color(line) }
            })
        };
        Rims { ground, columns: profile(1, SIDE), rows: profile(SIDE, 1) }
    }

    /// How far the colour of a sample is from any that an empty cell could have there.
    fn depth(&self, at: usize, color: Color) -> f32 {
        let from_ground = distance(color, self.ground);
        let x = at % SIDE;
        let y = at / SIDE;
        let is_near_side = !MIDDLE.contains(&x);
        let is_near_top_or_bottom = !MIDDLE.contains(&y);
        // Most samples are bare ground or in the middle, and need no closer look.
        if from_ground < FAINTEST / 4.0 || !(is_near_side || is_near_top_or_bottom) {
            return from_ground;
        }
        // The outermost samples are on the lines themselves, which some apps dot or break.
        let is_on_line = x.min(y) < LINE || x.max(y) >= SIDE - LINE;
        // Tiles and rings are rounded in the very corner, so nothing is known there.
        let is_in_corner = is_near_side
            && is_near_top_or_bottom
            && x.min(SIDE - 1 - x) + y.min(SIDE - 1 - y) < RIM + 2;
        if is_on_line || is_in_corner {
            return 0.0;
        }
        let mut depth = from_ground;
        if is_near_side {
            depth = depth.min(distance_from_profile(color, &self.columns, x));
        }
        if is_near_top_or_bottom {
            depth = depth.min(distance_from_profile(color, &self.rows, y));
        }
        depth
    }

    fn surround(&self) -> Color {
        let places = [RIM - 3, SIDE + 2 - RIM];
        median_color(places.into_iter().flat_map(|place| [self.columns[place], self.rows[place]]))
    }
}

/// How far a colour is from those near a place in a profile. The mesh may be a little askew of the lines.
fn distance_from_profile(color: Color, profile: &[Color; SIDE], place: usize) -> f32 {
    distance_from_range(color, &profile[place.saturating_sub(2)..(place + 3).min(SIDE)])
}

impl InkShape {
    fn new(blob: &Blob, colors: &[Color], depths: &[f32]) -> InkShape {
        let pixels = || {
            blob.runs.iter().flat_map(|run| run.row * SIDE + run.start..run.row * SIDE + run.end)
        };
        let core = ranked(pixels().map(|at| depths[at]), |count| count * 4 / 5);
        let color = [0, 1, 2].map(|channel| {
            median(pixels().filter(|&at| depths[at] >= core).map(|at| colors[at][channel]))
        });
        let size = blob.size() * (1.0 / SIDE as f32);
        InkShape {
            bounds: Bounds { centre: from_centre(blob.centre()), width: size.x, height: size.y },
            color,
            weight: stroke_width(blob, depths, core),
        }
    }
}

/// The width of a shape's strokes, in cells: their area, divided by half the length of their
/// outline. A sample whose depth is `core` or more counts as wholly covered.
fn stroke_width(blob: &Blob, depths: &[f32], core: f32) -> f32 {
    let cover =
        |x: usize, y: usize| (depths[y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)] / core).min(1.0);
    let around = |near: f32, far: f32| (near as usize).saturating_sub(3)..far as usize + 2;
    let [near, far] = blob.bounds;
    let mut area = 0.0;
    let mut outline: f32 = 0.0;
    for y in around(near.y, far.y) {
        for x in around(near.x, far.x) {
            let gradient =
                Point { x: cover(x + 1, y) - cover(x, y), y: cover(x, y + 1) - cover(x, y) };
            area += cover(x, y);
            outline += gradient.length();
        }
    }
    2.0 * area / outline.max(1.0) * (1.0 / SIDE as f32)
}
