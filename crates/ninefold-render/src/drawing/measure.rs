//! Where things lie on a board, in units in which a candidate takes up 18.

use ninefold_base::{Alphabet, Candidate, Cell, Digit};
use ninefold_core::rules::sketch::Spot;

use super::artwork::Artwork;
use crate::keypad;
use crate::shapes::{Color, Font, Point};

/// The room around the grid, for the row and column numbers.
pub(crate) const MARGIN: f32 = 24.0;
/// The side of a classic grid. Every other grid is zoomed to this side once it is drawn.
pub(crate) const GRID_SIDE: f32 = 540.0;
/// The width of every finished drawing.
pub(crate) const WIDTH: f32 = 2.0 * MARGIN + GRID_SIDE;

const CLASSIC_CELL_SIDE: f32 = 60.0;
/// The distance from one candidate to the next.
const CANDIDATE_PITCH: f32 = 18.0;
/// The room in a cell that its candidates leave free, on both sides together.
const CELL_PADDING: f32 = 6.0;
/// What a cell grows by, so that its candidates clear the sum of a cage.
const LABEL_ROOM: f32 = 18.0;

/// The side of a cell that holds nothing but candidates. It is never smaller than a classic cell.
pub(crate) fn plain_cell_side(size: usize) -> f32 {
    CELL_PADDING + CANDIDATE_PITCH * keypad::columns(size).max(3) as f32
}

/// The measures of one grid before it is zoomed.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// The number of rows.
    pub size: usize,
    pub cell_side: f32,
    /// The room on each side for clues outside the grid, in cells.
    pub outer_ring: f32,
    /// How far the candidates lie below the middle of their cell.
    keypad_offset: f32,
}

impl Measure {
    pub fn of(artwork: &Artwork) -> Measure {
        let label_room = if artwork.has_corner_labels { LABEL_ROOM } else { 0.0 };
        Measure {
            size: artwork.size,
            cell_side: plain_cell_side(artwork.size) + label_room,
            outer_ring: artwork.ring,
            keypad_offset: 0.3 * label_room,
        }
    }

    /// The side of the grid alone.
    pub fn grid_side(self) -> f32 {
        self.size as f32 * self.cell_side
    }

    /// The side of the grid with any clues outside it.
    pub fn outer_side(self) -> f32 {
        self.grid_side() + 2.0 * self.outer_ring * self.cell_side
    }

    /// The point of a spot, which is measured in cells from the grid's top left corner.
    pub fn point(self, (right, down): Spot) -> Point {
        let scaled = |cells: f32| MARGIN + self.cell_side * (self.outer_ring + cells);
        (scaled(right), scaled(down))
    }

    /// Where the grid lines after this many rows and this many columns cross.
    pub fn corner(self, rows: usize, columns: usize) -> Point {
        self.point((columns as f32, rows as f32))
    }

    pub fn center(self, cell: Cell) -> Point {
        self.point((cell.column() as f32 - 0.5, cell.row() as f32 - 0.5))
    }

    /// The centre of a candidate, in its cell's keypad.
    pub fn candidate_center(self, candidate: Candidate) -> Point {
        let columns = keypad::columns(self.size);
        // The four candidates of a 4x4 are spread out to fill their cell.
        let pitch = if columns == 2 { 1.5 * CANDIDATE_PITCH } else { CANDIDATE_PITCH };
        let from_middle =
            |place: usize, count: usize| pitch * (place as f32 - (count - 1) as f32 / 2.0);
        let index = candidate.digit.index();
        let (x, y) = self.center(candidate.cell);
        (
            x + from_middle(index % columns, columns),
            y + self.keypad_offset + from_middle(index / columns, keypad::rows(self.size)),
        )
    }

    /// The font of a digit that fills a cell, given the size that it has in a classic cell.
    pub fn digit_font(self, classic_size: f32, color: Color) -> Font {
        Font::centered(classic_size * self.cell_side / CLASSIC_CELL_SIDE, color)
    }
}

/// The font of a candidate, given its size for a digit of one character. A longer digit is smaller.
pub(super) fn candidate_font(digit: Digit, size: f32, color: Color) -> Font {
    let is_long = Alphabet::in_use().name(digit).len() > 1;
    Font::centered(if is_long { 0.8 * size } else { size }, color)
}
