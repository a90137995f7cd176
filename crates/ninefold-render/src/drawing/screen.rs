//! Draws a scene in colour.

use ninefold_base::{Candidate, CellSet, Wide};
use ninefold_core::rules::sketch::{Medium, TINT, toward};
use ninefold_sheet::Layer;

use super::accents::{ACCENT_RADIUS, CANDIDATE_SIZE};
use super::artwork::Artwork;
use super::measure::{GRID_SIDE, MARGIN, WIDTH, candidate_font};
use super::model::Drawing;
use super::palette;
use crate::scene::{Accent, Line, Scene};
use crate::shapes::{Font, INK, Point, Shape, solid, translucent};

/// The size of the digit that fills a classic cell.
const DIGIT_SIZE: f32 = 36.0;
/// The radius of the disc behind such a digit, as a share of the cell's side.
const DIGIT_DISC_RADIUS: f32 = 0.4;
/// Half the width of the cross in a blocked cell, as a share of the cell's side.
const CROSS_REACH: f32 = 0.15;
/// Half the width of the slash through a wrong digit.
const SLASH_REACH: f32 = 20.0;
/// How far inside its border a house is outlined.
const HOUSE_OUTLINE_INSET: f32 = 2.8;
/// The width of the outline round the cells of a wash.
const WASH_EDGE: f32 = 2.4;
const ARROW_LENGTH: f32 = 8.5;
const ARROW_HALF_WIDTH: f32 = 3.8;

/// The board with its row and column numbers, and its legend.
pub(crate) fn draw(scene: &Scene) -> Drawing {
    let mut drawing = draw_plain(scene);
    drawing.row_and_column_numbers();
    drawing.legend(scene, WIDTH);
    drawing
}

/// The board alone, zoomed to the side of a classic grid.
pub(crate) fn draw_plain(scene: &Scene) -> Drawing {
    let mut drawing = draw_unzoomed(scene);
    let factor = GRID_SIDE / drawing.measure.outer_side();
    for shape in &mut drawing.shapes {
        shape.zoom((MARGIN, MARGIN), factor);
    }
    drawing
}

/// The board alone, in its own measure.
pub(crate) fn draw_unzoomed(scene: &Scene) -> Drawing {
    let rules = scene.puzzle.rules();
    let mut artwork = Artwork::of(&scene.puzzle, Medium::Screen);
    artwork.hide_under(scene.fogged);
    let hides_backgrounds = artwork.is_setters || !scene.fogged.is_empty();
    let mut drawing = Drawing::new(&artwork);
    drawing.backgrounds(scene, &artwork, !hides_backgrounds);
    drawing.layer(&artwork, Layer::Under);
    drawing.grid(rules, Some(palette::THIN_GRID_LINE), palette::THICK_GRID_LINE);
    drawing.over_grid(&artwork);
    drawing.fog(scene.fogged, rules, palette::THIN_GRID_LINE_IN_FOG, palette::THICK_GRID_LINE);
    if hides_backgrounds {
        drawing.washes(scene);
    }
    if scene.is_step {
        drawing.region_numbers(rules);
    }
    for &house in &scene.outlined {
        let inset = HOUSE_OUTLINE_INSET / drawing.measure.cell_side;
        drawing.outline(rules.layout().cells(house), inset, palette::WEAK_LINK);
    }
    for line in &scene.lines {
        drawing.link(line);
    }
    drawing.cross_hatching(scene);
    rules.alphabet().speak(|| {
        drawing.filled_cells(scene);
        match scene.full_size_placement() {
            Some(placed) => drawing.full_size_placement(placed),
            None => drawing.candidates(scene),
        }
    });
    drawing
}

impl Drawing {
    fn backgrounds(&mut self, scene: &Scene, artwork: &Artwork, shows_step: bool) {
        let measure = self.measure;
        self.rectangle(
            measure.corner(0, 0),
            measure.corner(measure.size, measure.size),
            palette::WHITE,
        );
        let tinted: CellSet<Wide> = artwork.shaded.iter().copied().collect();
        self.fill_cells(tinted.iter(), TINT);
        if !shows_step {
            return;
        }
        self.fill_cells(scene.cited.iter(), palette::CITED_CELL);
        self.fill_cells(scene.shaded.iter(), palette::SHADED_CELL);
        self.fill_cells((scene.shaded & tinted).iter(), palette::SHADED_AND_TINTED_CELL);
        self.fill_cells(scene.wrong.iter(), palette::WRONG_CELL);
    }

    /// Marks the cells of a step over what hides their backgrounds. The outline tells the wash from a setter's
    /// shading of the same colour.
    fn washes(&mut self, scene: &Scene) {
        let inset = WASH_EDGE / self.measure.cell_side;
        for (cells, color) in [
            (scene.cited - scene.shaded, palette::CITED_WASH),
            (scene.shaded, palette::SHADED_WASH),
            (scene.wrong, palette::WRONG_WASH),
        ] {
            self.fill_cells(cells.iter(), translucent(color, palette::WASH_ALPHA));
            self.outline(&Vec::from_iter(cells), inset, solid(color, WASH_EDGE));
        }
    }

    /// Numbers the rows and columns of a board that has already been zoomed.
    fn row_and_column_numbers(&mut self) {
        let size = self.measure.size;
        let ring = self.measure.outer_ring;
        let font = Font::centered(if size > 16 { 9.0 } else { 11.0 }, palette::FAINT);
        for index in 0..size {
            let middle =
                MARGIN + GRID_SIDE * (ring + index as f32 + 0.5) / (size as f32 + 2.0 * ring);
            self.text((middle, MARGIN / 2.0), format!("c{}", index + 1), font);
            self.text((MARGIN / 2.0 - 1.0, middle), format!("r{}", index + 1), font);
        }
    }

    /// Draws a link. It bends a little, so as to miss the candidates between its ends.
    fn link(&mut self, line: &Line) {
        let [from, to] = line.ends.map(|end| self.measure.candidate_center(end));
        let right = to.0 - from.0;
        let down = to.1 - from.1;
        let length = right.hypot(down);
        // A longer link bends further, up to about the distance between two candidates.
        let bend = (8.0 + 0.05 * length).min(19.0) / length;
        let control = ((from.0 + to.0) / 2.0 + bend * down, (from.1 + to.1) / 2.0 - bend * right);
        let start = toward(from, control, ACCENT_RADIUS);
        let end = toward(to, control, ACCENT_RADIUS);
        let stroke = if line.is_strong { palette::STRONG_LINK } else { palette::WEAK_LINK };
        self.shapes.push(Shape::Curve { points: [start, control, end], stroke });
        if line.has_arrow {
            let points = arrowhead(control, end);
            self.shapes.push(Shape::Polygon { points, fill: Some(stroke.color), stroke: None });
        }
    }

    /// Draws the blockers of a single, their rays, and the cells that they block.
    fn cross_hatching(&mut self, scene: &Scene) {
        let measure = self.measure;
        let radius = DIGIT_DISC_RADIUS * measure.cell_side;
        for ray in &scene.rays {
            let [from, to] = ray.map(|cell| measure.center(cell));
            self.segment(toward(from, to, radius), to, palette::RAY);
        }
        for cell in scene.blockers {
            self.blocker_disc(measure.center(cell), radius);
        }
        if scene.candidates.is_none() {
            for cell in scene.blocked {
                self.blocked_cross(measure.center(cell), CROSS_REACH * measure.cell_side);
            }
        }
    }

    fn filled_cells(&mut self, scene: &Scene) {
        let measure = self.measure;
        let given_font = measure.digit_font(DIGIT_SIZE, INK).bold();
        let entry_font = Font { is_italic: true, ..measure.digit_font(DIGIT_SIZE, palette::ENTRY) };
        for Candidate { cell, digit } in scene.shown_digits() {
            let font = if scene.is_given(cell) { given_font } else { entry_font };
            self.digit(measure.center(cell), digit, font);
        }
        for cell in scene.wrong {
            let (x, y) = measure.center(cell);
            self.segment(
                (x - SLASH_REACH, y + SLASH_REACH),
                (x + SLASH_REACH, y - SLASH_REACH),
                palette::WRONG_SLASH,
            );
        }
    }

    fn full_size_placement(&mut self, placed: Candidate) {
        let measure = self.measure;
        let center = measure.center(placed.cell);
        self.disc(
            center,
            DIGIT_DISC_RADIUS * measure.cell_side,
            palette::PLACED,
            palette::PLACED_EDGE,
        );
        self.text(center, placed.digit, measure.digit_font(DIGIT_SIZE, palette::WHITE).bold());
    }

    fn candidates(&mut self, scene: &Scene) {
        let measure = self.measure;
        let accented = scene.accented();
        for candidate in (scene.shown_candidates() - accented).iter() {
            let font = candidate_font(candidate.digit, CANDIDATE_SIZE, palette::CANDIDATE);
            self.digit(measure.candidate_center(candidate), candidate.digit, font);
        }
        for candidate in accented.iter() {
            // A removed candidate is struck out over the accent that it had before.
            let is_removed = scene.accents_of(candidate).next() == Some(Accent::Removed);
            let accent = scene.accents_of(candidate).find(|&accent| accent != Accent::Removed);
            let center = measure.candidate_center(candidate);
            self.accented_candidate(
                center,
                Some(candidate.digit),
                accent.unwrap_or(Accent::Removed),
                is_removed,
            );
        }
    }
}

/// The triangle at the tip of an arrow that comes from this point.
fn arrowhead(from: Point, tip: Point) -> Vec<Point> {
    let (sin, cos) = (tip.1 - from.1).atan2(tip.0 - from.0).sin_cos();
    let barb = |side: f32| {
        (tip.0 - ARROW_LENGTH * cos - side * sin, tip.1 - ARROW_LENGTH * sin + side * cos)
    };
    vec![tip, barb(ARROW_HALF_WIDTH), barb(-ARROW_HALF_WIDTH)]
}
