//! The outline of any set of cells, drawn a little inside their border.

use ninefold_base::Cell;
use ninefold_core::rules::sketch::Spot;

/// Each straight stretch, `inset` of a cell inside the border.
pub(super) fn stretches(cells: &[Cell], inset: f32) -> Vec<[Spot; 2]> {
    let places = Vec::from_iter(cells.iter().map(|cell| (cell.column() as i32, cell.row() as i32)));
    let has =
        |(x, y): (i32, i32), (right, down): (i32, i32)| places.contains(&(x + right, y + down));
    let mut stretches = Vec::new();
    for out @ (right, down) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        let is_on_edge = |place| has(place, (0, 0)) && !has(place, out);
        // Where the stretch through a cell ends, going this way.
        let end = |mut place: (i32, i32), along: (i32, i32)| {
            while is_on_edge((place.0 + along.0, place.1 + along.1)) {
                place = (place.0 + along.0, place.1 + along.1);
            }
            // It stops short at an outer corner, and runs on at an inner one.
            let reach = if has(place, along) { 0.5 + inset } else { 0.5 - inset };
            let at = |line: i32, along: i32, out: i32| {
                line as f32 - 0.5 + reach * along as f32 + (0.5 - inset) * out as f32
            };
            (at(place.0, along.0, right), at(place.1, along.1, down))
        };
        let is_start =
            |&&(x, y): &&(i32, i32)| is_on_edge((x, y)) && !is_on_edge((x + down, y - right));
        let starts = places.iter().filter(is_start);
        stretches
            .extend(starts.map(|&place| [end(place, (down, -right)), end(place, (-down, right))]));
    }
    stretches
}
