//! Cages, of which Penpa keeps the outline as segments and the label as a small number in a corner.

use ninefold_base::Cell;
use ninefold_syntax::json::items;

use super::document::Document;
use super::frame::{Frame, place_of};
use super::segments::{self, Chain, Segment};
use crate::color::Color;
use crate::drawing::{Cage, Point};
use crate::figures::center;

/// The cages, which have no labels yet, and the pieces of outline that close no cage.
pub(super) fn read(document: &Document, frame: &Frame) -> (Vec<Cage>, Vec<Chain>) {
    let mut outline = Vec::from_iter(segments::of_tool(document, frame, "cage").flatten());
    let mut cages = Vec::new();
    // The killer tool lists its cells too, but keeps that list when the outline is erased.
    for ids in items(&document.problem["killercages"]) {
        let middles = items(ids).filter_map(|id| frame.point(usize::try_from(id.as_u64()?).ok()?));
        let Some(cells) = middles.map(|middle| frame.cell_at(middle)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        if cells.is_empty() || cells.len() > frame.size * frame.size {
            continue;
        }
        let is_own = |segment: &Segment| lie_in(&segment.ends, &cells);
        if let Some(first) = outline.iter().find(|segment| is_own(segment)) {
            cages.push(cage(&cells, first));
            outline.retain(|segment| !is_own(segment));
        }
    }
    let mut loose = Vec::new();
    for chain in segments::chains(&outline) {
        let is_closed = chain.points.first() == chain.points.last();
        let inside = Cell::all_in(frame.size)
            .filter(|&cell| is_closed && encloses(&chain.points, center(cell)));
        let cells = Vec::from_iter(inside);
        // The outline round a hole runs through the cells outside it.
        if lie_in(&chain.points, &cells) {
            cages.push(cage(&cells, &chain.first));
        } else {
            loose.push(chain);
        }
    }
    (cages, loose)
}

fn cage(cells: &[Cell], segment: &Segment) -> Cage {
    let cells = cells.iter().map(|&cell| place_of(center(cell))).collect();
    Cage { cells, label: String::new(), color: segment.own_color.unwrap_or(Color::BLACK) }
}

fn lie_in(points: &[Point], cells: &[Cell]) -> bool {
    points.iter().all(|&point| cells.iter().any(|&cell| place_of(center(cell)) == place_of(point)))
}

/// A point is inside a loop of upright and level segments if an odd number of them pass to its left.
fn encloses(outline: &[Point], point: Point) -> bool {
    let passes =
        |pair: &&[Point]| pair[0].x < point.x && (pair[0].y < point.y) != (pair[1].y < point.y);
    outline.windows(2).filter(passes).count() % 2 == 1
}
