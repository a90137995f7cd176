//! Says what a circle, a rectangle or a cage looks like, by its size and its place.

use ninefold_base::{Cell, CompactSort};
use ninefold_sheet::{Cage, Point, Shape};

use crate::element::{Element, Form};
use crate::palette::Paint;
use crate::plane::{ON_LINE, cell_at, cell_in, cells_around, center, distance};

/// A shape that is longer than this covers several cells.
const LONGEST_IN_A_CELL: f32 = 1.3;
const SMALLEST_SHADE: f32 = 0.93;
const SMALLEST_CIRCLE: f32 = 0.42;
const LARGEST_DOT: f32 = 0.6;
/// A shape is in the middle of a cell or an edge if its centre is this near.
const CENTERED: f32 = 0.2;

/// `None` for a shape that cannot be seen, or that only frames the grid.
pub(crate) fn element(shape: &Shape, size: usize) -> Option<Element> {
    let fill = shape.fill.map_or(Paint::WHITE, Paint::of);
    let border = shape.border.filter(|_| shape.border_width > 0.0).map_or(Paint::WHITE, Paint::of);
    let is_upright = shape.angle.rem_euclid(180.0).round() != 90.0;
    let width = if is_upright { shape.width } else { shape.height };
    let height = if is_upright { shape.height } else { shape.width };
    let shorter = width.min(height);
    let longer = width.max(height);
    if (fill.is_white() && border.is_white()) || shorter >= size as f32 || shorter <= 0.0 {
        return None;
    }
    // A hollow shape goes by the colour of its outline, unless that is only ink.
    let paint = if fill.is_white() && border.is_colorful() { border } else { fill };
    let made = |form, cells| Some(Element::new(form, paint, cells, shape.center));
    let is_turned = shape.angle.rem_euclid(90.0).round() != 0.0;

    if longer > LONGEST_IN_A_CELL {
        let cells = covered_cells(shape.center, width, height, size);
        return match (shape.is_rounded, fill.is_white()) {
            _ if is_turned || cells.is_empty() => made(Form::Shape, Vec::new()),
            (true, _) if shorter < 1.1 => made(Form::Pill, cells),
            (false, false) if shorter > SMALLEST_SHADE => made(Form::Shade, cells),
            _ => made(Form::Shape, cells),
        };
    }
    let cells = cells_around(shape.center, ON_LINE, size);
    let is_centered = !cells.is_empty() && distance(middle(&cells), shape.center) < CENTERED;
    let form = match cells.len() {
        _ if !is_centered => Form::Shape,
        1 if shape.is_rounded && shorter < SMALLEST_CIRCLE => Form::Spot,
        1 if shape.is_rounded => Form::Circle,
        1 if is_turned => Form::Diamond,
        1 if shorter > SMALLEST_SHADE && !fill.is_white() => Form::Shade,
        1 if shorter >= SMALLEST_CIRCLE => Form::Square,
        2 if longer <= LARGEST_DOT => Form::Dot,
        4 if shape.is_rounded => Form::Corner,
        _ => Form::Shape,
    };
    made(form, cells)
}

pub(crate) fn cage(cage: &Cage, size: usize) -> Option<Element> {
    let &(row, column) = cage.cells.iter().min()?;
    let place = Point { x: column as f32 + 0.2, y: row as f32 + 0.2 };
    let cells: Option<Vec<Cell>> =
        cage.cells.iter().map(|&(row, column)| cell_in(row, column, size)).collect();
    let mut cells = cells.unwrap_or_default();
    cells.compact_sort();
    cells.dedup();
    let form = if cells.is_empty() { Form::Shape } else { Form::Cage };
    Some(Element {
        label: cage.label.trim().to_owned(),
        ..Element::new(form, Paint::of(cage.color), cells, place)
    })
}

/// The cells whose centres lie under a rectangle.
fn covered_cells(middle: Point, width: f32, height: f32, size: usize) -> Vec<Cell> {
    let is_covered = |cell: &Cell| {
        let own = center(*cell);
        (own.x - middle.x).abs() < width / 2.0 && (own.y - middle.y).abs() < height / 2.0
    };
    if cell_at(middle, size).is_some() {
        Cell::all_in(size).filter(is_covered).collect()
    } else {
        Vec::new()
    }
}

fn middle(cells: &[Cell]) -> Point {
    crate::plane::between(center(cells[0]), center(cells[cells.len() - 1]), 0.5)
}
