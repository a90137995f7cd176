//! Where points lie among the cells of a grid.

use ninefold_base::Cell;
use ninefold_sheet::Point;

/// A mark this near to a grid line is on it.
pub(crate) const ON_LINE: f32 = 0.16;

/// The cell that holds a point, unless it lies outside a grid of this size.
pub(crate) fn cell_at(point: Point, size: usize) -> Option<Cell> {
    cell_in(point.y.floor() as i32, point.x.floor() as i32, size)
}

/// The cell in this row and column, counted from 0, if the grid has it.
pub(crate) fn cell_in(row: i32, column: i32, size: usize) -> Option<Cell> {
    let inside = 0..size as i32;
    (inside.contains(&row) && inside.contains(&column))
        .then(|| Cell::at(row as usize, column as usize))
}

pub(crate) fn center(cell: Cell) -> Point {
    Point { x: cell.column_index() as f32 + 0.5, y: cell.row_index() as f32 + 0.5 }
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    (to.x - from.x).hypot(to.y - from.y)
}

/// The point that lies this share of the way from one point to another.
pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    Point { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }
}

pub(crate) fn is_on_grid_line(coordinate: f32, slack: f32) -> bool {
    (coordinate - coordinate.round()).abs() < slack
}

/// The one, two or four cells that meet at a point, in reading order. There are none unless all are in the grid.
pub(crate) fn cells_around(point: Point, slack: f32, size: usize) -> Vec<Cell> {
    let lines = |coordinate: f32| {
        if is_on_grid_line(coordinate, slack) {
            (coordinate.round() - 1.0) as i32..=coordinate.round() as i32
        } else {
            coordinate.floor() as i32..=coordinate.floor() as i32
        }
    };
    let cells =
        lines(point.y).flat_map(|row| lines(point.x).map(move |column| cell_in(row, column, size)));
    cells.collect::<Option<_>>().unwrap_or_default()
}

/// Names the cell that is nearest to a point, such as `at r1c2` or `beside r1c2`.
pub(crate) fn place_name(point: Point, size: usize) -> String {
    let nearest = |coordinate: f32| (coordinate - 0.01).clamp(0.0, size as f32 - 1.0) as usize;
    let cell = Cell::at(nearest(point.y), nearest(point.x));
    if cell_at(point, size).is_some() { format!("at {cell}") } else { format!("beside {cell}") }
}
