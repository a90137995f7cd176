//! A document as PNG.

use std::io::Write;
use std::ops::Range;

use ninefold_core::rules::note;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

use super::Document;
use super::face::Face;
use super::scene::fogged_cells;
use super::shaper::{Missing, Shaper};
use super::shapes::{Color, Font, HALO_COLOR, HALO_WIDTH, Point, Shape, Stroke, Style, alpha};
use super::sheet::ShapeGroup;
use super::spread::Spread;
use super::trace::{DASHES, Segment, trace};

/// As in SVG.
const UNITS_AN_INCH: f32 = 96.0;
/// Common programs open no larger picture.
const MOST_PIXELS: f32 = 175e6;
/// The picture is drawn a strip at a time, so that a long one needs little memory.
const STRIP_ROWS: u32 = 1024;

/// Why there is no PNG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PngError {
    /// A title has a character that the font lacks.
    #[error("the font cannot show {0:?} (U+{code:04X})", code = u32::from(*.0))]
    MissingGlyph(char),
    /// It would have no pixel, or over 175 million.
    #[error(
        "a PNG has at most 175 million pixels, and at least one; this would be {width} by {height}"
    )]
    #[non_exhaustive]
    Size {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
}

impl Document {
    /// The picture of [`to_svg`](Self::to_svg) at so many dots an inch. A classic board is about six inches wide.
    /// Any further rules are also noted in the file, so that it reads back as the same puzzle. That of a doubtful
    /// puzzle, or of one under fog, reads back as doubtful.
    ///
    /// ```
    /// let puzzle = ninefold::Generator::new(1).generate(0)?;
    /// assert!(ninefold::Document::position(&puzzle).plain().to_png(300)?.starts_with(b"\x89PNG"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_png(&self, dpi: u32) -> Result<Vec<u8>, PngError> {
        let spread = Spread::of(&self.pages);
        let scale = spread.zoom * dpi as f32 / UNITS_AN_INCH;
        let width = (scale * spread.size.0).ceil() as u32;
        let height = (scale * spread.size.1).ceil() as u32;
        if !(1.0..=MOST_PIXELS).contains(&(width as f32 * height as f32)) {
            return Err(PngError::Size { width, height });
        }
        let mut file = Vec::new();
        let mut encoder = encoder(&mut file, (width, height), dpi);
        let rules = self.pages.iter().map(|page| {
            let puzzle = page.board.puzzle();
            let is_whole = !puzzle.is_doubtful() && fogged_cells(puzzle).is_empty();
            is_whole.then(|| puzzle.rules().clone())
        });
        if let Some(text) = note::of(rules) {
            encoder.add_text_chunk(note::KEYWORD.to_owned(), text).expect("rules are ASCII");
        }
        let mut rows = encoder.write_header().expect(IN_MEMORY);
        let mut stream = rows.stream_writer().expect(IN_MEMORY);
        let mut shaper = Shaper::new(&self.typeface);
        let spans = Vec::from_iter(spread.sheet.groups.iter().map(vertical_span));
        for top in (0..height).step_by(STRIP_ROWS as usize) {
            let mut strip =
                Pixmap::new(width, STRIP_ROWS.min(height - top)).expect("it has pixels");
            strip.fill(tiny_skia::Color::WHITE);
            let strip_start = top as f32 / scale;
            let strip_end = (top + STRIP_ROWS) as f32 / scale;
            for (group, span) in spread.sheet.groups.iter().zip(&spans) {
                if span.start >= strip_end || span.end <= strip_start {
                    continue;
                }
                let (x, y) = group.origin;
                let zoom = scale * group.scale;
                let view =
                    Transform::from_row(zoom, 0.0, 0.0, zoom, scale * x, scale * y - top as f32);
                for shape in &group.shapes {
                    draw(&mut strip, view, &mut shaper, shape)
                        .map_err(|Missing(symbol)| PngError::MissingGlyph(symbol))?;
                }
            }
            stream.write_all(&without_alpha(&strip)).expect(IN_MEMORY);
        }
        stream.finish().expect(IN_MEMORY);
        rows.finish().expect(IN_MEMORY);
        Ok(file)
    }
}

fn without_alpha(strip: &Pixmap) -> Vec<u8> {
    let mut colors = Vec::with_capacity(strip.data().len());
    for pixel in strip.data().chunks_exact(4) {
        colors.extend_from_slice(&pixel[..3]);
    }
    colors
}

const IN_MEMORY: &str = "writing to memory cannot fail";

fn encoder(
    file: &mut Vec<u8>,
    (width, height): (u32, u32),
    dpi: u32,
) -> png::Encoder<'_, &mut Vec<u8>> {
    const METRES_AN_INCH: f32 = 0.0254;
    let dots = (dpi as f32 / METRES_AN_INCH).round() as u32;
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: dots,
        yppu: dots,
        unit: png::Unit::Meter,
    }));
    encoder
}

/// From above the top of a group to below its bottom.
fn vertical_span(group: &ShapeGroup) -> Range<f32> {
    /// More than any shape reaches beyond its points and the grid's lines.
    const REACH: f32 = 200.0;
    let points = group.shapes.iter().flat_map(|shape| match shape {
        Shape::Polygon { points, .. } => &points[..],
        Shape::Curve { points, .. } => points,
        Shape::Circle { center: at, .. } | Shape::Text { at, .. } => std::slice::from_ref(at),
    });
    let heights = points.map(|point| point.1);
    let top = heights.clone().fold(0.0, f32::min);
    let bottom = heights.fold(0.0, f32::max);
    group.origin.1 + group.scale * top - REACH..group.origin.1 + group.scale * bottom + REACH
}

fn draw(
    strip: &mut Pixmap,
    view: Transform,
    shaper: &mut Shaper,
    shape: &Shape,
) -> Result<(), Missing> {
    if let Shape::Text { at, text, font } = shape {
        return draw_text(strip, view, shaper, *at, text, *font);
    }
    let (segments, fill, stroke) = trace(shape);
    let mut path = PathBuilder::new();
    for segment in segments {
        match segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Quadratic([a, b]) => path.quad_to(a.0, a.1, b.0, b.1),
            Segment::Cubic([a, b, c]) => path.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1),
            Segment::Close => path.close(),
        }
    }
    let Some(path) = path.finish() else { return Ok(()) };
    if let Some(color) = fill {
        strip.fill_path(&path, &paint(color), FillRule::Winding, view, None);
    }
    if let Some(stroke) = stroke.filter(|stroke| stroke.width > 0.0) {
        strip.stroke_path(&path, &paint(stroke.color), &skia_stroke(stroke), view, None);
    }
    Ok(())
}

fn draw_text(
    strip: &mut Pixmap,
    view: Transform,
    shaper: &mut Shaper,
    at: Point,
    text: &str,
    font: Font,
) -> Result<(), Missing> {
    let view = view.pre_concat(Transform::from_rotate_at(font.angle, at.0, at.1));
    let mut letters = Vec::new();
    shaper.set(at, text, font, |face, run, (mut x, y)| {
        let unit = font.size / face.units_per_em;
        for glyph in &run.glyphs {
            if let Some(path) = outline(face, glyph.id) {
                let left = x + font.size * glyph.offset.0;
                let baseline = y - font.size * glyph.offset.1;
                let view = view.pre_translate(left, baseline).pre_scale(unit, -unit);
                if font.has_halo {
                    let width = HALO_WIDTH * face.units_per_em;
                    let halo =
                        skia_stroke(Stroke { color: HALO_COLOR, width, style: Style::Round });
                    strip.stroke_path(&path, &paint(HALO_COLOR), &halo, view, None);
                }
                letters.push((path, view));
            }
            x += font.size * glyph.advance;
        }
    })?;
    // The letters come last, so that no halo covers one.
    for (path, view) in letters {
        strip.fill_path(&path, &paint(font.color), FillRule::Winding, view, None);
    }
    Ok(())
}

fn paint(color: Color) -> Paint<'static> {
    let [_, red, green, blue] = color.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha(color));
    paint
}

fn skia_stroke(Stroke { width, style, .. }: Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) = match style {
        Style::Solid => (LineCap::Square, LineJoin::Miter),
        Style::Dashed => (LineCap::Butt, LineJoin::Miter),
        Style::Round => (LineCap::Round, LineJoin::Round),
    };
    let dash = StrokeDash::new(DASHES.into(), 0.0).filter(|_| style == Style::Dashed);
    tiny_skia::Stroke { width, line_cap, line_join, dash, ..tiny_skia::Stroke::default() }
}

/// A glyph's outline in the font's own units. A space has none.
fn outline(face: &Face, glyph: u16) -> Option<tiny_skia::Path> {
    let glyph = face.font.outline_glyphs().get(GlyphId::from(glyph))?;
    let mut pen = Pen(PathBuilder::new());
    glyph.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), &mut pen).ok()?;
    pen.0.finish()
}

/// Collects a glyph's outline.
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
