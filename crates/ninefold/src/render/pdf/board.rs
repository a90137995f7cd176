//! A board for a book: no labels, and nothing but solid black.

use super::canvas::Sheet;
use crate::model::{Candidate, Puzzle};
use crate::render::drawing::{self, CELL, Drawing};
use crate::render::shapes::{Color, Font, Point, solid};

pub(super) const BLACK: Color = 0x000000;

/// In points. A press may lose a thinner line.
const THINNEST: f32 = 0.4;

pub(super) fn place(sheet: &mut Sheet, puzzle: &Puzzle, (left, top): Point, side: f32) {
    let scale = side / (9.0 * CELL);
    let thin = (THINNEST / scale).max(1.0);
    let mut board = Drawing { shapes: Vec::new(), height: 0.0 };
    board.grid(solid(BLACK, thin), solid(BLACK, (3.0 * thin).max(4.0)));
    for Candidate { cell, digit } in puzzle.grid().filled() {
        let is_bold = puzzle.givens().digit(cell).is_some();
        board.text(drawing::center(cell), digit, Font { is_bold, ..Font::centered(38.0, BLACK) });
    }
    for candidate in puzzle.candidates().filter(|_| puzzle.has_marks()) {
        board.text(drawing::keypad(candidate), candidate.digit, Font::centered(15.0, BLACK));
    }
    let (x, y) = drawing::corner(0, 0);
    sheet.place((left - scale * x, top - scale * y), scale, board.shapes);
}
