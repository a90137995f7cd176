//! Shapes as PDF pages.

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;

use super::typeface::Typeface;
use super::{Paper, PdfError};
use crate::render::shapes::{BASELINE, Color, Font, Point, Shape, Stroke, Style};

/// One page, in points from its top left corner.
#[derive(Default)]
pub(super) struct Sheet {
    /// Shapes, each group with its origin and scale.
    groups: Vec<(Point, f32, Vec<Shape>)>,
}

impl Sheet {
    pub fn place(&mut self, origin: Point, scale: f32, shapes: Vec<Shape>) {
        self.groups.push((origin, scale, shapes));
    }

    pub fn text(&mut self, at: Point, text: impl ToString, font: Font) {
        self.place((0.0, 0.0), 1.0, vec![Shape::Text { at, text: text.to_string(), font }]);
    }
}

pub(super) struct Canvas {
    document: krilla::Document,
    outline: Outline,
    paper: Paper,
    pub typeface: Typeface,
    pub pages: usize,
}

impl Canvas {
    pub fn new(paper: Paper, title: &str) -> Canvas {
        let mut document = krilla::Document::new();
        document
            .set_metadata(Metadata::new().title(title.to_owned()).creator("ninefold".to_owned()));
        Canvas { document, outline: Outline::new(), paper, typeface: Typeface::new(), pages: 0 }
    }

    /// Lists the next page in the viewer's table of contents.
    pub fn bookmark(&mut self, name: &str) {
        let top = XyzDestination::new(self.pages, geom::Point::from_xy(0.0, 0.0));
        self.outline.push_child(OutlineNode::new(name.to_owned(), top));
    }

    pub fn add(&mut self, sheet: Sheet) -> Result<(), PdfError> {
        let Paper { width, height } = self.paper;
        let settings = PageSettings::from_wh(width, height).expect("paper has a size");
        let mut page = self
            .document
            .start_page_with(settings.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height)));
        let mut surface = page.surface();
        self.pages += 1;
        sheet.groups.iter().try_for_each(|&((x, y), scale, ref shapes)| {
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            let drawn =
                shapes.iter().try_for_each(|shape| draw(&mut surface, &mut self.typeface, shape));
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

fn draw(surface: &mut Surface, typeface: &mut Typeface, shape: &Shape) -> Result<(), PdfError> {
    let mut path = PathBuilder::new();
    let (fill, stroke) = match *shape {
        Shape::Text { at: (x, y), ref text, font } => {
            let run = typeface.shape(text, font)?;
            let left = if font.is_centered { x - run.width * font.size / 2.0 } else { x };
            let start = geom::Point::from_xy(left, y + BASELINE * font.size);
            set_pen(surface, Some(font.color), None);
            surface.draw_glyphs(start, &run.glyphs, run.font.clone(), text, font.size, false);
            return Ok(());
        }
        Shape::Polygon { ref points, fill, stroke } => {
            path.move_to(points[0].0, points[0].1);
            points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
            fill.inspect(|_| path.close());
            (fill, stroke)
        }
        Shape::Curve { points: [from, middle, to], stroke } => {
            path.move_to(from.0, from.1);
            path.quad_to(middle.0, middle.1, to.0, to.1);
            (None, Some(stroke))
        }
        Shape::Circle { center: (x, y), radius, fill, stroke } => {
            // PDF has no arcs; four cubic curves with handles of this length are the usual circle.
            let handle = 0.5523;
            path.move_to(x + radius, y);
            for (a, b) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let (end_x, end_y) = (x - b, y + a);
                path.cubic_to(
                    x + a - handle * b,
                    y + b + handle * a,
                    end_x + handle * a,
                    end_y + handle * b,
                    end_x,
                    end_y,
                );
            }
            path.close();
            (fill, stroke)
        }
    };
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
        dash: (style == Style::Dashed).then(|| StrokeDash { array: vec![5.0, 3.0], offset: 0.0 }),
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
