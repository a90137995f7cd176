//! Finds the seeds from which lattices grow: patches of paper that have the shape of a cell.

use crate::blobs::{self, Blob};
use crate::picture::Plane;
use crate::point::{Frame, Point};

const LEAST_AREA: usize = 60;
/// A cell reaches to the middle of its lines, and so is this much wider than its paper.
const WITH_LINES: f32 = 1.08;

/// Returns a frame at a corner of each such patch. Large patches with many others of their size
/// come first.
pub fn find(plane: &Plane, relief: &[i16], is_paper: impl Fn(i16) -> bool) -> Vec<Frame> {
    let blobs = blobs::find(relief, plane.width, LEAST_AREA, is_paper);
    let mut cells = Vec::from_iter(blobs.iter().filter_map(as_cell));
    cells.sort_by(|a, b| a.pitch().total_cmp(&b.pitch()));
    let below = |pitch: f32| cells.partition_point(|cell| cell.pitch() < pitch);
    let score = |cell: &Frame| {
        (below(1.2 * cell.pitch()) - below(cell.pitch() / 1.2)).min(12) as f32 * cell.pitch()
    };
    let mut ranked = Vec::from_iter(cells.iter().map(|cell| (score(cell), *cell)));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let placed = |cell: Frame| {
        Frame { origin: cell.origin * plane.scale, ..cell }.scaled(WITH_LINES * plane.scale)
    };
    ranked.into_iter().map(|(_, cell)| placed(cell).moved(-0.5, -0.5)).collect()
}

/// A frame at the blob's centre, if the blob is nearly a square, at any angle.
fn as_cell(blob: &Blob) -> Option<Frame> {
    let ends = blob.runs.iter().flat_map(|run| {
        [run.start, run.end].map(|x| Point { x: x as f32, y: run.row as f32 + 0.5 })
    });
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        ends.clone().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    // The corners of a quadrilateral are its extreme points: two opposite ones that are furthest
    // apart, and the two that are furthest from that diagonal.
    let first = furthest(&|point| (point - blob.centre()).length())?;
    let third = furthest(&|point| (point - first).length())?;
    let second = furthest(&|point| (point - first).cross(third - first))?;
    let fourth = furthest(&|point| (third - first).cross(point - first))?;
    let across = (second - first).toward(third - fourth, 0.5);
    let down = (fourth - first).toward(third - second, 0.5);
    let area = across.cross(down);
    let width = across.length();
    let height = down.length();
    let is_cell = (first + third - second - fourth).length() < 0.25 * width
        && (0.6..1.67).contains(&(width / height))
        && area > 0.8 * width * height
        && (0.6..1.3).contains(&(blob.area as f32 / area));
    if !is_cell {
        return None;
    }
    // The farthest points of a tile with round corners are askew, but its box is not.
    let size = blob.size();
    let is_upright = blob.area as f32 > 0.9 * size.x * size.y;
    if is_upright {
        let across = Point { x: size.x, y: 0.0 };
        let down = Point { x: 0.0, y: size.y };
        Some(Frame { origin: blob.centre(), across, down })
    } else {
        Some(Frame { origin: (first + second + third + fourth) * 0.25, across, down })
    }
}
