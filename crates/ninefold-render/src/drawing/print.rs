//! Draws a puzzle for print: with no labels, and in black ink alone. Only the marks of further rules are grey, and
//! only a setter's drawings keep their colours, since the description may name those.

use ninefold_base::Candidate;
use ninefold_core::Puzzle;
use ninefold_core::rules::sketch::{BLACK, INK, Medium, WHITE};
use ninefold_sheet::Layer;

use super::artwork::Artwork;
use super::measure::{Measure, candidate_font};
use super::model::Drawing;
use super::theme::PAPER;
use crate::scene::Scene;
use crate::shapes::{Color, Font, Point, Shape, brightness, solid};
use crate::sheet::Sheet;

/// The background of a cell that a rule shades.
const TINT: Color = 0xdddddd;
/// No line is thicker than this in the sheet's units, however large the grid is.
const THICKEST_LINE: f32 = 4.0;
/// A thin line grows with the grid only up to this.
const THICKEST_THIN_LINE: f32 = 1.2;
/// Type is a little larger than on a screen, since a printed grid is often small.
const DIGIT_SIZE: f32 = 38.0;
const CANDIDATE_SIZE: f32 = 15.0;
const LABEL_SCALE: f32 = 1.3;

/// A puzzle that can be printed at any size.
pub struct PrintedGrid {
    scene: Scene,
    artwork: Artwork,
}

impl PrintedGrid {
    /// The puzzle's clues and filled cells, with its candidates if those are wanted.
    pub fn new(puzzle: &Puzzle, shows_candidates: bool) -> PrintedGrid {
        let mut scene = Scene { candidates: None, ..Scene::bare(puzzle) };
        if shows_candidates {
            scene.show_candidates();
        }
        let mut artwork = Artwork::of(puzzle, Medium::Print);
        artwork.hide_under(scene.fogged);
        PrintedGrid { scene, artwork }
    }

    /// The size of its smallest type, as a share of its side.
    #[cfg(feature = "pdf")]
    pub fn smallest_type(&self) -> f32 {
        let drawing = self.draw(1.0, THICKEST_LINE);
        let mut smallest = drawing.measure.cell_side;
        for shape in &drawing.shapes {
            if let Shape::Text { font, .. } = shape {
                smallest = smallest.min(font.size);
            }
        }
        smallest / drawing.measure.outer_side()
    }

    /// Puts it in a square on a sheet, given the top left corner and the side of that.
    ///
    /// No line is thinner than `thinnest_line`. The frame overhangs the square by at most 2 units.
    pub fn place(&self, sheet: &mut Sheet, (left, top): Point, side: f32, thinnest_line: f32) {
        let measure = Measure::of(&self.artwork);
        let scale = side / measure.outer_side();
        let thin = thinnest_line.max(scale.min(THICKEST_THIN_LINE));
        let thick = (2.5 * thin).max(4.0 * scale).min(THICKEST_LINE);
        let mut shapes = self.draw(thin / scale, thick / scale).shapes;
        for shape in &mut shapes {
            if let Shape::Polygon { stroke: Some(stroke), .. }
            | Shape::Circle { stroke: Some(stroke), .. } = shape
            {
                stroke.width = stroke.width.max(thinnest_line / scale);
            }
        }
        let (x, y) = measure.point((-measure.outer_ring, -measure.outer_ring));
        sheet.place((left - scale * x, top - scale * y), scale, shapes);
    }

    /// Draws it with grid lines of these widths, in the drawing's own units.
    fn draw(&self, thin: f32, thick: f32) -> Drawing {
        let rules = self.scene.puzzle.rules();
        let artwork = &self.artwork;
        let recolor = if artwork.is_setters { in_black_ink } else { grey };
        let mut drawing = Drawing { label_scale: LABEL_SCALE, recolor, ..Drawing::new(artwork) };
        drawing.fill_cells(artwork.shaded.iter().copied(), TINT);
        drawing.layer(artwork, Layer::Under);
        drawing.grid(rules, Some(solid(BLACK, thin)), solid(BLACK, thick));
        drawing.over_grid(artwork);
        drawing.fog(self.scene.fogged, rules, solid(BLACK, thin), solid(BLACK, thick));
        rules.alphabet().speak(|| self.draw_digits(&mut drawing));
        drawing
    }

    fn draw_digits(&self, drawing: &mut Drawing) {
        let measure = drawing.measure;
        for Candidate { cell, digit } in self.scene.shown_digits() {
            let is_given = self.scene.is_given(cell);
            let font = Font { is_bold: is_given, ..measure.digit_font(DIGIT_SIZE, BLACK) };
            drawing.digit(measure.center(cell), digit, font);
        }
        for candidate in self.scene.shown_candidates().iter() {
            let font = candidate_font(candidate.digit, CANDIDATE_SIZE, BLACK);
            drawing.digit(measure.candidate_center(candidate), candidate.digit, font);
        }
    }
}

/// Pure black and white for the screen's own. Any other colour stays.
fn in_black_ink(color: Color) -> Color {
    match color {
        INK => BLACK,
        WHITE => PAPER,
        _ => color,
    }
}

/// The grey that is as bright as a colour, but black for the screen's ink.
fn grey(color: Color) -> Color {
    0x010101 * brightness(in_black_ink(color))
}
