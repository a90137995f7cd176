//! The strokes along the edges of cells, with which a board may draw its own grid and regions.

use std::collections::BTreeSet;

use super::values::Place;
use crate::color::Color;
use crate::drawing::{Drawing, Line, Point};

/// How far a point may lie from a corner of cells.
const SLACK: f32 = 0.04;
/// The narrowest stroke that is a border. SudokuPad's own borders are 3 pixels wide.
const BORDER_WIDTH: f32 = 2.5 / 64.0;
/// No channel of a border's colour is brighter.
const DARK: u8 = 0x60;
/// No stroke runs further from the first cell.
const FARTHEST: f32 = 70.0;
/// The most edges that are looked at. A board that has every edge drawn several times has fewer.
const MOST_EDGES: usize = 50_000;

/// The two cells that an edge parts: the upper or left one, and then the other.
pub(super) type Edge = [Place; 2];

/// A line that keeps to the edges of cells.
pub(super) struct Stroke {
    /// Its place among the drawings.
    pub index: usize,
    pub color: Color,
    pub width: f32,
    pub edges: Vec<Edge>,
}

impl Stroke {
    pub fn is_dark(&self) -> bool {
        self.color.rgb.to_be_bytes().iter().all(|&channel| channel <= DARK)
    }
}

pub(super) fn strokes(drawings: &[Drawing]) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    let mut room = MOST_EDGES;
    for (index, drawing) in drawings.iter().enumerate() {
        if let Drawing::Line(line @ Line { color: Some(color), fill: None, has_head: false, .. }) =
            drawing
            && let Some(edges) = edges_under(line, &mut room)
        {
            strokes.push(Stroke { index, color: *color, width: line.width, edges });
        }
    }
    strokes
}

/// The edges that thick dark strokes cover.
pub(super) fn thick_edges(drawings: &[Drawing]) -> BTreeSet<Edge> {
    let mut edges = BTreeSet::new();
    for stroke in strokes(drawings) {
        if stroke.is_dark() && stroke.width >= BORDER_WIDTH {
            edges.extend(stroke.edges);
        }
    }
    edges
}

/// The four edges of a cell, each with the cell across it.
pub(super) fn sides(place @ (row, column): Place) -> [(Edge, Place); 4] {
    let others = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
    others.map(|other| ([place.min(other), place.max(other)], other))
}

/// The edges that a line covers. `None` if it leaves them anywhere, or if there is no room for them.
fn edges_under(line: &Line, room: &mut usize) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    for ends in line.points.windows(2) {
        let from = corner_at(ends[0])?;
        let to = corner_at(ends[1])?;
        let (top, left) = from.min(to);
        let (bottom, right) = from.max(to);
        *room = room.checked_sub((top.abs_diff(bottom) + left.abs_diff(right)) as usize)?;
        if top == bottom {
            edges.extend((left..right).map(|column| [(top - 1, column), (top, column)]));
        } else if left == right {
            edges.extend((top..bottom).map(|row| [(row, left - 1), (row, left)]));
        } else {
            return None;
        }
    }
    (!edges.is_empty()).then_some(edges)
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
        while let Some(&place) = area.get(next) {
            for (edge, other) in sides(place) {
                if !edges.contains(&edge) && places.remove(&other) {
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
