//! A scene as plain shapes.

use ninefold_base::{Candidate, CellSet, Digit, Wide};
use ninefold_core::rules::sketch::{Medium, Sketch, toward};

use super::arrow;
use super::measure::{MARGIN, Measure, candidate_size};
use super::scene::{Accent, Line, Scene};
use super::shapes::{Color, Font, INK, Point, Shape, Stroke, Style, solid};

/// That of every drawing: a board is zoomed to fit.
pub(super) const WIDTH: f32 = 2.0 * MARGIN + Measure::CLASSIC_SIDE;
const LEGEND_ROW: f32 = 24.0;
const ACCENT_RADIUS: f32 = 9.0;
/// As a share of a cell's side.
const RING_RADIUS: f32 = 0.4;

const WHITE: Color = 0xffffff;
pub(super) const FAINT: Color = 0x6b7280;
const ENTRY: Color = 0x1d4ed8;
const CANDIDATE: Color = 0xc81e1e;
const SHADE: Color = 0xfdf3c9;
const LIT: Color = 0xdcecfd;
const TINT: Color = 0xe3e6ec;
/// Where the two meet.
const SHADE_ON_TINT: Color = 0xe9dca6;
const WRONG: Color = 0xfdd5d5;
const STRONG: Color = 0x0f766e;
const WEAK: Color = 0x6d28d9;
const PLACED: Color = 0x15803d;
const BLOCKED: Color = 0xc2410c;
const RAY: Color = 0xfdba74;

const STRONG_STROKE: Stroke = solid(STRONG, 2.4);
const WEAK_STROKE: Stroke = Stroke { style: Style::Dashed, ..solid(WEAK, 1.8) };

/// Shapes from back to front, `WIDTH` wide.
pub(super) struct Drawing {
    pub shapes: Vec<Shape>,
    pub height: f32,
    pub measure: Measure,
    /// How much larger than on a screen sums and tags are.
    pub label_scale: f32,
}

pub(super) fn draw(scene: &Scene) -> Drawing {
    let mut drawing = draw_plain(scene);
    drawing.labels();
    drawing.legend(scene);
    drawing
}

/// With no labels or legend.
pub(super) fn draw_plain(scene: &Scene) -> Drawing {
    let rules = scene.puzzle.rules();
    let sketch = Sketch::of(rules, Medium::Screen);
    let (mut drawing, size) = (Drawing::new(&sketch), rules.size());
    let measure = drawing.measure;
    drawing.rectangle(measure.corner(0, 0), measure.corner(size, size), Some(WHITE), None);
    let tinted: CellSet<Wide> = sketch.shaded().collect();
    let fills = [
        (tinted, TINT),
        (scene.lit, LIT),
        (scene.shaded, SHADE),
        (scene.shaded & tinted, SHADE_ON_TINT),
        (scene.wrong, WRONG),
    ];
    fills.into_iter().for_each(|(cells, color)| drawing.fill(cells.iter(), color));
    drawing.marks(&sketch.marks, |color| color);
    drawing.grid(rules, Some(solid(0xaab1bd, 1.0)), solid(INK, 3.0));
    drawing.labels_of(&sketch, |color| color);
    if scene.is_step {
        drawing.region_numbers(rules);
    }
    for &house in &scene.outlined {
        drawing.outline(rules.layout().cells(house), 2.8, WEAK_STROKE);
    }
    scene.lines.iter().for_each(|line| drawing.line(line));
    drawing.cross_hatching(scene);
    rules.alphabet().speak(|| drawing.digits(scene));
    let factor = Measure::CLASSIC_SIDE / measure.extent();
    drawing.shapes.iter_mut().for_each(|shape| shape.zoom((MARGIN, MARGIN), factor));
    drawing
}

impl Drawing {
    pub fn new(sketch: &Sketch) -> Drawing {
        Drawing {
            shapes: Vec::new(),
            height: WIDTH,
            measure: Measure::of(sketch),
            label_scale: 1.0,
        }
    }

    pub fn rectangle(
        &mut self,
        (left, top): Point,
        (right, bottom): Point,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    ) {
        let points = vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.shapes.push(Shape::Polygon { points, fill, stroke });
    }

    pub fn segment(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.shapes.push(Shape::Polygon {
            points: vec![from, to],
            fill: None,
            stroke: Some(stroke),
        });
    }

    pub fn text(&mut self, at: Point, text: impl ToString, font: Font) {
        self.shapes.push(Shape::Text { at, text: text.to_string(), font });
    }

    /// For a board that has been zoomed.
    fn labels(&mut self) {
        let size = self.measure.size;
        let font = Font::centered(if size > 16 { 9.0 } else { 11.0 }, FAINT);
        for index in 0..size {
            let ring = self.measure.ring;
            let along = MARGIN
                + Measure::CLASSIC_SIDE * (ring + index as f32 + 0.5) / (size as f32 + 2.0 * ring);
            self.text((along, MARGIN / 2.0), format!("c{}", index + 1), font);
            self.text((MARGIN / 2.0 - 1.0, along), format!("r{}", index + 1), font);
        }
    }

    /// Bends a little, so as to miss the candidates between its ends.
    fn line(&mut self, line: &Line) {
        let [from, to] = line.ends.map(|end| self.measure.keypad(end));
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let bend = (8.0 + 0.05 * length).min(19.0) / length;
        let middle = (
            (from.0 + to.0) / 2.0 + bend * (to.1 - from.1),
            (from.1 + to.1) / 2.0 - bend * (to.0 - from.0),
        );
        let points =
            [toward(from, middle, ACCENT_RADIUS), middle, toward(to, middle, ACCENT_RADIUS)];
        let stroke = if line.is_strong { STRONG_STROKE } else { WEAK_STROKE };
        self.shapes.push(Shape::Curve { points, stroke });
        self.shapes.extend(line.has_arrow.then(|| arrow::head(points, stroke.color)));
    }

    fn cross_hatching(&mut self, scene: &Scene) {
        let measure = self.measure;
        for [from, to] in scene.rays.iter().map(|ray| ray.map(|cell| measure.center(cell))) {
            self.segment(toward(from, to, RING_RADIUS * measure.cell), to, solid(RAY, 3.0));
        }
        for at in scene.ringed.iter().map(|cell| measure.center(cell)) {
            self.ring(at, RING_RADIUS * measure.cell);
        }
        for at in scene
            .crossed
            .iter()
            .map(|cell| measure.center(cell))
            .filter(|_| scene.candidates.is_none())
        {
            self.cross(at, 0.15 * measure.cell);
        }
    }

    fn ring(&mut self, center: Point, radius: f32) {
        self.shapes.push(Shape::disc(center, radius, 0xfed7aa, solid(BLOCKED, 1.5)));
    }

    fn cross(&mut self, (x, y): Point, reach: f32) {
        for rise in [reach, -reach] {
            self.segment((x - reach, y - rise), (x + reach, y + rise), solid(BLOCKED, 2.5));
        }
    }

    fn digits(&mut self, scene: &Scene) {
        let measure = self.measure;
        for Candidate { cell, digit } in scene.puzzle.grid().filled() {
            let font = match scene.is_given(cell) {
                true => Font { is_bold: true, ..measure.digit_font(36.0, INK) },
                false => Font { is_italic: true, ..measure.digit_font(36.0, ENTRY) },
            };
            self.text(measure.center(cell), digit, font);
        }
        for (x, y) in scene.wrong.iter().map(|cell| measure.center(cell)) {
            self.segment((x - 20.0, y + 20.0), (x + 20.0, y - 20.0), solid(CANDIDATE, 2.5));
        }
        if let Some(Candidate { cell, digit }) = scene.placed_alone() {
            let stroke = solid(0x052e16, 1.3);
            self.shapes.push(Shape::disc(
                measure.center(cell),
                RING_RADIUS * measure.cell,
                PLACED,
                stroke,
            ));
            return self.text(
                measure.center(cell),
                digit,
                Font { is_bold: true, ..measure.digit_font(36.0, WHITE) },
            );
        }
        let accented = scene.accents.iter().map(|&(candidate, _)| candidate).collect();
        for candidate in (scene.candidates.unwrap_or_default() - accented).iter() {
            self.text(
                measure.keypad(candidate),
                candidate.digit,
                Font::centered(candidate_size(candidate.digit, 14.0), CANDIDATE),
            );
        }
        for candidate in accented.iter() {
            let accents = scene.accents.iter().filter(|&&(other, _)| other == candidate);
            let under =
                accents.map(|&(_, accent)| accent).rfind(|&accent| accent != Accent::Removed);
            let is_removed = scene.accent_of(candidate) == Some(Accent::Removed);
            self.accented(measure.keypad(candidate), Some(candidate.digit), under, is_removed);
        }
    }

    fn accented(
        &mut self,
        at @ (x, y): Point,
        digit: Option<Digit>,
        accent: Option<Accent>,
        is_removed: bool,
    ) {
        let regular = |corners: usize, radius: f32, turn: f32| -> Vec<Point> {
            let angles = (0..corners)
                .map(|corner| std::f32::consts::TAU * (corner as f32 + turn) / corners as f32);
            angles.map(|angle| (x + radius * angle.sin(), y - radius * angle.cos())).collect()
        };
        let circle = |fill, stroke| Shape::disc(at, ACCENT_RADIUS, fill, stroke);
        let polygon = |points, fill, edge| Shape::Polygon {
            points,
            fill: Some(fill),
            stroke: Some(solid(edge, 1.3)),
        };
        self.shapes.extend(accent.map(|accent| match accent {
            Accent::Pattern | Accent::Color(0) | Accent::ThenTrue | Accent::Set(0) => {
                circle(0xbfdbfe, solid(ENTRY, 1.3))
            }
            Accent::Pivot | Accent::End | Accent::Color(1) | Accent::Assumed => {
                polygon(regular(4, 11.6, 0.5), 0xfed7aa, 0xc2410c)
            }
            Accent::Escape | Accent::Fin | Accent::Color(2) | Accent::Set(1) => {
                polygon(regular(4, 12.0, 0.0), 0xbbf7d0, 0x15803d)
            }
            Accent::Color(_) | Accent::Set(2) => polygon(regular(5, 11.0, 0.0), 0xf5d0fe, 0xa21caf),
            Accent::ThenFalse => polygon(regular(4, 11.0, 0.0), 0xe5e7eb, FAINT),
            Accent::Set(3) => polygon(regular(6, 10.5, 0.5), 0xfde047, 0x854d0e),
            Accent::Set(4) => polygon(regular(3, 13.5, 0.0), 0xa5f3fc, 0x0e7490),
            Accent::Set(5) => polygon(regular(3, 13.5, 0.5), 0xe5e7eb, 0x374151),
            Accent::Set(6) => polygon(regular(5, 11.0, 0.5), 0xd9f99d, 0x3f6212),
            Accent::Set(_) => polygon(regular(6, 10.5, 0.0), 0xc4b5fd, 0x4c1d95),
            Accent::Placed => circle(PLACED, solid(0x052e16, 1.3)),
            Accent::Missing | Accent::Removed => {
                circle(WHITE, Stroke { style: Style::Dashed, ..solid(CANDIDATE, 1.5) })
            }
        }));
        if is_removed && accent.is_none() {
            self.shapes.push(circle(0xfecaca, solid(0xfecaca, 0.0)));
        }
        let color = if accent == Some(Accent::Placed) { WHITE } else { INK };
        let (name, size) =
            digit.map_or(("n".to_owned(), 14.0), |it| (it.to_string(), candidate_size(it, 14.0)));
        self.text(at, name, Font { is_bold: !is_removed, ..Font::centered(size, color) });
        if is_removed {
            self.segment((x - 7.0, y + 6.0), (x + 7.0, y - 6.0), solid(0xe11d1d, 1.5));
        }
    }

    fn legend(&mut self, scene: &Scene) {
        let mut next = (MARGIN, WIDTH - 4.0);
        let mut entry = |drawing: &mut Drawing, meaning: &str| {
            let width = 48.0 + 6.6 * meaning.len() as f32;
            if next.0 + width > WIDTH {
                next = (MARGIN, next.1 + LEGEND_ROW);
            }
            let (x, y) = next;
            next.0 += width;
            drawing.height = y + LEGEND_ROW - 6.0;
            drawing.text((x + 29.0, y), meaning, Font::plain(13.0));
            (x + 11.0, y)
        };
        if !scene.ringed.is_empty() {
            let at = entry(self, "blocks its digit");
            self.ring(at, ACCENT_RADIUS);
        }
        if !scene.crossed.is_empty() && scene.candidates.is_none() {
            let at = entry(self, "blocked");
            self.cross(at, 6.0);
        }
        for accent in scene.legend() {
            let at = entry(self, accent.meaning());
            self.accented(
                at,
                None,
                Some(accent).filter(|&accent| accent != Accent::Removed),
                accent == Accent::Removed,
            );
        }
        let has_line = |is_strong| scene.lines.iter().any(|line| line.is_strong == is_strong);
        let strokes = [
            (has_line(true), "at least one is true", STRONG_STROKE),
            (has_line(false) || !scene.outlined.is_empty(), "at most one is true", WEAK_STROKE),
        ];
        for (_, meaning, stroke) in strokes.into_iter().filter(|&(is_used, ..)| is_used) {
            let (x, y) = entry(self, meaning);
            self.segment((x - 11.0, y), (x + 11.0, y), stroke);
        }
    }
}
