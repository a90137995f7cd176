//! Writes sheets of shapes as the pages of a PDF, through the crate `krilla`.

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::error::PdfError;
use crate::shaper::Shaper;
use crate::shapes::{Color, Font, HALO_COLOR, HALO_WIDTH, Point, Shape, Stroke, Style, alpha};
use crate::sheet::Sheet;
use crate::trace::{DASHES, Segment, trace};
use crate::typeface::{BUILT_IN, Typeface};

/// A PDF to which pages are being added.
pub struct Canvas<'a> {
    document: krilla::Document,
    outline: Outline,
    shaper: Shaper<'a>,
    /// One for each of the shaper's faces.
    fonts: Vec<krilla::text::Font>,
    page_count: usize,
}

impl<'a> Canvas<'a> {
    /// A PDF with no pages yet. The author may be empty.
    pub fn new(typeface: &'a Typeface, title: &str, author: &str) -> Result<Canvas<'a>, PdfError> {
        let mut metadata = Metadata::new().title(title.to_owned()).creator("ninefold".to_owned());
        if !author.is_empty() {
            metadata = metadata.authors(vec![author.to_owned()]);
        }
        let mut document = krilla::Document::new();
        document.set_metadata(metadata);

        let built_in_files = BUILT_IN.map(krilla::Data::from);
        let own_files = typeface.files.iter().map(|file| file.clone().into());
        let mut fonts = Vec::new();
        for file in built_in_files.into_iter().chain(own_files) {
            let Some(font) = krilla::text::Font::new(file, 0) else {
                return Err(PdfError::Layout("the font cannot be embedded".to_owned()));
            };
            fonts.push(font);
        }
        Ok(Canvas {
            document,
            outline: Outline::new(),
            shaper: Shaper::new(typeface),
            fonts,
            page_count: 0,
        })
    }

    /// What measures and wraps text in the PDF's typeface.
    pub fn shaper(&mut self) -> &mut Shaper<'a> {
        &mut self.shaper
    }

    pub(super) fn page_count(&self) -> usize {
        self.page_count
    }

    /// Lists the next page in the viewer's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        let top = XyzDestination::new(self.page_count, geom::Point::from_xy(0.0, 0.0));
        self.outline.push_child(OutlineNode::new(name.to_owned(), top));
    }

    /// Adds a sheet as a page of this size in points.
    pub fn add_page(&mut self, sheet: &Sheet, (width, height): Point) -> Result<(), PdfError> {
        let settings = PageSettings::from_wh(width, height).expect("a page has a size");
        let trim_box = Rect::from_xywh(0.0, 0.0, width, height);
        let mut page = self.document.start_page_with(settings.with_trim_box(trim_box));
        let mut surface = page.surface();
        self.page_count += 1;
        for group in &sheet.groups {
            let (x, y) = group.origin;
            surface.push_transform(&Transform::from_row(group.scale, 0.0, 0.0, group.scale, x, y));
            let outcome = draw_shapes(&mut surface, &mut self.shaper, &self.fonts, &group.shapes);
            // The transform must be popped even after an error, before the surface is dropped.
            surface.pop();
            outcome?;
        }
        Ok(())
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Result<Vec<u8>, PdfError> {
        self.document.set_outline(self.outline);
        self.document
            .finish()
            .map_err(|error| PdfError::Layout(format!("the PDF cannot be written: {error:?}")))
    }
}

fn draw_shapes(
    surface: &mut Surface,
    shaper: &mut Shaper,
    fonts: &[krilla::text::Font],
    shapes: &[Shape],
) -> Result<(), PdfError> {
    for shape in shapes {
        match shape {
            Shape::Text { at, text, font } => draw_text(surface, shaper, fonts, *at, text, *font)?,
            _ => draw_path(surface, shape),
        }
    }
    Ok(())
}

fn draw_text(
    surface: &mut Surface,
    shaper: &mut Shaper,
    fonts: &[krilla::text::Font],
    at: Point,
    text: &str,
    font: Font,
) -> Result<(), PdfError> {
    let is_turned = font.angle != 0.0;
    if is_turned {
        surface.push_transform(&Transform::from_rotate_at(font.angle, at.0, at.1));
    }
    let outcome = shaper.set(at, text, font, |_, run, (x, y)| {
        let mut glyphs = Vec::with_capacity(run.glyphs.len());
        for glyph in &run.glyphs {
            let id = GlyphId::new(glyph.id.into());
            let (right, up) = glyph.offset;
            glyphs.push(KrillaGlyph::new(
                id,
                glyph.advance,
                right,
                up,
                0.0,
                glyph.source.clone(),
                None,
            ));
        }
        let start = geom::Point::from_xy(x, y);
        if font.has_halo {
            // The halo is drawn as outlines, so that the file holds the text only once.
            let width = HALO_WIDTH * font.size;
            set_pen(surface, None, Some(Stroke { color: HALO_COLOR, width, style: Style::Round }));
            surface.draw_glyphs(start, &glyphs, fonts[run.face].clone(), text, font.size, true);
        }
        set_pen(surface, Some(font.color), None);
        surface.draw_glyphs(start, &glyphs, fonts[run.face].clone(), text, font.size, false);
    });
    if is_turned {
        surface.pop();
    }
    Ok(outcome?)
}

fn draw_path(surface: &mut Surface, shape: &Shape) {
    let (segments, fill, stroke) = trace(shape);
    let mut builder = PathBuilder::new();
    for segment in segments {
        match segment {
            Segment::Move((x, y)) => builder.move_to(x, y),
            Segment::Line((x, y)) => builder.line_to(x, y),
            Segment::Quadratic([(x1, y1), (x, y)]) => builder.quad_to(x1, y1, x, y),
            Segment::Cubic([(x1, y1), (x2, y2), (x, y)]) => builder.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => builder.close(),
        }
    }
    set_pen(surface, fill, stroke);
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}

fn set_pen(surface: &mut Surface, fill: Option<Color>, stroke: Option<Stroke>) {
    surface.set_fill(fill.map(|color| Fill {
        paint: paint(color),
        opacity: opacity(color),
        ..Fill::default()
    }));
    surface.set_stroke(stroke.map(|Stroke { color, width, style }| paint::Stroke {
        paint: paint(color),
        opacity: opacity(color),
        width,
        line_cap: match style {
            Style::Solid => LineCap::Square,
            Style::Dashed => LineCap::Butt,
            Style::Round => LineCap::Round,
        },
        line_join: if style == Style::Round { LineJoin::Round } else { LineJoin::Miter },
        dash: (style == Style::Dashed).then(|| StrokeDash { array: DASHES.into(), offset: 0.0 }),
        ..paint::Stroke::default()
    }));
}

fn opacity(color: Color) -> NormalizedF32 {
    NormalizedF32::new(f32::from(alpha(color)) / 255.0).expect("it is from 0 to 1")
}

/// Black, white and any other grey are written as grey levels, which a press prints with black ink alone.
fn paint(color: Color) -> Paint {
    match color.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}
