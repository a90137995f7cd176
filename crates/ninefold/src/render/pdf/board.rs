//! A board for a book: no labels, and black ink alone. Only the marks of further rules are grey.

use super::canvas::Sheet;
use crate::model::{Candidate, Puzzle};
use crate::render::drawing::Drawing;
use crate::render::measure::candidate_size;
use crate::render::shapes::{Color, Font, Point, solid};
use crate::rules::sketch::Sketch;

pub(super) const BLACK: Color = 0x000000;
const TINT: Color = 0xdddddd;
const GREY: Color = 0x808080;
/// In points. A press may lose a thinner line.
const THINNEST: f32 = 0.4;

pub(super) fn place(sheet: &mut Sheet, puzzle: &Puzzle, (left, top): Point, side: f32) {
    let rules = puzzle.rules();
    let (mut board, sketch) = (Drawing::new(rules.size()), Sketch::of(rules));
    let measure = board.measure;
    let scale = side / measure.side();
    let thin = (THINNEST / scale).max(1.0);
    board.fill(sketch.shaded(), TINT);
    board.marks(&sketch, |_| GREY);
    board.grid(rules, Some(solid(BLACK, thin)), solid(BLACK, (3.0 * thin).max(4.0)));
    rules.alphabet().speak(|| {
        for Candidate { cell, digit } in puzzle.grid().filled() {
            let is_bold = puzzle.givens().digit(cell).is_some();
            board.text(
                measure.center(cell),
                digit,
                Font { is_bold, ..measure.digit_font(38.0, BLACK) },
            );
        }
        for candidate in puzzle.candidates().filter(|_| puzzle.has_marks()) {
            let font = Font::centered(candidate_size(candidate.digit, 15.0), BLACK);
            board.text(measure.keypad(candidate), candidate.digit, font);
        }
    });
    let (x, y) = measure.corner(0, 0);
    sheet.place((left - scale * x, top - scale * y), scale, board.shapes);
}
