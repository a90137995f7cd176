//! A board for print: no labels, and black ink alone. Only the marks of further rules are grey.

use ninefold_base::Candidate;
use ninefold_core::Puzzle;
use ninefold_core::rules::sketch::{BLACK, INK, Medium, Sketch};

use super::drawing::Drawing;
use super::measure::candidate_size;
use super::shapes::{Color, Font, Point, Shape, solid};
use super::sheet::Sheet;

const TINT: Color = 0xdddddd;
/// In the sheet's units, however large the board is.
const THICKEST: f32 = 4.0;

pub struct Board<'a> {
    puzzle: &'a Puzzle,
    sketch: Sketch<'a>,
    shows_candidates: bool,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, shows_candidates: bool) -> Board<'a> {
        Board { puzzle, sketch: Sketch::of(puzzle.rules(), Medium::Print), shows_candidates }
    }

    /// The size of its smallest type, as a share of its side.
    #[cfg(feature = "pdf")]
    pub fn smallest_type(&self) -> f32 {
        let drawing = self.draw(1.0, THICKEST);
        let sizes = drawing.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { font, .. } => Some(font.size),
            _ => None,
        });
        sizes.fold(drawing.measure.cell, f32::min) / drawing.measure.extent()
    }

    /// No line is thinner than `thinnest`, and the frame overhangs by at most half of `THICKEST`.
    pub fn place(&self, sheet: &mut Sheet, (left, top): Point, side: f32, thinnest: f32) {
        let measure = Drawing::new(&self.sketch).measure;
        let scale = side / measure.extent();
        let thin = thinnest.max(scale.min(1.2));
        let thick = (2.5 * thin).max(4.0 * scale).min(THICKEST);
        let mut shapes = self.draw(thin / scale, thick / scale).shapes;
        for shape in &mut shapes {
            if let Shape::Polygon { stroke: Some(stroke), .. }
            | Shape::Circle { stroke: Some(stroke), .. } = shape
            {
                stroke.width = stroke.width.max(thinnest / scale);
            }
        }
        let (x, y) = measure.point((-measure.ring, -measure.ring));
        sheet.place((left - scale * x, top - scale * y), scale, shapes);
    }

    fn draw(&self, thin: f32, thick: f32) -> Drawing {
        let (puzzle, sketch) = (self.puzzle, &self.sketch);
        let mut board = Drawing { label_scale: 1.3, ..Drawing::new(sketch) };
        let measure = board.measure;
        board.fill(sketch.shaded(), TINT);
        board.marks(&sketch.marks, grey);
        board.grid(puzzle.rules(), Some(solid(BLACK, thin)), solid(BLACK, thick));
        board.labels_of(sketch, grey);
        puzzle.rules().alphabet().speak(|| {
            for Candidate { cell, digit } in puzzle.grid().filled() {
                let is_bold = puzzle.givens().digit(cell).is_some();
                let font = Font { is_bold, ..measure.digit_font(38.0, BLACK) };
                board.text(measure.center(cell), digit, font);
            }
            for candidate in
                self.shows_candidates.then(|| puzzle.candidates()).into_iter().flatten()
            {
                let font = Font::centered(candidate_size(candidate.digit, 15.0), BLACK);
                board.text(measure.keypad(candidate), candidate.digit, font);
            }
        });
        board
    }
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
