//! Shapes as PDF pages.

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::PdfError;
use crate::shaper::Shaper;
use crate::shapes::{Color, Point, Shape, Stroke, Style};
use crate::sheet::{Group, Sheet};
use crate::trace::{DASHES, Segment, trace};
use crate::typeface::{BUILT_IN, Typeface};

pub struct Canvas<'a> {
    document: krilla::Document,
    outline: Outline,
    pub shaper: Shaper<'a>,
    /// One for each of the shaper's faces.
    fonts: Vec<krilla::text::Font>,
    pub pages: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(typeface: &'a Typeface, title: &str, author: &str) -> Result<Canvas<'a>, PdfError> {
        let mut document = krilla::Document::new();
        let metadata = Metadata::new().title(title.to_owned()).creator("ninefold".to_owned());
        document.set_metadata(match author {
            "" => metadata,
            _ => metadata.authors(vec![author.to_owned()]),
        });
        let files = BUILT_IN.map(krilla::Data::from).into_iter();
        let files = files.chain(typeface.files.iter().map(|file| file.clone().into()));
        let fonts = files.map(|file| krilla::text::Font::new(file, 0)).collect::<Option<_>>();
        let fonts =
            fonts.ok_or_else(|| PdfError::Layout("the font cannot be embedded".to_owned()))?;
        Ok(Canvas {
            document,
            outline: Outline::new(),
            shaper: Shaper::new(typeface),
            fonts,
            pages: 0,
        })
    }

    /// Lists the next page in the viewer's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        let top = XyzDestination::new(self.pages, geom::Point::from_xy(0.0, 0.0));
        self.outline.push_child(OutlineNode::new(name.to_owned(), top));
    }

    /// A page of this size in points.
    pub fn add(&mut self, sheet: Sheet, (width, height): Point) -> Result<(), PdfError> {
        let settings = PageSettings::from_wh(width, height).expect("a page has a size");
        let mut page = self
            .document
            .start_page_with(settings.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height)));
        let mut surface = page.surface();
        self.pages += 1;
        sheet.groups.iter().try_for_each(|&Group { origin: (x, y), scale, ref shapes }| {
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            let drawn = shapes
                .iter()
                .try_for_each(|it| draw(&mut surface, &mut self.shaper, &self.fonts, it));
            surface.pop();
            drawn
        })
    }

    pub fn finish(mut self) -> Result<Vec<u8>, PdfError> {
        self.document.set_outline(self.outline);
        self.document
            .finish()
            .map_err(|error| PdfError::Layout(format!("the PDF cannot be written: {error:?}")))
    }
}

fn draw(
    surface: &mut Surface,
    shaper: &mut Shaper,
    fonts: &[krilla::text::Font],
    shape: &Shape,
) -> Result<(), PdfError> {
    if let Shape::Text { at, text, font } = shape {
        set_pen(surface, Some(font.color), None);
        return Ok(shaper.set(*at, text, *font, |_, run, (x, y)| {
            let glyphs = Vec::from_iter(run.glyphs.iter().map(|glyph| {
                let (id, (right, up)) = (GlyphId::new(glyph.id.into()), glyph.offset);
                KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.source.clone(), None)
            }));
            let start = geom::Point::from_xy(x, y);
            surface.draw_glyphs(start, &glyphs, fonts[run.face].clone(), text, font.size, false);
        })?);
    }
    let ((segments, fill, stroke), mut path) = (trace(shape), PathBuilder::new());
    segments.into_iter().for_each(|segment| match segment {
        Segment::Move((x, y)) => path.move_to(x, y),
        Segment::Line((x, y)) => path.line_to(x, y),
        Segment::Quadratic([a, b]) => path.quad_to(a.0, a.1, b.0, b.1),
        Segment::Cubic([a, b, c]) => path.cubic_to(a.0, a.1, b.0, b.1, c.0, c.1),
        Segment::Close => path.close(),
    });
    set_pen(surface, fill, stroke);
    path.finish().inspect(|path| surface.draw_path(path));
    Ok(())
}

fn set_pen(surface: &mut Surface, fill: Option<Color>, stroke: Option<Stroke>) {
    surface.set_fill(fill.map(|color| Fill { paint: paint(color), ..Fill::default() }));
    surface.set_stroke(stroke.map(|Stroke { color, width, style }| paint::Stroke {
        paint: paint(color),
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

/// Black and white are greys, which a press prints with black ink alone.
fn paint(color: Color) -> Paint {
    match color.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}
