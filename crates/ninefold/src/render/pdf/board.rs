//! A board for a book: no labels, and black ink alone. Only the marks of further rules are grey.

use super::canvas::Sheet;
use crate::model::{Candidate, Puzzle};
use crate::render::drawing::Drawing;
use crate::render::measure::candidate_size;
use crate::render::shapes::{Color, Font, Point, solid};
use crate::rules::sketch::{BLACK, INK, Medium, Sketch};

const TINT: Color = 0xdddddd;
/// In points. A press may lose a thinner line.
const THINNEST: f32 = 0.4;

pub(super) fn place(sheet: &mut Sheet, puzzle: &Puzzle, (left, top): Point, side: f32) {
    let rules = puzzle.rules();
    let sketch = Sketch::of(rules, Medium::Print);
    let mut board = Drawing::new(&sketch);
    let measure = board.measure;
    let scale = side / measure.extent();
    let thin = (THINNEST / scale).max(1.0);
    board.fill(sketch.shaded(), TINT);
    board.marks(&sketch.marks, grey);
    board.grid(rules, Some(solid(BLACK, thin)), solid(BLACK, (3.0 * thin).max(4.0)));
    board.labels_of(&sketch, grey);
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
    let (x, y) = measure.point((-measure.ring, -measure.ring));
    sheet.place((left - scale * x, top - scale * y), scale, board.shapes);
}

/// As bright as the colour, by the weights of ITU-R BT.601.
fn grey(color: Color) -> Color {
    let [_, red, green, blue] = color.to_be_bytes().map(u32::from);
    if color == INK {
        BLACK
    } else {
        0x010101 * ((299 * red + 587 * green + 114 * blue + 500) / 1000)
    }
}
