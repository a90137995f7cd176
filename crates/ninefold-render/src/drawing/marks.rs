//! Draws the lines, shapes and texts of clues. Unless it says otherwise, a length here is in cells.

use ninefold_core::rules::sketch::{Spot, chevron};
use ninefold_sheet::{self as drawn, Drawing as Mark, Layer};

use super::artwork::{Artwork, LINE_PITCH, layer_of};
use super::model::Drawing;
use crate::safe_text::harmless;
use crate::shapes::{Color, Font, Point, Shape, Stroke, Style, brightness, translucent};

/// The length of an arrowhead, unless its arrow is shorter than twice that.
const HEAD_LENGTH: f32 = 0.17;
/// A rounded corner is drawn as this many segments.
const SEGMENTS_PER_CORNER: usize = 8;
/// A setter's text that is darker than this gets a halo, which parts it from the lines under it.
const BRIGHTEST_WITH_HALO: u32 = 0x90;

impl Drawing {
    /// Draws the marks of one layer.
    pub fn layer(&mut self, artwork: &Artwork, layer: Layer) {
        for mark in &artwork.marks {
            if layer_of(mark) == Some(layer) {
                self.mark(mark);
            }
        }
    }

    /// Draws any mark but a cage, whose outline depends on the other cages.
    pub fn mark(&mut self, mark: &Mark) {
        match mark {
            Mark::Line(line) => self.line_mark(line),
            Mark::Shape(shape) => self.shape_mark(shape),
            Mark::Text(text) => self.text_mark(text),
            Mark::Cage(_) => {}
        }
    }

    /// The colour in which a mark's colour is drawn.
    pub fn paint(&self, color: drawn::Color) -> Color {
        translucent((self.recolor)(color.rgb), color.alpha)
    }

    fn line_mark(&mut self, line: &drawn::Line) {
        let mut spots = Vec::from_iter(line.points.iter().map(|point| (point.x, point.y)));
        if spots.is_empty() {
            return;
        }
        if let Some(fill) = line.fill {
            self.polygon(&spots, Some(self.paint(fill)), None);
        }
        let Some(stroke) = self.round_stroke(line.color, line.width) else { return };
        if line.is_dashed {
            self.polygon(&spots, None, Some(Stroke { style: Style::Dashed, ..stroke }));
            if line.has_head
                && let head @ [_, ..] = &arrowhead(&spots)[..]
            {
                self.polygon(head, None, Some(stroke));
            }
        } else {
            // The head is part of the same path, so that a translucent arrow is no darker where they meet.
            if line.has_head {
                spots.extend(arrowhead(&spots));
            }
            self.polygon(&spots, None, Some(stroke));
        }
    }

    fn shape_mark(&mut self, shape: &drawn::Shape) {
        let fill = shape.fill.map(|color| self.paint(color));
        let stroke = self.round_stroke(shape.border, shape.border_width);
        if fill.is_none() && stroke.is_none() {
            return;
        }
        if shape.is_rounded && shape.width == shape.height {
            let center = self.measure.point((shape.center.x, shape.center.y));
            let radius = shape.width.abs() / 2.0 * self.measure.cell_side;
            self.shapes.push(Shape::Circle { center, radius, fill, stroke });
        } else {
            self.polygon(&perimeter(shape), fill, stroke);
        }
    }

    fn text_mark(&mut self, text: &drawn::Text) {
        if text.size <= 0.0 {
            return;
        }
        let font = Font {
            angle: text.angle,
            has_halo: self.has_halos && brightness(text.color.rgb) < BRIGHTEST_WITH_HALO,
            is_lenient: true,
            ..Font::centered(text.size * self.measure.cell_side, self.paint(text.color))
        };
        let middle_line = (text.text.lines().count() as f32 - 1.0) / 2.0;
        for (index, line) in text.text.lines().enumerate() {
            let down = LINE_PITCH * text.size * (index as f32 - middle_line);
            if !line.trim().is_empty() {
                let at = self.measure.point(turned(text.center, (0.0, down), text.angle));
                // SVG would drop the spaces with which a setter has placed a label.
                let line = harmless(line);
                let is_spaced = line.trim() != line || line.contains("  ");
                self.text(at, if is_spaced { line.replace(' ', "\u{a0}") } else { line }, font);
            }
        }
    }

    fn round_stroke(&self, color: Option<drawn::Color>, width: f32) -> Option<Stroke> {
        let color = self.paint(color?);
        let width = width * self.measure.cell_side;
        (width > 0.0).then_some(Stroke { color, width, style: Style::Round })
    }

    fn polygon(&mut self, spots: &[Spot], fill: Option<Color>, stroke: Option<Stroke>) {
        let points: Vec<Point> = spots.iter().map(|&spot| self.measure.point(spot)).collect();
        self.shapes.push(Shape::Polygon { points, fill, stroke });
    }
}

/// The spots of the head at the end of a line, or none if the line has no length.
fn arrowhead(spots: &[Spot]) -> Vec<Spot> {
    let tip = spots[spots.len() - 1];
    let Some(&from) = spots.iter().rev().find(|&&spot| spot != tip) else { return Vec::new() };
    let mut length = 0.0;
    for pair in spots.windows(2) {
        length += (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1);
    }
    chevron(from, tip, HEAD_LENGTH.min(length / 2.0))
}

/// The spots round a rectangle or a pill. The first comes twice, so that the outline is closed.
fn perimeter(shape: &drawn::Shape) -> Vec<Spot> {
    let radius = if shape.is_rounded { shape.width.min(shape.height) / 2.0 } else { 0.0 };
    let segments = if shape.is_rounded { SEGMENTS_PER_CORNER } else { 0 };
    let mut spots = Vec::new();
    let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    for (quarter, (right, down)) in corners.into_iter().enumerate() {
        for step in 0..=segments {
            let quarters = quarter as f32 + step as f32 / SEGMENTS_PER_CORNER as f32;
            let (sin, cos) = (quarters * std::f32::consts::FRAC_PI_2).sin_cos();
            let x = right * (shape.width / 2.0 - radius) + radius * cos;
            let y = down * (shape.height / 2.0 - radius) + radius * sin;
            spots.push(turned(shape.center, (x, y), shape.angle));
        }
    }
    spots.push(spots[0]);
    spots
}

/// The spot at an offset from a centre, once that is turned clockwise by so many degrees.
fn turned(center: drawn::Point, (right, down): Spot, angle: f32) -> Spot {
    let (sin, cos) = angle.to_radians().sin_cos();
    (center.x + right * cos - down * sin, center.y + right * sin + down * cos)
}
