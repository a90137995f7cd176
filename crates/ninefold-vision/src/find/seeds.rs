//! Patches of paper that have the shape of a cell.

use crate::blobs::{self, Blob};
use crate::picture::Plane;
use crate::point::{Frame, Point};

const LEAST_AREA: usize = 60;
/// A cell reaches to the middle of its lines, and so is this much wider than its paper.
const WITH_LINES: f32 = 1.08;

/// Each is at a corner of its cell. Large ones with many of their size come first.
pub fn find(plane: &Plane, relief: &[i16], is_paper: impl Fn(i16) -> bool) -> Vec<Frame> {
    let blobs = blobs::find(relief, plane.width, LEAST_AREA, is_paper);
    let mut cells = Vec::from_iter(blobs.iter().filter_map(as_cell));
    cells.sort_by(|a, b| a.pitch().total_cmp(&b.pitch()));
    let below = |pitch: f32| cells.partition_point(|it| it.pitch() < pitch);
    let worth = |cell: &Frame| {
        (below(1.2 * cell.pitch()) - below(cell.pitch() / 1.2)).min(12) as f32 * cell.pitch()
    };
    let mut ranked = Vec::from_iter(cells.iter().map(|cell| (worth(cell), *cell)));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let placed = |cell: Frame| {
        Frame { origin: cell.origin * plane.scale, ..cell }.scaled(WITH_LINES * plane.scale)
    };
    ranked.into_iter().map(|(_, cell)| placed(cell).moved(-0.5, -0.5)).collect()
}

/// Around its centre, if it is nearly a square, in any turn.
fn as_cell(blob: &Blob) -> Option<Frame> {
    let ends = blob.runs.iter().flat_map(|run| {
        [run.start, run.end].map(|x| Point { x: x as f32, y: run.row as f32 + 0.5 })
    });
    let most = |measure: &dyn Fn(Point) -> f32| {
        ends.clone().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let first = most(&|it| (it - blob.centre()).length())?;
    let third = most(&|it| (it - first).length())?;
    let second = most(&|it| (it - first).cross(third - first))?;
    let fourth = most(&|it| (third - first).cross(it - first))?;
    let (across, down) = (
        (second - first).toward(third - fourth, 0.5),
        (fourth - first).toward(third - second, 0.5),
    );
    let (area, [width, height]) = (across.cross(down), [across.length(), down.length()]);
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
    Some(match is_upright {
        true => Frame {
            origin: blob.centre(),
            across: Point { y: 0.0, ..size },
            down: Point { x: 0.0, ..size },
        },
        false => Frame { origin: (first + second + third + fourth) * 0.25, across, down },
    })
}
