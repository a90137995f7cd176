//! The edges between neighbouring cells, and whether the thick ones are those of the boxes.

use super::reading::GridReading;
use crate::color::{Color, distance, median_color};
use crate::picture::Picture;
use crate::point::Frame;
use crate::rank::{median, ranked};

/// A line is sought this far to each side of an edge, in cells, in steps of this length.
const REACH: f32 = 0.12;
const STEP: f32 = 0.012;
/// Where the ground beside a line is sampled.
const BESIDE: f32 = 0.16;
/// Thick lines have at least this many times the ink of thin ones.
const THICKER: f32 = 1.5;
/// A line of less weight is not thick, however thin the others are.
const LEAST_THICK: f32 = 4.0;
/// Lines that differ by less than this factor are alike.
const ALIKE: f32 = 1.15;
const ODD_ON_SCREEN: OddEdges = OddEdges { too_thick: 2, too_thin: 1 };
const ODD_ON_PAPER: OddEdges = OddEdges { too_thick: 16, too_thin: 8 };

/// How many edges may seem to have the wrong weight in a grid with the usual boxes.
struct OddEdges {
    too_thick: usize,
    too_thin: usize,
}

pub struct Edge {
    /// The indexes of the cells before and after it.
    pub cells: [usize; 2],
    /// A frame at its middle. It goes across from the first cell to the second, and down along the edge.
    pub frame: Frame,
    /// The ground on each side.
    pub grounds: [Color; 2],
    /// The [`line_weight`] of the line on it.
    weight: f32,
}

impl Edge {
    fn new(picture: &Picture, cells: [usize; 2], frame: Frame) -> Edge {
        let grounds = [-BESIDE, BESIDE].map(|offset| color_along(picture, frame, offset));
        Edge { cells, frame, grounds, weight: line_weight(picture, frame) }
    }

    fn is_between_boxes(&self) -> bool {
        let [first, second] = self.cells.map(box_of);
        first != second
    }
}

/// The contrast of the line on an edge, times its width in cells.
pub fn line_weight(picture: &Picture, edge: Frame) -> f32 {
    let grounds = [-BESIDE, BESIDE].map(|offset| color_along(picture, edge, offset));
    let steps = (2.0 * REACH / STEP) as usize;
    let contrasts = (0..=steps).map(|step| {
        let color = color_along(picture, edge, step as f32 * STEP - REACH);
        distance(color, grounds[0]).min(distance(color, grounds[1]))
    });
    STEP * contrasts.sum::<f32>()
}

/// The usual colour of a strip that runs beside an edge, so many cells from it.
fn color_along(picture: &Picture, edge: Frame, offset: f32) -> Color {
    let colors = [-0.3, -0.2, 0.0, 0.2, 0.3].map(|along| picture.color_at(edge.at(offset, along)));
    median_color(colors.into_iter())
}

/// The 144 edges inside the grid.
pub fn all(grid: &GridReading) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (index, cell) in grid.mesh.cells().into_iter().enumerate() {
        if index % 9 < 8 {
            edges.push(Edge::new(grid.picture, [index, index + 1], cell.moved(0.5, 0.0)));
        }
        if index / 9 < 8 {
            let turned = cell.moved(0.0, 0.5).transposed();
            edges.push(Edge::new(grid.picture, [index, index + 9], turned));
        }
    }
    edges
}

/// The cells beside the thick lines of a jigsaw, or beside the missing ones of a grid without boxes.
pub fn odd_borders(grid: &GridReading, edges: &[Edge]) -> Vec<usize> {
    let (between, within): (Vec<&Edge>, Vec<&Edge>) =
        edges.iter().partition(|edge| edge.is_between_boxes());
    let thin = ranked(edges.iter().map(|edge| edge.weight), |count| count / 4);
    let thick = ranked(edges.iter().map(|edge| edge.weight), |count| count * 7 / 8);
    let usual_weight = |edges: &[&Edge]| median(edges.iter().map(|edge| edge.weight));
    let are_alike = usual_weight(&between) < ALIKE * usual_weight(&within);
    if are_alike && thick < THICKER * thin && has_only_a_frame(grid, usual_weight(&within)) {
        return between.iter().flat_map(|edge| edge.cells).collect();
    }
    let third = (thick - thin) / 3.0;
    let too_thick = Vec::from_iter(within.into_iter().filter(|edge| edge.weight > thick - third));
    let too_thin = between.into_iter().filter(|edge| edge.weight < thin + third).count();
    // Regions have about as long a border as boxes, so a jigsaw lacks some lines as well as adding some.
    let allowed = if grid.is_screenshot { ODD_ON_SCREEN } else { ODD_ON_PAPER };
    let is_jigsaw = too_thick.len() > allowed.too_thick && too_thin > allowed.too_thin;
    if thick > (THICKER * thin).max(LEAST_THICK) && is_jigsaw {
        return too_thick.iter().flat_map(|edge| edge.cells).collect();
    }
    Vec::new()
}

/// Whether a screenshot whose inner lines are all alike draws its frame thick, and shades no boxes.
fn has_only_a_frame(grid: &GridReading, thin: f32) -> bool {
    let cells = grid.mesh.cells();
    // These are the middles of the left, right and bottom sides.
    let sides = [
        cells[36].moved(-0.5, 0.0),
        cells[44].moved(0.5, 0.0),
        cells[76].moved(0.0, 0.5).transposed(),
    ];
    let frame = sides.map(|side| line_weight(grid.picture, side)).into_iter().fold(0.0, f32::max);
    // These two cells are the centres of the first two boxes.
    let has_shaded_boxes = distance(grid.inked[10].ground, grid.inked[13].ground) > 3.0;
    grid.is_screenshot && thin > 1.0 && frame > THICKER * thin && !has_shaded_boxes
}

pub fn box_of(index: usize) -> usize {
    index / 27 * 3 + index % 9 / 3
}
