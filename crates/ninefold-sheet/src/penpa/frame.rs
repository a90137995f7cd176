//! Where the Sudoku lies on Penpa's canvas, and the points that its numbers name.
//!
//! The canvas has two more cells on each side than the board and its margin. Its points are numbered in blocks:
//! the middle of each cell, its lower right corner, its lower edge, its right edge, and then four points
//! towards its corners and four towards its sides.

use ninefold_base::Cell;

use super::document::{Document, Field};
use crate::drawing::Point;
use crate::error::SheetError;
use crate::figures::moved;

const HIDDEN_CELLS: usize = 4;
const LONGEST_SIDE: usize = 100;

/// How far the points of each block lie from the middle of their cell.
const ONE_PER_CELL: [(f32, f32); 4] = [(0.0, 0.0), (0.5, 0.5), (0.0, 0.5), (0.5, 0.0)];
const FOUR_PER_CELL: [[(f32, f32); 4]; 2] = [
    [(-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)],
    [(0.0, -0.3), (0.3, 0.0), (-0.3, 0.0), (0.0, 0.3)],
];

#[derive(Clone, Copy)]
pub(super) struct Frame {
    canvas_columns: usize,
    canvas_rows: usize,
    /// The setter may have turned the board clockwise, and then mirrored it.
    quarter_turns: usize,
    mirror: Point,
    /// The top left corner of the Sudoku, once the canvas is turned and mirrored.
    pub origin: Point,
    pub size: usize,
}

impl Frame {
    /// A frame whose grid is still to be placed.
    pub fn of(document: &Document) -> Result<Frame, SheetError> {
        let number =
            |field| document.field(field).parse::<usize>().map_err(|_| SheetError::Damaged);
        let sign = |field| if document.field(field) == "-1" { -1.0 } else { 1.0 };
        let rows = number(Field::Rows)?;
        let columns = number(Field::Columns)?;
        if rows.max(columns) > LONGEST_SIDE {
            return Err(SheetError::OtherSize { rows, columns });
        }
        Ok(Frame {
            canvas_columns: columns + HIDDEN_CELLS,
            canvas_rows: rows + HIDDEN_CELLS,
            quarter_turns: number(Field::Rotation)? / 90 % 4,
            mirror: Point { x: sign(Field::LeftToRight), y: sign(Field::TopToBottom) },
            origin: Point::default(),
            size: 0,
        })
    }

    /// The point so far from another, in the directions that the canvas had before it was turned.
    pub fn beside(&self, point: Point, mut right: f32, mut down: f32) -> Point {
        for _ in 0..self.quarter_turns {
            std::mem::swap(&mut right, &mut down);
            right = -right;
        }
        moved(point, right * self.mirror.x, down * self.mirror.y)
    }

    /// `None` if the canvas has no point with this number.
    pub fn point(&self, id: usize) -> Option<Point> {
        let area = self.canvas_columns * self.canvas_rows;
        let (index, (right, down)) = match id.checked_sub(ONE_PER_CELL.len() * area) {
            None => (id % area, ONE_PER_CELL[id / area]),
            Some(rest) => (rest / 4 % area, FOUR_PER_CELL.get(rest / 4 / area)?[rest % 4]),
        };
        let x = (index % self.canvas_columns) as f32 + 0.5 + right;
        let y = (index / self.canvas_columns) as f32 + 0.5 + down;
        Some(self.beside(Point { x: -self.origin.x, y: -self.origin.y }, x, y))
    }

    /// The point of a key. An `E` after its number only lets it share that point with another item.
    pub fn point_of(&self, key: &str) -> Option<Point> {
        self.point(key.trim_end_matches('E').parse().ok()?)
    }

    /// The cell of the Sudoku that has this point as its middle.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let index = |place: f32| {
            (place.fract() == 0.5 && place < self.size as f32).then_some(place as usize)
        };
        Some(Cell::at(index(point.y)?, index(point.x)?))
    }

    /// Whether a point is in the Sudoku, and not on its border.
    pub fn surrounds(&self, point: Point) -> bool {
        [point.x, point.y].iter().all(|&place| 0.0 < place && place < self.size as f32)
    }
}

/// The row and the column of the cell that holds a point, which may be in the margin.
pub(super) fn place_of(point: Point) -> (i32, i32) {
    (point.y.floor() as i32, point.x.floor() as i32)
}
