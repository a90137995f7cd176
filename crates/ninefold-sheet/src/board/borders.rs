//! The borders of regions that a board only draws, as dark strokes along the edges of cells.

use std::collections::BTreeSet;

use super::values::Place;
use crate::drawing::{Drawing, Line, Point};

/// How far a point may lie from a corner of cells.
const SLACK: f32 = 0.04;
/// The narrowest stroke that is a border. SudokuPad's own borders are 3 pixels wide.
const BORDER_WIDTH: f32 = 2.5 / 64.0;
/// No channel of a border's colour is brighter.
const DARK: u8 = 0x60;
/// No border runs further from the first cell.
const FARTHEST: f32 = 70.0;

/// The two cells that an edge parts: the upper or left one, and then the other.
pub(super) type Edge = [Place; 2];

/// The edges that all thick dark strokes cover.
pub(super) fn thick_edges(drawings: &[Drawing]) -> BTreeSet<Edge> {
    let mut edges = BTreeSet::new();
    for line in drawings.iter().filter_map(dark_stroke).filter(|line| is_thick(line)) {
        edges.extend(edges_under(line).unwrap_or_default());
    }
    edges
}

pub(super) fn is_thick(line: &Line) -> bool {
    line.width >= BORDER_WIDTH
}

pub(super) fn dark_stroke(drawing: &Drawing) -> Option<&Line> {
    let Drawing::Line(line) = drawing else { return None };
    let is_dark = line.color?.rgb.to_be_bytes().iter().all(|&channel| channel <= DARK);
    (is_dark && !line.has_head && line.fill.is_none()).then_some(line)
}

/// The edges that a line covers. `None` if it leaves them anywhere.
pub(super) fn edges_under(line: &Line) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    for ends in line.points.windows(2) {
        let from = corner_at(ends[0])?;
        let to = corner_at(ends[1])?;
        let (top, left) = from.min(to);
        let (bottom, right) = from.max(to);
        if top == bottom {
            edges.extend((left..right).map(|column| [(top - 1, column), (top, column)]));
        } else if left == right {
            edges.extend((top..bottom).map(|row| [(row, left - 1), (row, left)]));
        } else {
            return None;
        }
        // Only a line that retraces itself again and again is longer than all the edges of a board.
        if edges.len() > (FARTHEST * FARTHEST) as usize {
            return None;
        }
    }
    Some(edges)
}

/// The cell whose top left corner is at this point.
fn corner_at(point: Point) -> Option<Place> {
    let whole = |value: f32| {
        ((value - value.round()).abs() < SLACK && value.abs() < FARTHEST)
            .then(|| value.round() as i32)
    };
    whole(point.y).zip(whole(point.x))
}

/// The areas into which the edges cut these cells. Each is sorted.
pub(super) fn areas(mut places: BTreeSet<Place>, edges: &BTreeSet<Edge>) -> Vec<Vec<Place>> {
    let mut areas = Vec::new();
    while let Some(first) = places.pop_first() {
        let mut area = vec![first];
        let mut next = 0;
        while let Some(&place @ (row, column)) = area.get(next) {
            for other in
                [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            {
                if !edges.contains(&[place.min(other), place.max(other)]) && places.remove(&other) {
                    area.push(other);
                }
            }
            next += 1;
        }
        area.sort_unstable();
        areas.push(area);
    }
    areas
}
