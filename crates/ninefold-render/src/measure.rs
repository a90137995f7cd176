//! Where things lie on a board, in units of which a candidate takes 18.

use ninefold_base::{Alphabet, Candidate, Cell, Digit};
use ninefold_core::rules::sketch::{Sketch, Spot};

use super::shapes::{Color, Font, Point};

/// Room for the row and column numbers.
pub(super) const MARGIN: f32 = 24.0;
const KEY: f32 = 18.0;
/// What a cell grows by, so that its candidates clear the sum of a cage.
const LABEL_ROOM: f32 = 18.0;

/// How many candidates stand side by side in a cell.
pub(super) fn keypad_columns(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

/// The side of a cell that holds nothing but candidates.
pub(super) fn plain_cell(size: usize) -> f32 {
    6.0 + KEY * keypad_columns(size).max(3) as f32
}

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub size: usize,
    /// The side of a cell.
    pub cell: f32,
    /// The room on each side for clues outside the grid, in cells.
    pub ring: f32,
    /// How far the candidates lie below the middle of their cell.
    drop: f32,
}

impl Measure {
    pub const CLASSIC_SIDE: f32 = 540.0;

    pub fn of(sketch: &Sketch) -> Measure {
        let room = if sketch.has_corner_labels() { LABEL_ROOM } else { 0.0 };
        Measure {
            size: sketch.size,
            cell: plain_cell(sketch.size) + room,
            ring: sketch.ring(),
            drop: 0.3 * room,
        }
    }

    pub fn side(self) -> f32 {
        self.size as f32 * self.cell
    }

    /// The side with the clues outside the grid.
    pub fn extent(self) -> f32 {
        self.side() + 2.0 * self.ring * self.cell
    }

    pub fn point(self, (right, down): Spot) -> Point {
        (MARGIN + self.cell * (self.ring + right), MARGIN + self.cell * (self.ring + down))
    }

    pub fn corner(self, rows: usize, columns: usize) -> Point {
        self.point((columns as f32, rows as f32))
    }

    pub fn center(self, cell: Cell) -> Point {
        self.point((cell.column() as f32 - 0.5, cell.row() as f32 - 0.5))
    }

    /// Its place on a keypad, which has the lowest digit at the top left.
    pub fn keypad(self, candidate: Candidate) -> Point {
        let ((x, y), index) = (self.center(candidate.cell), candidate.digit.index());
        let columns = keypad_columns(self.size);
        let pitch = if columns == 2 { 1.5 * KEY } else { KEY };
        let offset = |place: usize, count: usize| pitch * (place as f32 - (count - 1) as f32 / 2.0);
        (
            x + offset(index % columns, columns),
            y + self.drop + offset(index / columns, self.size.div_ceil(columns)),
        )
    }

    /// For a digit that fills a cell, given its size in a cell of 60.
    pub fn digit_font(self, size: f32, color: Color) -> Font {
        Font::centered(size * self.cell / 60.0, color)
    }
}

/// The size of type for a candidate, given that for one of a single character.
pub(super) fn candidate_size(digit: Digit, size: f32) -> f32 {
    if Alphabet::in_use().name(digit).len() > 1 { 0.8 * size } else { size }
}
