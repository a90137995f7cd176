//! Says what a stroke looks like: a line through cells, an arrow, a sign.

use ninefold_base::constraints::Layout;
use ninefold_base::{Cell, CompactSort};
use ninefold_sheet::{Line, Point};

use crate::element::{Element, Form};
use crate::palette::Paint;
use crate::plane::{between, cell_at, cell_in, cells_around, center, distance, is_on_grid_line};

/// A stroke visits each cell whose centre it passes within this distance. One that goes a knight's move passes
/// the cells between at 0.45.
const REACH: f32 = 0.31;
/// A stroke with more points than this is a curve, whose points say nothing by themselves.
const MOST_CORNERS: usize = 40;
const SHORTEST_LEG: f32 = 0.45;
/// A point this near to a grid line was put on it.
const EXACTLY: f32 = 0.05;

/// `None` for a stroke that only draws the grid itself, or that cannot be seen.
pub(crate) fn element(line: &Line, layout: &Layout) -> Option<Element> {
    let size = layout.size();
    let paint = Paint::of(line.color.or(line.fill)?);
    let mut points = line.points.clone();
    points.dedup_by(|next, last| distance(*next, *last) < 0.001);
    let start = *points.first()?;
    let made = |form, cells| Some(Element::new(form, paint, cells, start));
    if points.len() < 2 {
        return made(Form::Stroke, Vec::new());
    }
    let end = points[points.len() - 1];
    let length: f32 = points.windows(2).map(|pair| distance(pair[0], pair[1])).sum();

    if line.has_head
        && length < 1.6
        && let Some(cells) = pointed_diagonal(start, end, size)
    {
        return made(Form::Pointer, cells);
    }
    if !line.has_head {
        if let Some(cells) = main_diagonal(start, end, length, size) {
            return made(Form::MainDiagonal, cells);
        }
        if runs_along_grid_lines(&points) {
            let is_grid = !paint.is_colorful()
                && (line.width < 0.04 || paint.is_white() || is_on_borders(&points, layout));
            return if is_grid { None } else { made(Form::Stroke, Vec::new()) };
        }
        if let [first, tip, last] = points[..]
            && length < 1.0
            && let Some((form, cells)) = chevron(between(first, last, 0.5), tip, size)
            && distance(first, last) > 0.1
        {
            return made(form, cells);
        }
    }
    if line.has_head
        && length < 0.4
        && let Some((form, cells)) = chevron(start, end, size)
    {
        return made(form, cells);
    }
    match visited_cells(&points, line.has_head, size) {
        Some(cells) if line.fill.is_none() => {
            made(if line.has_head { Form::Arrow } else { Form::Line }, cells)
        }
        _ => made(Form::Stroke, Vec::new()),
    }
}

/// The diagonal at which a short slanting arrow outside the grid points.
fn pointed_diagonal(start: Point, end: Point, size: usize) -> Option<Vec<Cell>> {
    let across = end.x - start.x;
    let down = end.y - start.y;
    if across.abs().min(down.abs()) < 0.4 * across.abs().max(down.abs())
        || cell_at(between(start, end, 0.1), size).is_some()
    {
        return None;
    }
    // The arrow aims at a corner of its first cell, and so through the centres of all the others.
    let slope = across.signum() * down.signum();
    let offset = (end.x - slope * end.y).round();
    let column_in = |row: i32| (offset + slope * (row as f32 + 0.5)).floor() as i32;
    let mut cells =
        Vec::from_iter((0..size as i32).filter_map(|row| cell_in(row, column_in(row), size)));
    if down < 0.0 {
        cells.reverse();
    }
    let first = center(*cells.first()?);
    (distance(end, first) < 2.0 && distance(end, first) < distance(start, first)).then_some(cells)
}

fn main_diagonal(start: Point, end: Point, length: f32, size: usize) -> Option<Vec<Cell>> {
    let side = size as f32;
    let spans_grid =
        |from: f32, to: f32| from.min(to).abs() < 0.2 && (from.max(to) - side).abs() < 0.2;
    if !spans_grid(start.x, end.x) || !spans_grid(start.y, end.y) || length > 1.45 * side {
        return None;
    }
    let is_falling = (end.x > start.x) == (end.y > start.y);
    Some(
        (0..size).map(|row| Cell::at(row, if is_falling { row } else { size - 1 - row })).collect(),
    )
}

fn runs_along_grid_lines(points: &[Point]) -> bool {
    let is_along =
        |from: f32, to: f32| is_on_grid_line(from, EXACTLY) && (from - to).abs() < EXACTLY;
    points.windows(2).all(|pair| is_along(pair[0].x, pair[1].x) || is_along(pair[0].y, pair[1].y))
}

/// Whether a stroke along the grid's lines only parts cells that are in different boxes or regions.
fn is_on_borders(points: &[Point], layout: &Layout) -> bool {
    let size = layout.size();
    let blocks = layout.block_numbers();
    let is_border = |point: Point| match cells_around(point, EXACTLY, size)[..] {
        [first, second] => blocks[first.index_in(size)] != blocks[second.index_in(size)],
        _ => true,
    };
    points.windows(2).all(|pair| {
        let edge_count = distance(pair[0], pair[1]).round().clamp(1.0, 2.0 * size as f32);
        (0..edge_count as usize)
            .all(|edge| is_border(between(pair[0], pair[1], (edge as f32 + 0.5) / edge_count)))
    })
}

/// A `>` on an edge is a sign, and one inside a cell is an arrowhead. `base` is the middle of its open side.
fn chevron(base: Point, tip: Point, size: usize) -> Option<(Form, Vec<Cell>)> {
    let mut cells = cells_around(between(base, tip, 0.5), 0.04, size);
    let points_away = distance(tip, center(*cells.first()?)) > distance(base, center(cells[0]));
    match cells.len() {
        1 => Some((if points_away { Form::OutwardHead } else { Form::InwardHead }, cells)),
        2 => {
            if !points_away {
                cells.reverse();
            }
            Some((Form::Sign, cells))
        }
        _ => None,
    }
}

/// The cells through which a stroke runs, if it runs through several and stays in the grid.
fn visited_cells(points: &[Point], has_head: bool, size: usize) -> Option<Vec<Cell>> {
    let last = points.len() - 1;
    // A stroke that stops at the rim of a circle, or at the edge of a cell, belongs to what lies beyond.
    let beyond = |end: Point, before: Point| {
        let is_on_edge = is_on_grid_line(end.x, EXACTLY) || is_on_grid_line(end.y, EXACTLY);
        let further = between(end, before, -2.0 * EXACTLY / distance(end, before));
        let nearer = between(end, before, 2.0 * EXACTLY / distance(end, before));
        if is_on_edge {
            cell_at(further, size).or(cell_at(nearer, size))
        } else {
            cell_at(end, size)
        }
    };
    let mut cells = vec![beyond(points[0], points[1])?];
    for (index, pair) in points.windows(2).enumerate() {
        cell_at(between(pair[0], pair[1], 0.5), size)?;
        cells.extend(cells_passed(pair[0], pair[1], size));
        let is_corner = index + 1 < last
            && points.len() <= MOST_CORNERS
            && distance(pair[0], pair[1]).min(distance(pair[1], points[index + 2])) > SHORTEST_LEG;
        if is_corner && let [cell] = cells_around(pair[1], 0.13, size)[..] {
            cells.push(cell);
        }
    }
    let before_end = between(points[last], points[last - 1], EXACTLY);
    cells.push(if has_head {
        cell_at(before_end, size)?
    } else {
        beyond(points[last], points[last - 1])?
    });
    cells.dedup();
    // The outline of an area, drawn just inside its cells, passes no centre.
    let is_near_center = |point: &Point| {
        cell_at(*point, size).is_some_and(|cell| distance(*point, center(cell)) < 0.45)
    };
    let is_outline = !has_head && points.len() > 2 && !points.iter().any(is_near_center);
    (cells.len() > 1 && !is_outline).then_some(cells)
}

/// The cells whose centres a segment passes, in order.
fn cells_passed(from: Point, to: Point, size: usize) -> Vec<Cell> {
    let lines =
        |from: f32, to: f32| from.min(to).max(0.0) as usize..=(from.max(to) as usize).min(size - 1);
    let squared_length = distance(from, to).powi(2);
    let mut passed = Vec::new();
    for row in lines(from.y, to.y) {
        for cell in lines(from.x, to.x).map(|column| Cell::at(row, column)) {
            let middle = center(cell);
            let along =
                (middle.x - from.x) * (to.x - from.x) + (middle.y - from.y) * (to.y - from.y);
            let share = (along / squared_length).clamp(0.0, 1.0);
            if distance(between(from, to, share), middle) < REACH {
                passed.push((share, cell));
            }
        }
    }
    passed.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
    passed.into_iter().map(|(_, cell)| cell).collect()
}
