//! The outline of any set of cells, drawn a little inside their border.

use ninefold_base::CompactSort;
use ninefold_core::rules::sketch::Spot;

/// A column and a row, counted from 1. It may lie outside the grid.
pub(super) type Place = (i32, i32);
/// A step of one cell, to the right and down.
type Direction = (i32, i32);

const DIRECTIONS: [Direction; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The two ends of each straight part of the outline, which runs `inset` of a cell inside the border.
pub(super) fn segments(places: &[Place], inset: f32) -> Vec<[Spot; 2]> {
    let mut sorted = places.to_vec();
    sorted.compact_sort();
    let mut segments = Vec::new();
    for outward in DIRECTIONS {
        let side = Side { places: &sorted, outward, inset };
        // These two directions run along the side.
        let backward = (outward.1, -outward.0);
        let forward = (-outward.1, outward.0);
        for &place in places {
            if side.includes(place) && !side.includes(step(place, backward)) {
                segments.push([side.end(place, backward), side.end(place, forward)]);
            }
        }
    }
    segments
}

fn step(place: Place, direction: Direction) -> Place {
    (place.0 + direction.0, place.1 + direction.1)
}

/// All the parts of the border that face one way.
struct Side<'a> {
    /// They are sorted.
    places: &'a [Place],
    outward: Direction,
    inset: f32,
}

impl Side<'_> {
    /// Whether this is one of the cells, and has the border on this side.
    fn includes(&self, place: Place) -> bool {
        self.has(place) && !self.has(step(place, self.outward))
    }

    fn has(&self, place: Place) -> bool {
        self.places.binary_search(&place).is_ok()
    }

    /// Where the segment beside a cell ends, going in this direction.
    fn end(&self, mut place: Place, along: Direction) -> Spot {
        while self.includes(step(place, along)) {
            place = step(place, along);
        }
        // The segment stops short of an outer corner, and runs on past an inner one.
        let is_inner_corner = self.has(step(place, along));
        let reach = if is_inner_corner { 0.5 + self.inset } else { 0.5 - self.inset };
        let coordinate = |line: i32, along: i32, outward: i32| {
            line as f32 - 0.5 + reach * along as f32 + (0.5 - self.inset) * outward as f32
        };
        (coordinate(place.0, along.0, self.outward.0), coordinate(place.1, along.1, self.outward.1))
    }
}
